package suppress

import (
	"strings"

	"urlls/analysis"
	"urlls/analysis/lines"
	"urlls/analysis/source"
)

// page is a document seen as lines.
type page struct {
	doc   *analysis.Document
	text  string
	lines *lines.Index
}

func newPage(doc *analysis.Document) page { return page{doc, doc.Text(), lines.New(doc.Text())} }

// around is the whole lines that span lies on, and what they hold before and after it.
func (p page) around(span source.Span) (whole source.Span, before, after string) {
	whole = source.Span{
		Start: p.lines.Whole(p.lines.Line(span.Start)).Start,
		End:   p.lines.Whole(p.lines.Line(span.End - 1)).End,
	}
	return whole, p.text[whole.Start:span.Start], p.text[span.End:whole.End]
}

// standsAlone reports whether a comment shares its lines with no code. JSX and PHP templates wrap one.
func (p page) standsAlone(comment source.Span) bool {
	_, before, after := p.around(comment)
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	return before == "" && after == "" || before == "{" && after == "}" || before == "<?php" && after == "?>"
}

// commentOn gives the comment that is all there is on a line.
func (p page) commentOn(line int) (source.Span, bool) {
	comment, ok := p.doc.CommentAt(skip(p.text, p.lines.Span(line).Start, blanks+"{").End)
	return comment, ok && p.standsAlone(comment)
}

// continues reports whether no comment fits above a line.
func (p page) continues(line int) bool {
	return 1 < line && line <= p.lines.Count() && p.doc.Continues(p.lines.Span(line).Start)
}
