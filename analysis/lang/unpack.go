package lang

import (
	"strconv"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Imported makes the library's symbol that has a qualified name.
func Imported(span source.Span, qualified string) *model.Expr {
	return &model.Expr{Kind: model.Import, Span: span, Name: qualified}
}

// Builtin makes a call out of an operator or a statement, so that the table of APIs can give it a role.
func Builtin(n *syntax.Node, name string, args ...*model.Expr) *model.Expr {
	call := New(model.Call, n, args...)
	call.X = Imported(source.At(n.Start), name)
	return call
}

// Spread makes the elements or entries of a value, as *x and ...x do.
func Spread(span source.Span, of *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Spread, Span: span, X: of}
}

// Unpack lowers "a, b = value" at n. assign binds one target, which may itself be a pattern.
func Unpack(n *syntax.Node, targets []*syntax.Node, value *model.Expr, assign func(*syntax.Node, *model.Expr) *model.Expr) *model.Expr {
	all := New(model.Unknown, n)
	if value.Is(model.List) && !value.Has(model.Repeated) && len(value.Args) == len(targets) {
		for i, target := range targets {
			all.Args = append(all.Args, assign(target, value.Args[i]))
		}
		return all
	}
	whole := func() *model.Expr { return model.NewName(source.At(n.Start), "#"+strconv.Itoa(n.Start)) }
	all.Args = append(all.Args, model.NewAssign(n.Span, model.InBlock, whole(), value))
	for i, target := range targets {
		position := &model.Expr{Kind: model.Number, Span: source.At(target.Start), Name: strconv.Itoa(i)}
		element := New(model.Index, target, position)
		element.X = whole()
		all.Args = append(all.Args, assign(target, element))
	}
	return all
}
