package markdown

import (
	"path"
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/lang/template"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

var (
	punctuation = literal.Backslash{Marks: "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"}
	entities    = literal.Entities(`"`)
	bare        = literal.Style{Starts: `\&`, Unescape: unescape, Quote: literal.Replacing(`\`, `\\`, "(", `\(`, ")", `\)`, " ", "&#32;")}
	bracketed   = literal.Style{Starts: `\& `, Unescape: unescapeBracketed, Quote: literal.Backslashing("<", ">")}
)

func unescape(text string) (string, int) {
	if text[0] == '&' {
		return entities.Unescape(text)
	}
	return punctuation.Unescape(text)
}

// unescapeBracketed reads a space as the renderer writes it, as angle brackets are there to allow one.
func unescapeBracketed(text string) (string, int) {
	if text[0] == ' ' {
		return "%20", 1
	}
	return unescape(text)
}

// target is where a link leads, as it is written.
type target struct {
	whole, content source.Span
	style          literal.Style
}

func (p *inlines) link(t target) {
	if t.content.Len() == 0 {
		return
	}
	link := &model.Expr{Kind: model.Link, Span: t.whole, Flags: model.Markup}
	link.Args = []*model.Expr{template.Lower(t.style, p.in.Text, t.whole, t.content)}
	p.links = append(p.links, link)
}

// inlineTarget reads the (target "title") after a link's text.
func (p *inlines) inlineTarget() {
	c := p.Cursor
	if !c.Accept("(") {
		return
	}
	c.SkipAll(scan.Space)
	start := c
	t, ok := readTarget(&c, scan.Space)
	if ok = ok && closesLink(&c); !ok {
		// A space in the target undoes the link, which is a fault to report if a link was plainly meant.
		c = start
		t, ok = readTarget(&c, "\r\n")
		ok = ok && isMeantAsTarget(t.content.Of(p.Text)) && closesLink(&c)
	}
	if ok {
		p.link(t)
		p.Cursor = c
	}
}

func closesLink(c *scan.Cursor) bool {
	c.SkipAll(scan.Space)
	if c.Accept("=") { // an image's size, in some dialects
		c.SkipAll(scan.Digits + "x%*" + scan.Blanks)
	}
	skipTitle(c)
	c.SkipAll(scan.Space)
	return c.Accept(")")
}

// isMeantAsTarget tells [a](my file.md) from matrix[i](a, b) and from [note](see the end).
func isMeantAsTarget(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	if strings.HasSuffix(first, ",") || strings.ContainsAny(text, `"<`) {
		return false
	}
	return strings.Contains(first, "://") || linkedFiles.Has(strings.ToLower(path.Ext(text))) && !strings.Contains(text, "://")
}

const linkedFiles model.Vocabulary = ".md .html .pdf .png .jpg .jpeg .gif .svg .webp"

// maxParentheses is how deep they may nest in a target. It keeps a line of "[](" from being read many times.
const maxParentheses = 8

// readTarget reads a target in angle brackets, or a bare one up to its title or one of the given bytes.
func readTarget(c *scan.Cursor, ends string) (t target, ok bool) {
	start := c.At
	if template.Len(c.Rest()) == 0 && c.Accept("<") {
		skipEscapedTo(c, "<>\n")
		content := source.Span{Start: start + 1, End: c.At}
		ok = c.Accept(">")
		return target{source.Span{Start: start, End: c.At}, content, bracketed}, ok
	}
	depth := 0
	for skipEscapedTo(c, "(){< "+ends) && !c.NextIn(ends) && !c.Next(` "`) && depth <= maxParentheses && (depth > 0 || !c.Next(")")) {
		if c.Next("(") {
			depth++
		} else if c.Next(")") {
			depth--
		}
		c.Skip(max(template.Len(c.Rest()), 1))
	}
	span := source.Span{Start: start, End: start + len(strings.TrimRight(c.Text[start:c.At], scan.Blanks))}
	return target{span, span, bare}, depth == 0
}

// skipEscapedTo moves to the next of some bytes that no backslash escapes.
func skipEscapedTo(c *scan.Cursor, bytes string) bool {
	for stops := bytes + `\`; c.SkipToAny(stops) && c.Next(`\`); {
		_, length := punctuation.Unescape(c.Rest())
		c.Skip(max(length, 1))
	}
	return !c.Done()
}

func skipTitle(c *scan.Cursor) {
	if !c.NextIn(`"'(`) {
		return
	}
	title := *c
	opener := title.Rest()[:1]
	closer := strings.Replace(opener, "(", ")", 1)
	title.At++
	if skipEscapedTo(&title, opener+closer); title.Accept(closer) {
		*c = title
	}
}

// definition reads a line of the form [label]: target "title". A footnote is none, and neither is
// [//]: # (text), which is how a comment is written.
func (p *inlines) definition() bool {
	c := p.Cursor
	if !c.Accept("[") || c.Next("^") || !skipEscapedTo(&c, "[]") || !c.Accept("]:") {
		return false
	}
	c.SkipAll(scan.Space)
	start := c
	t, ok := readTarget(&c, scan.Space)
	if ok = ok && closesDefinition(&c); !ok {
		c = start
		t, ok = readTarget(&c, "\r\n")
		text := t.content.Of(p.Text)
		ok = ok && isMeantAsTarget(text) && strings.Count(text, " ") < 3 && closesDefinition(&c)
	}
	if ok {
		p.link(t)
		p.Cursor = c
	}
	return ok
}

func closesDefinition(c *scan.Cursor) bool {
	titled := *c
	titled.SkipAll(scan.Space)
	skipTitle(&titled)
	if titled.SkipAll(scan.Blanks); titled.AtLineEnd() {
		*c = titled
	}
	c.SkipAll(scan.Blanks)
	return c.AtLineEnd()
}
