package html

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/javascript"
	"urlls/analysis/lang/template"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// reader lowers markup from left to right.
type reader struct {
	in     *lang.Input
	flavor flavor
	text   string // the file up to where reading stops, with server template tags masked
	at     int
	err    error

	serverTags map[int]int     // from the start of each to its end
	grammar    *syntax.Grammar // of the code in the markup; nil where code is not read
	scripts    []*model.Expr   // the statements of all script blocks
	scopes     []scope         // the whole markup, then each open element or block that declares names
	unclosed   int             // how many expressions had no end
}

func newReader(in *lang.Input, flavor flavor) *reader {
	r := &reader{in: in, flavor: flavor, text: in.Text, grammar: javascript.JavaScript.Grammar}
	r.scopes = []scope{{block: &model.Expr{Kind: model.Block, Span: source.Span{End: len(in.Text)}}}}
	switch {
	case flavor == plain:
		r.maskServerTags()
	case strings.Contains(in.Text, `lang="ts`) || strings.Contains(in.Text, `lang='ts`):
		r.grammar = javascript.TypeScript.Grammar
	}
	return r
}

func (r *reader) maskServerTags() {
	var tags []source.Span
	r.text, tags = template.Mask(r.text)
	r.serverTags = make(map[int]int, len(tags))
	for _, tag := range tags {
		r.serverTags[tag.Start] = tag.End
		if template.IsComment(tag.Of(r.in.Text)) {
			r.in.Comments = append(r.in.Comments, tag)
		}
	}
}

// document puts the scripts first, as the markup sees their names wherever they stand.
func (r *reader) document() (*model.Expr, error) {
	if r.flavor == vue {
		r.hideGlobals()
	}
	r.read()
	markup := r.scopes[0].block
	return &model.Expr{Kind: model.Block, Span: markup.Span, Args: append(r.scripts, markup)}, r.err
}

// Links lowers the links in the stretches of HTML that another kind of document holds, in order.
func Links(in *lang.Input, stretches []source.Span) ([]*model.Expr, error) {
	r := newReader(in, plain)
	r.grammar = nil
	whole := r.text
	for _, stretch := range stretches {
		r.text, r.at = whole[:stretch.End], stretch.Start
		r.read()
	}
	return r.scopes[0].block.Args, r.err
}

func (r *reader) read() {
	starts := "<{"
	if r.flavor == plain {
		starts = "<"
	}
	for r.err == nil && r.skipToAny(starts) {
		switch rest := r.text[r.at:]; {
		case rest[0] == '{' && r.flavor == svelte:
			r.svelteTag()
		case strings.HasPrefix(rest, "{{"):
			r.interpolation()
		case strings.HasPrefix(rest, "<!--"):
			r.comment()
		case strings.HasPrefix(rest, "</"):
			r.at += len("</")
			r.leave(r.tagName())
		case rest[0] == '<' && len(rest) > 1 && isLetter(rest[1]):
			r.element()
		default:
			r.at++
		}
	}
}

func (r *reader) comment() {
	start := r.at
	r.at += len("<!") // the dashes may also be the closing ones, as in <!-->
	if r.skipTo("-->") {
		r.at += len("-->")
	} else {
		r.in.Errors++
	}
	r.in.Comments = append(r.in.Comments, source.Span{Start: start, End: r.at})
}

// rawElements hold text in which "<" starts no tag.
const rawElements model.Vocabulary = "style textarea title xmp"

func (r *reader) element() {
	t := r.tag()
	r.enter(t)
	for _, a := range t.attributes {
		r.add(r.lowerAttribute(t, a))
	}
	switch {
	case t.name == "script" && !t.selfClosing:
		r.script(t)
	case t.selfClosing || voidElements.Has(t.name):
		r.leave(t.name)
	case rawElements.Has(t.name):
		r.rawText(t.name)
	}
}

const voidElements model.Vocabulary = "area base br col embed hr img input link meta source track wbr"

// rawText reads up to an element's end tag.
func (r *reader) rawText(name string) source.Span {
	start := r.at
	for r.skipTo("</") {
		rest := r.text[r.at+len("</"):]
		if len(rest) > len(name) && strings.EqualFold(rest[:len(name)], name) && strings.IndexByte(nameEnds, rest[len(name)]) >= 0 {
			break
		}
		r.at++
	}
	return source.Span{Start: start, End: r.at}
}

// add puts an expression, if there is one, in the innermost scope.
func (r *reader) add(e *model.Expr) {
	if e != nil {
		block := r.scopes[len(r.scopes)-1].block
		block.Args = append(block.Args, e)
	}
}

// skipTo moves to the next occurrence of a text, or else to the end, and reports which.
func (r *reader) skipTo(text string) bool { return r.advance(strings.Index(r.text[r.at:], text)) }

func (r *reader) skipToAny(bytes string) bool {
	return r.advance(strings.IndexAny(r.text[r.at:], bytes))
}

func (r *reader) advance(distance int) bool {
	if distance < 0 {
		r.at = len(r.text)
		return false
	}
	r.at += distance
	return true
}

func (r *reader) skipAll(bytes string) {
	for r.at < len(r.text) && strings.IndexByte(bytes, r.text[r.at]) >= 0 {
		r.at++
	}
}

func (r *reader) next(text string) bool { return strings.HasPrefix(r.text[r.at:], text) }

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
