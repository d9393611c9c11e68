package php

import (
	"strings"
	"unicode"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// statements is the Name of a Block in which a fix may add a statement.
const statements = "statements"

// block lowers a list of statements and the HTML between them.
func block(n *syntax.Node) *model.Expr {
	p := page{text: n.Source(), block: lang.New(model.Block, n)}
	p.block.Name = statements
	for child := range n.Named() {
		switch child.Kind() {
		case "text":
			p.addHTML(child.Span)
		case "text_interpolation":
			if html := child.Child("text"); html != nil {
				p.addHTML(html.Span)
			}
		default:
			p.addCode(child)
		}
	}
	if kind := n.Kind(); kind != "program" && kind != "compound_statement" {
		p.addHTML(htmlAfter(p.text, n.End))
	}
	p.close(p.htmlEnd)
	return p.block
}

// htmlAfter is the HTML that follows a block with no closing brace. The tree leaves it outside.
func htmlAfter(text string, offset int) source.Span {
	rest, ok := strings.CutPrefix(strings.TrimLeft(text[offset:], " \t\r\n"), "?>")
	if !ok {
		return source.Span{}
	}
	html, _, _ := strings.Cut(rest, "<?")
	return source.Span{Start: len(text) - len(rest), End: len(text) - len(rest) + len(html)}
}

// page joins the HTML of a quoted URL with the code that prints into it, as in href="/x?q=<?= $q ?>".
type page struct {
	text    string
	block   *model.Expr
	htmlEnd int

	open   *quoted       // the value that the HTML so far has not closed
	code   []*model.Expr // the statements since the last HTML, if a value is open
	prints bool          // they are one echo of one value
}

// quoted is a value between quotes in the HTML.
type quoted struct {
	attribute string // empty for a string in a script, or in an attribute that is no link
	quote     string
	start     int
	holes     []literal.Hole
}

func (p *page) addCode(n *syntax.Node) {
	echo := n.Kind() == "echo_statement" || n.First().Kind() == "print_intrinsic"
	if p.open != nil && len(p.code) == 0 {
		p.prints = echo || strings.HasSuffix(strings.TrimRight(p.text[p.htmlEnd:n.Start], " \t\r\n"), "<?=")
		if n.First().Kind() == "print_intrinsic" {
			n = n.First()
		}
		if echo && n.First() != nil {
			n = n.First()
		}
	}
	switch e := lower(n); {
	case e == nil:
	case p.open != nil:
		p.code = append(p.code, e)
	default:
		p.block.Args = append(p.block.Args, e)
	}
}

func (p *page) addHTML(span source.Span) {
	if span.Len() == 0 {
		return
	}
	// The tree leaves out the white space at the start, which may end a value.
	span.Start = len(strings.TrimRight(p.text[:span.Start], " \t\r\n"))
	if p.open != nil {
		p.open.holes = append(p.open.holes, p.hole(source.Span{Start: p.htmlEnd, End: span.Start}))
	}
	p.htmlEnd = span.End
	for at := span.Start; at < span.End; {
		if p.open == nil {
			p.open = nextQuoted(p.text, source.Span{Start: at, End: span.End})
			p.addProse(at)
			if p.open == nil {
				return
			}
			at = p.open.start
		}
		length := strings.IndexAny(p.text[at:span.End], "\"'`<>\r\n")
		if length < 0 {
			return
		}
		at += length
		if p.text[at:at+1] != p.open.quote {
			if isApostrophe(p.text, at) {
				at++
				continue
			}
			p.open.attribute = "" // a script puts this text together
		}
		p.close(at)
		at++
	}
}

// isApostrophe reports whether the byte at an offset is a "'" within a word.
func isApostrophe(text string, at int) bool {
	return text[at] == '\'' && at+1 < len(text) && unicode.IsLetter(rune(text[at-1])) && unicode.IsLetter(rune(text[at+1]))
}

func (p *page) hole(span source.Span) literal.Hole {
	value := &model.Expr{Span: span, Flags: model.FromEnv, Args: p.code}
	if len(p.code) == 1 && p.prints {
		value = p.code[0]
	}
	p.code = nil
	return literal.Hole{Span: span, Value: value}
}

// addProse keeps the links in the text from start up to the open value, for their hovers.
func (p *page) addProse(start int) {
	span := source.Span{Start: start, End: p.htmlEnd}
	if p.open != nil {
		span.End = p.open.start
	}
	if strings.Contains(span.Of(p.text), "://") {
		prose := model.NewLiteral(span, model.Verbatim(p.text, span, nil))
		prose.Flags = model.Prose
		p.block.Args = append(p.block.Args, prose)
	}
}

// close ends the open value, if there is one.
func (p *page) close(end int) {
	if p.open == nil {
		return
	}
	span := source.Span{Start: p.open.start, End: end}
	value := literal.Entities(p.open.quote).Lower(p.text, span, span, p.open.holes...)
	switch {
	case p.open.attribute != "":
		value = &model.Expr{Kind: model.Link, Span: span, Name: p.open.attribute, Flags: model.Markup, Args: []*model.Expr{value}}
	case len(p.open.holes) == 0:
		value.Flags |= model.Prose
	}
	p.block.Args = append(append(p.block.Args, value), p.code...)
	p.open, p.code = nil, nil
}

const linkAttributes model.Vocabulary = "href src action formaction poster cite"

// nextQuoted finds the first link attribute in a stretch of HTML, or else a string that looks like a
// URL and runs up to the code that follows.
func nextQuoted(text string, span source.Span) *quoted {
	var last *quoted
	for at := span.Start; at < span.End; at++ {
		switch text[at] {
		case '<':
			if strings.HasPrefix(text[at:], "<!--") {
				comment, _, _ := strings.Cut(text[at:span.End], "-->")
				at, last = at+len(comment), nil
			}
		case '"', '\'':
			last = &quoted{attribute: attributeBefore(text[span.Start:at]), quote: text[at : at+1], start: at + 1}
			if last.attribute != "" {
				return last
			}
		}
	}
	if last == nil || !strings.HasPrefix(text[span.End:], "<?") {
		return nil
	}
	value, before := text[last.start:span.End], text[span.Start:last.start-1]
	startsWithCode := value == "" && (strings.HasSuffix(before, "=") || strings.HasSuffix(before, "(") || strings.HasSuffix(before, " "))
	if startsWithCode || strings.ContainsAny(value, "/?") && !strings.ContainsAny(value, " \t\r\n<>") {
		return last
	}
	return nil
}

// attributeBefore is the link attribute with whose "name=" html ends, or "".
func attributeBefore(html string) string {
	html, ok := strings.CutSuffix(html, "=")
	html = html[max(0, len(html)-len(" formaction")):]
	if name := strings.ToLower(html[strings.LastIndexAny(html, " \t\r\n")+1:]); ok && linkAttributes.Has(name) {
		return name
	}
	return ""
}
