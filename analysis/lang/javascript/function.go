package javascript

import (
	"cmp"
	"strconv"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

func function(n *syntax.Node, name string) *model.Expr {
	fn := lang.Function(n, name, func() (params []*model.Expr, body *model.Expr) {
		body = lang.New(model.Block, n)
		if only := n.Field("parameter"); only != nil {
			params = append(params, lang.Leaf(model.Name, only))
		}
		for param := range n.Field("parameters").Named() {
			name, unpacking := parameter(param)
			params, body.Args = append(params, name), append(body.Args, unpacking...)
		}
		if written := n.Field("body"); written.Kind() == "statement_block" {
			body.Args = append(body.Args, lower.All(written)...)
		} else if written != nil {
			body.Args = append(body.Args, lang.New(model.Return, written, Lower(written)))
		}
		return params, body
	})
	fn.Func.Result = lowerType(n.Field("return_type"))
	return fn
}

// parameter gives a parameter's name, and the statements for its default and its destructuring.
func parameter(n *syntax.Node) (name *model.Expr, statements []*model.Expr) {
	pattern := cmp.Or(n.Field("pattern"), n.Field("left"), n)
	if pattern.Kind() == "rest_pattern" {
		pattern = cmp.Or(pattern.First(), pattern)
	}
	fallback := lower.Maybe(cmp.Or(n.Field("value"), n.Field("right")))
	if pattern.Kind() == "identifier" {
		name = lang.Leaf(model.Name, pattern)
	} else {
		name = hidden(pattern)
		statements = unpack(model.InBlock, pattern)
	}
	name.Type = lowerType(n.Field("type"))
	if fallback != nil {
		if name.Type == nil && fallback.Kind == model.Number {
			name.Type = lang.New(model.Number, n)
		}
		statements = append(statements, fallback)
	}
	return name, statements
}

// hidden names the value that a pattern takes apart.
func hidden(pattern *syntax.Node) *model.Expr {
	return model.NewName(source.At(pattern.Start), "#"+strconv.Itoa(pattern.Start))
}

// bindPattern assigns value, which may be nil, to a name, a member or a destructuring pattern.
func bindPattern(n *syntax.Node, scope model.Scope, pattern *syntax.Node, value *model.Expr) *model.Expr {
	if kind := pattern.Kind(); kind != "object_pattern" && kind != "array_pattern" {
		return model.NewAssign(n.Span, scope, lower.Value(n, pattern), value)
	}
	if value.Is(model.Import) {
		return lang.New(model.Unknown, n, importedNames(scope, pattern, value.Name)...)
	}
	whole := model.NewAssign(n.Span, model.InBlock, hidden(pattern), value)
	return lang.New(model.Unknown, n, append([]*model.Expr{whole}, unpack(scope, pattern)...)...)
}

func importedNames(scope model.Scope, pattern *syntax.Node, module string) (assigns []*model.Expr) {
	for item := range pattern.Named() {
		imported := &model.Expr{Kind: model.Import, Span: item.Span, Name: module + "." + cmp.Or(item.Field("key"), item).Text()}
		assigns = append(assigns, bindPattern(item, scope, cmp.Or(item.Field("value"), item), imported))
	}
	return assigns
}

func unpack(scope model.Scope, pattern *syntax.Node) (assigns []*model.Expr) {
	for item := range pattern.Named() {
		target := cmp.Or(item.Field("value"), item)
		if strings.HasSuffix(target.Kind(), "assignment_pattern") || target.Kind() == "rest_pattern" {
			target = cmp.Or(target.First(), target)
		}
		value := lang.Member(target, hidden(pattern), cmp.Or(item.Field("key"), target).Text())
		if pattern.Kind() == "array_pattern" {
			position := &model.Expr{Kind: model.Number, Span: source.At(target.Start), Name: strconv.Itoa(len(assigns))}
			value.Kind, value.Args = model.Index, []*model.Expr{position}
		}
		assigns = append(assigns, bindPattern(item, scope, target, value))
	}
	return assigns
}

func class(n *syntax.Node) *model.Expr {
	class := lang.New(model.Class, n)
	for member := range n.Field("body").Named() {
		name := cmp.Or(member.Field("name"), member.Field("property"))
		if name == nil {
			class.Args = append(class.Args, lower.Value(n, member))
			continue
		}
		value := lower.Maybe(member.Field("value"))
		if member.Kind() == "method_definition" {
			value = function(member, name.Text())
		}
		target := model.NewName(name.Span, model.This(strings.TrimPrefix(name.Text(), "#")))
		target.Type = lowerType(member.Field("type"))
		class.Args = append(class.Args, model.NewAssign(member.Span, model.InBlock, target, value))
	}
	return class
}
