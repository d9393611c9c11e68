package html

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/javascript"
	"urlls/analysis/lang/scan"
	"urlls/analysis/lang/template"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// reader lowers markup from left to right.
type reader struct {
	scan.Cursor // in the file with its server template tags masked

	in     *lang.Input
	flavor flavor
	err    error

	serverTags map[int]int     // from the start of each to its end
	grammar    *syntax.Grammar // of the code in the markup; nil where code is not read
	scripts    []*model.Expr   // the statements of all script blocks
	scopes     []scope         // the whole markup, then each open element or block that declares names
	unclosed   int             // how many expressions had no end

	template  source.Span     // from the first <template> to the end of the last
	fields    []*model.Expr   // the names that text fields are tied to
	typedInto map[string]bool // those of them that no script has declared yet
}

func newReader(in *lang.Input, flavor flavor) *reader {
	r := &reader{in: in, flavor: flavor, Cursor: scan.New(in.Text), grammar: javascript.JavaScript.Grammar, typedInto: map[string]bool{}}
	r.scopes = []scope{{block: &model.Expr{Kind: model.Block, Span: source.Span{End: len(in.Text)}}}}
	return r
}

func (r *reader) maskServerTags(stretches ...source.Span) {
	var tags []source.Span
	for _, stretch := range stretches {
		tags = append(tags, template.Tags(r.Text, stretch)...)
	}
	r.Text = template.Mask(r.Text, tags)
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
	if r.flavor == plain {
		r.maskServerTags(source.Span{End: len(r.Text)})
	} else if strings.Contains(r.Text, `lang="ts`) || strings.Contains(r.Text, `lang='ts`) {
		r.grammar = javascript.TypeScript.Grammar
	}
	r.read()
	markup := r.scopes[0].block
	if r.flavor == vue {
		markup.Span = r.template // so that its names hide none of a script's
	}
	if r.flavor != plain {
		r.connectScripts()
	}
	return &model.Expr{Kind: model.Block, Span: source.Span{End: len(r.Text)}, Args: append(r.scripts, markup)}, r.err
}

// Links lowers the links in the stretches of HTML that another kind of document holds, in order.
func Links(in *lang.Input, stretches []source.Span) ([]*model.Expr, error) {
	r := newReader(in, plain)
	r.grammar = nil
	r.maskServerTags(stretches...)
	whole := r.Text
	for _, stretch := range stretches {
		r.Text, r.At = whole[:stretch.End], stretch.Start
		r.read()
	}
	return r.scopes[0].block.Args, r.err
}

func (r *reader) read() {
	starts := "<{"
	if r.flavor == plain {
		starts = "<"
	}
	for r.err == nil && r.SkipToAny(starts) {
		switch rest := r.Rest(); {
		case rest[0] == '{' && r.flavor == svelte:
			r.svelteTag()
		case strings.HasPrefix(rest, "{{"):
			r.interpolation()
		case strings.HasPrefix(rest, "<!--"):
			r.comment()
		case strings.HasPrefix(rest, "</"):
			r.endTag()
		case rest[0] == '<' && len(rest) > 1 && scan.IsLetter(rest[1]):
			r.element()
		default:
			r.At++
		}
	}
}

func (r *reader) endTag() {
	r.At += len("</")
	name := r.tagName()
	if r.leave(name); name == "template" {
		r.template.End = r.At
	}
}

func (r *reader) comment() {
	start := r.At
	r.At += len("<!") // the dashes may also be the closing ones, as in <!-->
	if r.SkipTo("-->") {
		r.At += len("-->")
	} else {
		r.in.Errors++
	}
	r.in.Comments = append(r.in.Comments, source.Span{Start: start, End: r.At})
}

// rawElements hold text in which "<" starts no tag.
const rawElements model.Vocabulary = "style textarea title xmp"

func (r *reader) element() {
	t := r.tag()
	if t.name == "template" && r.template.End == 0 {
		r.template = source.Span{Start: t.start, End: len(r.Text)}
	}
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
	start := r.At
	for r.SkipTo("</") {
		rest := r.Text[r.At+len("</"):]
		if len(rest) > len(name) && strings.EqualFold(rest[:len(name)], name) && strings.IndexByte(nameEnds, rest[len(name)]) >= 0 {
			break
		}
		r.At++
	}
	return source.Span{Start: start, End: r.At}
}

// add puts an expression, if there is one, in the innermost scope.
func (r *reader) add(e *model.Expr) {
	if e != nil {
		block := r.scopes[len(r.scopes)-1].block
		block.Args = append(block.Args, e)
	}
}
