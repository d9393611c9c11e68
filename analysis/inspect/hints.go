package inspect

import (
	"context"
	"iter"
	"slices"
	"strings"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/core/percent"
	"urlls/core/report"
)

const hintColumns = 40

// Hint is text to show at an offset.
type Hint struct {
	Offset int
	Text   string
}

// Hints gives the decoded text of each escaped segment or value in span, to be shown after it.
func Hints(ctx context.Context, doc *analysis.Document, opts analysis.Options, span source.Span) []Hint {
	v := open(ctx, doc, opts)
	if !strings.Contains(v.linesAround(span).Of(v.text), "%") {
		return nil
	}
	var hints []Hint
	add := func(offset int, position percent.Position, raw string) {
		if span.Touches(source.At(offset)) && percent.Readable(raw) != raw {
			hints = append(hints, Hint{offset, report.Shorten(percent.ReadableAt(position, raw), hintColumns)})
		}
	}
	var covered []source.Span
	for _, u := range v.urlsIn(v.linesAround(span), "%") {
		covered = append(covered, extent(u))
		for c := range components(u) {
			if written, ok := sourceOf(u, c.Span); ok && u.Scheme != "data" {
				add(written.End, c.position, c.Of(u.Text))
			}
		}
	}
	for word := range escapedWords(v.text, v.linesAround(span)) {
		for len(covered) > 0 && covered[0].End <= word.Start {
			covered = covered[1:]
		}
		if len(covered) == 0 || word.End <= covered[0].Start {
			add(word.End, percent.Unknown, word.Of(v.text))
		}
	}
	slices.SortStableFunc(hints, func(a, b Hint) int { return a.Offset - b.Offset })
	return slices.Compact(hints)
}

// escapedWords yields the words within a stretch of text that are surely percent-encoded. Outside a URL
// a lone escape is not enough, as it could be a format's verb (%20s) or a remainder (n%10).
func escapedWords(text string, within source.Span) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		word := source.At(within.Start)
		for ; word.Start < within.End; word = source.At(word.End + 1) {
			for word.End < within.End && (percent.Strict.Keeps(text[word.End]) || text[word.End] == '%') {
				word.End++
			}
			if isSurelyEscaped(word.Of(text)) && !yield(word) {
				return
			}
		}
	}
}

func isSurelyEscaped(word string) bool {
	if i := strings.Index(word, "%u"); i >= 0 {
		_, length := percent.LeadingUnitRune(word[i:])
		return length > 0
	}
	for start, end := range percent.EscapeRuns(word) {
		if first, _ := percent.LeadingEscape(word[start:]); first >= 0x80 && end-start > percent.EscapeLen {
			return true
		}
	}
	return false
}
