package suppress

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"urlls/analysis"
	"urlls/analysis/lang"
	"urlls/analysis/lines"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// page is a document seen as lines. It knows where a comment can stand, and how it is written there.
type page struct {
	doc   *analysis.Document
	file  *model.File
	text  string
	lines *lines.Index
}

func newPage(ctx context.Context, doc *analysis.Document, options analysis.Options) (page, error) {
	file, err := doc.Model(ctx, options)
	return page{doc, file, doc.Text(), lines.New(doc.Text())}, err
}

// around is the whole lines that span lies on, and what they hold before and after it.
func (p page) around(span source.Span) (whole source.Span, before, after string) {
	whole = source.Span{
		Start: p.lines.Whole(p.lines.Line(span.Start)).Start,
		End:   p.lines.Whole(p.lines.Line(span.End - 1)).End,
	}
	return whole, p.text[whole.Start:span.Start], p.text[span.End:whole.End]
}

// standsAlone reports whether a comment shares its lines with no code. JSX puts braces around one.
func (p page) standsAlone(comment source.Span) bool {
	_, before, after := p.around(comment)
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	return before == "" && after == "" || before == "{" && after == "}"
}

// commentOn gives the comment that is all there is on a line.
func (p page) commentOn(line int) (source.Span, bool) {
	comment, ok := p.doc.CommentAt(skip(p.text, p.lines.Span(line).Start, blanks+"{").End)
	return comment, ok && p.standsAlone(comment)
}

// continues reports whether a line goes on with what the one above began, so that no comment fits
// between them: a string, a start tag, or a line that ends in a backslash.
func (p page) continues(line int) bool {
	if line == 1 || line > p.lines.Count() {
		return false
	}
	above := p.lines.Span(line - 1)
	if strings.HasSuffix(above.Of(p.text), `\`) || inString(p.file.ExprAt(above.End)) {
		return true
	}
	return p.isMarkup() && p.inStartTag(above.End) && p.embeddedStyle(above.End) == lang.Comment{}
}

// inString reports whether e is a string, or code written inside one.
func inString(e *model.Expr) bool {
	if e == nil || e.Kind == model.Literal {
		return e != nil && e.Flags&model.Prose == 0
	}
	isEmbedded := func(e *model.Expr) bool { return e != nil && e.Flags&model.Embedded != 0 }
	if e.Kind == model.Concat && slices.ContainsFunc(e.Args, isEmbedded) {
		return true
	}
	for e != nil && e.Kind != model.Function && !isEmbedded(e) {
		e = e.Parent
	}
	return isEmbedded(e)
}

func (p page) isMarkup() bool { return p.doc.Language().Comment.Close == "-->" }

// inStartTag reads on from the last "<", passing over the ">" in quoted attributes.
func (p page) inStartTag(offset int) bool {
	const longestTag = 4096
	before := p.text[max(0, offset-longestTag):offset]
	start := strings.LastIndexByte(before, '<') + 1
	if start == 0 || start == len(before) || !unicode.IsLetter(rune(before[start])) {
		return false
	}
	for i, piece := range strings.Split(before[start:], `"`) {
		if i%2 == 0 && strings.Contains(strings.ReplaceAll(piece, "=>", ""), ">") {
			return false
		}
	}
	return true
}

// embeddedStyle is how a comment is written in the script or style element around offset, if there is one.
func (p page) embeddedStyle(offset int) lang.Comment {
	before := strings.ToLower(p.text[:offset])
	for element, style := range map[string]lang.Comment{"script": {Open: "//"}, "style": {Open: "/*", Close: "*/"}} {
		open := strings.LastIndex(before, "<"+element)
		if open > strings.LastIndex(before, "</"+element) && strings.Contains(before[open:], ">") {
			return style
		}
	}
	return lang.Comment{}
}

// styleAbove is how a comment is written above a line.
func (p page) styleAbove(ctx context.Context, line int) lang.Comment {
	start := p.lines.Span(line).Start
	switch {
	case p.isMarkup() && p.embeddedStyle(start) != lang.Comment{}:
		return p.embeddedStyle(start)
	case p.amongJSXChildren(ctx, start):
		return lang.Comment{Open: "{/*", Close: "*/}"}
	}
	return p.doc.Language().Comment
}

// amongJSXChildren reports whether "//" at offset would be shown as text. The model does not tell,
// so it takes a parse, which only an offset that has a tag on both sides is worth.
func (p page) amongJSXChildren(ctx context.Context, offset int) bool {
	grammar := p.doc.Language().Grammar
	if grammar == nil || !strings.Contains(p.text[:offset], "<") || !strings.Contains(p.text[offset:], "</") {
		return false
	}
	tree, err := grammar.Parse(ctx, p.text, source.Span{End: len(p.text)}, nil)
	if err != nil {
		return false
	}
	defer tree.Close()
	inner := tree.Root()
	for outer := inner; ; outer = inner {
		for child := range outer.Children() {
			if child.Start < offset && offset < child.End {
				inner = child
			}
		}
		if inner == outer {
			return inner.Kind() == "jsx_element" || inner.Kind() == "jsx_text"
		}
	}
}
