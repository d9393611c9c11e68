package markdown

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/source"
)

// inlines reads one paragraph.
type inlines struct {
	*document
	scan.Cursor
	brackets       int         // how many are open
	lastRuns       map[int]int // where the last run of backticks of each length starts
	commentsAreCut bool        // no "-->" is left
}

func (d *document) readParagraph(span source.Span) {
	if !strings.ContainsAny(span.Of(d.in.Text), "[<") {
		return
	}
	p := inlines{document: d, Cursor: scan.Cursor{Text: d.in.Text[:span.End], At: span.Start}}
	for p.definition() {
		p.SkipAll(scan.Space + ">")
	}
	for p.SkipToAny("\\`<[]") {
		switch {
		case p.Next(`\`):
			p.Skip(2)
		case p.Next("`"):
			p.codeSpan()
		case p.Next("<"):
			p.angle()
		case p.Accept("["):
			p.brackets++
		case p.Accept("]") && p.brackets > 0:
			p.brackets--
			p.inlineTarget()
		}
	}
}

// codeSpan moves past code, or past backticks that nothing closes.
func (p *inlines) codeSpan() {
	if p.lastRuns == nil {
		p.lastRuns = map[int]int{}
		for c := p.Cursor; c.SkipTo("`"); {
			start := c.At
			p.lastRuns[c.SkipAll("`")] = start
		}
	}
	length := p.SkipAll("`")
	for closed := p.lastRuns[length] < p.At; !closed && p.SkipTo("`"); {
		closed = p.SkipAll("`") == length
	}
}

var autolink = literal.Raw("<", ">", " ", "\n")

// angle reads a comment, an autolink or an HTML tag.
func (p *inlines) angle() {
	start := p.At
	p.At++
	c := p.Cursor
	if c.Next("!--") && !p.commentsAreCut {
		if p.commentsAreCut = !c.SkipTo("-->"); c.Accept("-->") {
			p.markup, p.Cursor = append(p.markup, source.Span{Start: start, End: c.At}), c
		}
		return
	}
	nameLen := c.SkipAll(scan.SchemeBytes)
	hasScheme, hasAttributes := nameLen > 1 && c.Next(":"), c.NextIn(scan.Space)
	if c.SkipToAny("<>"); nameLen == 0 || !c.Accept(">") {
		return
	}
	whole, content := source.Span{Start: start, End: c.At}, source.Span{Start: start + 1, End: c.At - 1}
	switch text := content.Of(p.Text); {
	case hasScheme && !strings.ContainsAny(text, scan.Space):
		if strings.Contains(text, ":/") || strings.HasPrefix(text, "mailto:") { // and not <xsl:template>
			p.link(target{whole, content, autolink})
		}
	case hasAttributes && strings.Contains(text, "="):
		p.markup = append(p.markup, whole)
	default:
		return
	}
	p.Cursor = c
}
