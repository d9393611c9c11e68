package html

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

func inside(braces source.Span) source.Span {
	return source.Span{Start: braces.Start + 1, End: braces.End - 1}
}

// svelteTag reads {code}, {@tag code} or a part of a {#block}.
func (r *reader) svelteTag() {
	braces, ok := r.braces()
	if !ok {
		return
	}
	code := r.trimmed(inside(braces))
	keyword := ""
	if text := code.Of(r.Text); text != "" && strings.IndexByte("#:/@", text[0]) >= 0 && nameLen(text[1:]) > 0 {
		keyword = text[:1+nameLen(text[1:])]
	}
	rest := source.Span{Start: code.Start + len(keyword), End: code.End}
	if strings.HasPrefix(keyword, "#") {
		r.open(keyword, braces.Start)
	}
	switch keyword {
	case "#each":
		list, pattern := r.cut(rest, " as ")
		pattern, _ = r.cut(pattern, "(") // the key
		r.declare(pattern, r.expression(list))
	case "#await":
		promise, pattern := r.cut(rest, " then ")
		r.add(r.effects(promise))
		r.declare(pattern, nil)
	case "#snippet":
		_, parameters := r.cut(rest, "(")
		r.declare(parameters, nil)
	case ":then", ":catch":
		r.declare(rest, nil)
	case ":else":
		_, condition := r.cut(rest, "if")
		r.add(r.effects(condition))
	case "@const":
		r.add(r.expression(source.Span{Start: code.Start + len("@"), End: code.End}))
	case "/each", "/await", "/snippet", "/if", "/key":
		r.leave("#" + keyword[1:])
	default:
		r.add(r.effects(rest))
	}
}

func (r *reader) cut(span source.Span, separator string) (before, after source.Span) {
	head, tail, _ := strings.Cut(span.Of(r.Text), separator)
	return source.Span{Start: span.Start, End: span.Start + len(head)}, source.Span{Start: span.End - len(tail), End: span.End}
}

// svelteAttribute lowers name={code} and name="text {code}". Quotes in the code do not end the value.
func (r *reader) svelteAttribute(t *tag, a attribute) *model.Expr {
	switch code := inside(a.braces[0]); {
	case strings.HasPrefix(a.name, "..."):
		_, object := r.cut(code, "...")
		return r.effects(object)
	case a.name == "bind:value":
		r.noteField(t, code)
		return nil
	case a.braces[0] == a.value:
		return r.bound(t, a, a.name, code)
	}
	holds := r.contentOf(t, a.name)
	if holds != link && holds != maybeURL {
		for _, braces := range a.braces {
			r.add(r.effects(inside(braces)))
		}
		return nil
	}
	var holes []literal.Hole
	for _, braces := range a.braces {
		holes = append(holes, literal.Hole{Span: braces, Value: r.expression(inside(braces))})
	}
	return named(a, a.name, holds, r.style(a).Lower(r.Text, a.written, a.value, holes...))
}

// maxUnclosed bounds how often the rest of the file is searched in vain for the end of something.
const maxUnclosed = 16

// braces reads from a "{" to its "}". If there is none, it moves past the "{" alone.
func (r *reader) braces() (source.Span, bool) {
	start := r.At
	if r.unclosed <= maxUnclosed && r.skipCode() {
		return source.Span{Start: start, End: r.At}, true
	}
	r.At = start + 1
	r.unclosed++
	r.in.Errors++
	return source.Span{}, false
}

// skipCode moves past the brace that closes the one at hand, minding JavaScript's strings, templates,
// comments and regular expressions.
func (r *reader) skipCode() bool {
	var open []byte // braces and backticks
	for ; !r.Done(); r.At++ {
		c := r.Text[r.At]
		inTemplate := len(open) > 0 && open[len(open)-1] == '`'
		switch {
		case c == '\\':
			r.At++
		case c == '`' && inTemplate, c == '}' && !inTemplate:
			if open = open[:len(open)-1]; len(open) == 0 {
				r.At++
				return true
			}
		case c == '`', c == '{' && (!inTemplate || r.Text[r.At-1] == '$'):
			open = append(open, c)
		case inTemplate:
		case r.Next("//"):
			r.SkipTo("\n")
		case r.Next("/*"):
			r.SkipTo("*/")
			r.At++
		case c == '"', c == '\'', c == '/' && r.startsRegexp():
			r.skipQuoted(c)
		}
	}
	return false
}

func (r *reader) startsRegexp() bool {
	before := strings.TrimRight(r.Text[:r.At], space)
	return strings.IndexByte("(,=:?&|!", before[len(before)-1]) >= 0
}

// skipQuoted moves to the mark that ends a string or a regular expression, or to the end of the line.
func (r *reader) skipQuoted(mark byte) {
	inClass := false
	for r.At++; !r.Done() && r.Text[r.At] != '\n' && (r.Text[r.At] != mark || inClass); r.At++ {
		switch r.Text[r.At] {
		case '\\':
			r.At++
		case '[', ']':
			inClass = mark == '/' && r.Text[r.At] == '['
		}
	}
}
