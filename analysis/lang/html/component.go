package html

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// This file rewrites a component's scripts as the plain JavaScript that they amount to, so that a value
// is followed between them and the markup.

// component collects what the scripts give to the markup.
type component struct {
	*reader
	members []*model.Expr // assignments to the members of a Vue component's "this"
	exposed []*model.Expr // assignments that give the markup its names
	at      source.Span   // where those stand
}

func (r *reader) connectScripts() {
	markup := r.scopes[0].block
	c := component{reader: r, at: source.At(markup.Start)}
	if r.flavor == vue {
		// A template cannot see these of the browser's functions, so there such a name is the component's own.
		for name := range strings.FieldsSeq("escape unescape open fetch location") {
			c.expose(name, nil)
		}
	}
	for _, statement := range r.scripts {
		c.statement(statement, strings.HasPrefix(statement.Of(r.Text), "export "))
	}
	for _, field := range r.fields {
		if r.flavor == vue && r.typedInto[field.Name] {
			c.member(field.Span, field.Name, typedText(field.Span))
		}
	}
	r.scripts, markup.Args = append(r.scripts, c.members...), append(c.exposed, markup.Args...)
}

func (c *component) expose(name string, value *model.Expr) {
	c.exposed = append(c.exposed, model.NewAssign(c.at, model.InBlock, model.NewName(c.at, name), value))
}

func (c *component) member(span source.Span, name string, value *model.Expr) {
	target := model.NewName(source.At(span.Start), model.This(name))
	c.members = append(c.members, model.NewAssign(span, model.Existing, target, value))
	c.expose(name, model.NewName(c.at, target.Name))
}

func (c *component) statement(e *model.Expr, exported bool) {
	switch {
	case e.Kind == model.Assign && e.X.Is(model.Name) && len(e.Args) > 0:
		e.Args[0] = c.variable(e.X.Name, e.Args[0], exported && !e.Has(model.Constant))
	case e.Kind == model.Map && exported:
		c.options(e)
	case e.Kind == model.Unknown, e.Kind == model.Call && exported: // as in defineComponent({…})
		for _, arg := range e.Args {
			c.statement(arg, exported)
		}
	}
}

// variable is what a name holds that a script declares with value.
func (c *component) variable(name string, value *model.Expr, isProp bool) *model.Expr {
	callee := ""
	if value.Kind == model.Call {
		callee = value.X.Of(c.Text)
	}
	switch typed := c.typedInto[name]; {
	case typed:
		delete(c.typedInto, name)
		if value = either(value, typedText(value.Span)); c.flavor == vue {
			return c.ref(name, value)
		}
	case callee == "computed" && value.Arg(0).Is(model.Function):
		return c.ref(name, resultOf(value.Args[0]))
	case callee == "$derived.by" && value.Arg(0).Is(model.Function):
		return resultOf(value.Args[0])
	case (callee == "$derived" || callee == "$state") && len(value.Args) == 1:
		return value.Args[0]
	case isProp && value.Kind != model.Number:
		return either(value, &model.Expr{Span: source.At(value.End)})
	}
	return value
}

// ref is Vue's box, which a script reads as name.value and the markup as name.
func (c *component) ref(name string, value *model.Expr) *model.Expr {
	c.expose(name, &model.Expr{Kind: model.Member, Span: c.at, X: model.NewName(c.at, name), Name: "value"})
	value.Key = model.NewKey(source.At(value.Start), "value")
	return &model.Expr{Kind: model.Map, Span: value.Span, Args: []*model.Expr{value}}
}

// options moves the computed values and the methods of Vue's options to the component's "this".
func (c *component) options(options *model.Expr) {
	for _, option := range options.Args {
		kind := option.KeyName()
		if option.Kind != model.Map || kind != "computed" && kind != "methods" {
			continue
		}
		option.Args = slices.DeleteFunc(option.Args, func(value *model.Expr) bool {
			name := value.KeyName()
			if value.Kind != model.Function || name == "" {
				return false
			}
			if value.Key = nil; kind == "computed" {
				value = resultOf(value)
			}
			c.member(value.Span, name, value)
			return true
		})
	}
}

func resultOf(function *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Call, Span: function.Span, X: function}
}

func either(a, b *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Choice, Span: a.Span, Args: []*model.Expr{a, b}}
}

// typedText is what a user has typed into a field.
func typedText(span source.Span) *model.Expr {
	at := source.At(span.End)
	return &model.Expr{Kind: model.Member, Span: at, X: &model.Expr{Kind: model.Import, Span: at, Name: "event.target"}, Name: "value"}
}

const textFields model.Vocabulary = "type= type=text type=search type=email type=password"

// noteField notes the name in v-model="name" or bind:value={name}, if a text field is tied to it.
func (r *reader) noteField(t *tag, code source.Span) {
	name := dottedName(r.Text, r.trimmed(code))
	if name.Is(model.Name) && !r.typedInto[name.Name] && (t.name == "textarea" || t.name == "input" && textFields.Has("type="+r.attribute(t, "type"))) {
		r.fields, r.typedInto[name.Name] = append(r.fields, name), true
	}
}
