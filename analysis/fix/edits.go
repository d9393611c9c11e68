package fix

import (
	"slices"

	"urlls/analysis/finding"
	"urlls/analysis/source"
)

// editsOf lists the edits of fixes in order of place, each shared one once.
func editsOf(fixes []*finding.Fix) []source.Edit {
	var edits []source.Edit
	seen := map[source.Edit]bool{}
	for _, fix := range fixes {
		for _, edit := range fix.Edits {
			if !seen[edit] {
				edits = append(edits, edit)
			}
		}
		for _, edit := range fix.Edits {
			seen[edit] = true
		}
	}
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return a.Compare(b.Span) })
	return edits
}

// compose merges two rounds of sorted edits into one. The first round made middle, and the second applies to it.
func compose(first []source.Edit, middle string, second []source.Edit) []source.Edit {
	var merged []source.Edit
	shift := 0 // how far the first round has moved the text that is not yet passed
	for len(first)+len(second) > 0 {
		// A run is a stretch of middle that edits of either round cover without a gap.
		var run source.Span
		if len(second) == 0 || len(first) > 0 && first[0].Start+shift < second[0].Start {
			run = source.At(first[0].Start + shift)
		} else {
			run = source.At(second[0].Start)
		}
		start := run.Start - shift
		var inside []source.Edit
		for {
			if len(first) > 0 && first[0].Start+shift <= run.End {
				shift += len(first[0].Text) - first[0].Len()
				run.End, first = max(run.End, first[0].End+shift), first[1:]
			} else if len(second) > 0 && second[0].Start <= run.End {
				inside = append(inside, second[0])
				run.End, second = max(run.End, second[0].End), second[1:]
			} else {
				break
			}
		}
		merged = append(merged, source.Edit{Span: source.Span{Start: start, End: run.End - shift}, Text: applyWithin(middle, run, inside)})
	}
	return merged
}

// applyWithin gives span's part of text after the sorted edits that lie in it.
func applyWithin(text string, span source.Span, edits []source.Edit) string {
	moved := make([]source.Edit, len(edits))
	for i, edit := range edits {
		moved[i] = source.Edit{Span: source.Span{Start: edit.Start - span.Start, End: edit.End - span.Start}, Text: edit.Text}
	}
	return source.Apply(span.Of(text), moved)
}
