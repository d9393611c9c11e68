package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/source"
)

// flaw is a stretch of a URL's text that is written in the file, with what should stand there.
type flaw struct {
	source.Edit
	level finding.Severity
}

// flaws are those of one URL and rule, in order.
type flaws []flaw

// add lists a flaw unless it lies in another value, where it is judged by itself.
func (all *flaws) add(u writtenURL, span source.Span, repair string, level finding.Severity) {
	if _, ok := u.place(span); ok {
		*all = append(*all, flaw{source.Edit{Span: span, Text: repair}, level})
	}
}

// worst is the first of the loudest flaws.
func (all flaws) worst() flaw {
	return slices.MaxFunc(all, func(a, b flaw) int { return int(a.level) - int(b.level) })
}

// finding marks the worst flaw, with those that follow it directly.
func (all flaws) finding(u writtenURL) (f finding.Finding, marked source.Span) {
	worst := all.worst()
	marked = worst.Span
	piece := u.PieceAt(marked.Start)
	for _, next := range all {
		if next.Start == marked.End && next.level == worst.level && piece.At.Contains(next.Span) {
			marked.End = next.End
		}
	}
	f.Span, _ = u.place(marked)
	f.Severity = worst.level
	return f, marked
}

// fix repairs every flaw, or has no edits if one of the repairs cannot be written in its literal.
func (all flaws) fix(u writtenURL, title string, safe bool) finding.Fix {
	fix, template := finding.Fix{Title: title, Safe: safe}, u.isTemplate()
	for _, flaw := range all {
		if template {
			flaw.Text = strings.ReplaceAll(flaw.Text, "%", "%%")
		}
		text, from, to, _ := u.Written(flaw.Span)
		edit, ok := text.Replace(from, to, flaw.Text)
		if !ok {
			return finding.Fix{}
		}
		fix.Edits = append(fix.Edits, edit)
	}
	// An element of a joined list is written once, and stands in the URL twice.
	slices.SortStableFunc(fix.Edits, func(a, b source.Edit) int { return a.Compare(b.Span) })
	fix.Edits = slices.CompactFunc(fix.Edits, func(a, b source.Edit) bool { return a.Span == b.Span })
	return fix
}
