package html

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Directives are also read in HTML, where pages use Vue or Alpine with no build step.
func isDirective(name string) bool {
	return strings.IndexByte(":@#", name[0]) >= 0 || strings.HasPrefix(name, "v-") || strings.HasPrefix(name, "x-bind:") || strings.HasPrefix(name, "x-on:")
}

func isLoop(name string) bool { return name == "v-for" }

func isSlot(name string) bool {
	return strings.HasPrefix(name, "#") || strings.HasPrefix(name, "v-slot") || name == "slot-scope"
}

func (r *reader) directive(t *tag, a attribute) *model.Expr {
	directive, argument, _ := strings.Cut(a.name, ":")
	switch {
	case r.grammar == nil, isLoop(a.name), isSlot(a.name):
		return nil
	case a.name[0] == '@', directive == "v-on", directive == "x-on":
		return r.handler(a)
	case directive == "v-model", directive == "v-model.trim":
		r.noteField(t, a.value)
		return nil
	case directive != "" && directive != "v-bind" && directive != "x-bind":
		return r.inAttribute(a, r.effects(a.value))
	}
	name, _, _ := strings.Cut(argument, ".")
	return r.inAttribute(a, r.bound(t, a, name, a.value))
}

// bound lowers the code that gives an attribute its value.
func (r *reader) bound(t *tag, a attribute, name string, code source.Span) *model.Expr {
	holds := r.contentOf(t, name)
	if holds != text {
		return named(a, name, holds, r.expression(code))
	}
	if name == "class" || name == "key" {
		return nil
	}
	value := r.effects(code)
	if value == nil {
		return nil
	}
	if value.Kind == model.Literal {
		value.Flags |= model.Prose
	}
	return named(a, name, holds, value)
}

// loop reads v-for="(item, index) in list".
func (r *reader) loop(a attribute) {
	code := a.value.Of(r.Text)
	for _, keyword := range []string{" in ", " of "} {
		if at := strings.Index(code, keyword); at >= 0 {
			at += a.value.Start
			list := r.expression(source.Span{Start: at + len(keyword), End: a.value.End})
			r.declare(source.Span{Start: a.value.Start, End: at}, r.inAttribute(a, list))
			return
		}
	}
}

// interpolation reads {{ code }}.
func (r *reader) interpolation() {
	start := r.At + len("{{")
	if r.unclosed > maxUnclosed || !r.SkipTo("}}") || strings.Contains(r.Text[start:r.At], "{{") {
		r.At = start
		r.unclosed++
		r.in.Errors++
		return
	}
	r.add(r.effects(source.Span{Start: start, End: r.At}))
	r.At += len("}}")
}
