package python

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

var lower lang.Lower

func init() { lower = expression }

func expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier":
		return lang.Leaf(model.Name, n)
	case "integer", "float", "true", "false":
		return lang.Leaf(model.Number, n)
	case "none":
		return lang.Leaf(model.Null, n)
	case "string":
		return lowerString(n)
	case "concatenated_string":
		return lower.As(model.Concat, n)
	case "attribute":
		return attribute(n)
	case "subscript":
		return subscript(n)
	case "call":
		return call(n)
	case "keyword_argument":
		value := lower.Value(n, n.Field("value"))
		value.Key = model.NewKey(n.First().Span, n.First().Text())
		return value
	case "pair":
		value := lower.Value(n, n.Field("value"))
		value.Key = lower.Maybe(n.Field("key"))
		return value
	case "binary_operator", "boolean_operator":
		return binary(n)
	case "comparison_operator":
		return comparison(n)
	case "unary_operator", "not_operator":
		number := lower.As(model.Number, n)
		number.Name = n.Text()
		return number
	case "conditional_expression":
		if parts := slices.Collect(n.Named()); len(parts) == 3 {
			return lower.Conditional(model.Choice, n, parts[1], parts[0], parts[2])
		}
	case "named_expression":
		return assign(n, model.InFunction, n.Field("name"), lower.Value(n, n.Field("value")))
	case "parenthesized_expression":
		return lower.Maybe(n.First())
	case "await":
		return lower.Around(n, n.First())
	case "list", "tuple", "set", "expression_list":
		return lower.As(model.List, n)
	case "dictionary":
		return lower.As(model.Map, n)
	case "list_splat", "dictionary_splat":
		return lang.Spread(n.Span, lower.Value(n, n.First()))
	case "list_comprehension", "set_comprehension", "generator_expression":
		return comprehension(model.List, n)
	case "dictionary_comprehension":
		return comprehension(model.Map, n)
	case "lambda":
		return function(n, nil)
	case "line_continuation", "type":
		return nil
	}
	return statement(n)
}

func isSelf(name string) bool { return name == "self" || name == "cls" }

func attribute(n *syntax.Node) *model.Expr {
	object, name := n.Field("object"), n.Field("attribute").Text()
	if isSelf(object.Text()) {
		return model.NewName(n.Span, model.This(name))
	}
	return lang.Member(n, lower.Value(n, object), name)
}

func subscript(n *syntax.Node) *model.Expr {
	e := lang.New(model.Index, n)
	e.X = lower.Value(n, n.Field("value"))
	index := n.Field("subscript")
	if index.Kind() != "slice" {
		e.Args = []*model.Expr{lower.Value(n, index)}
		return e
	}
	e.Kind = model.Slice
	e.Args = []*model.Expr{{Kind: model.Null, Span: source.At(index.Start)}, {Kind: model.Null, Span: source.At(index.End)}}
	colons := 0
	for child := range index.Children() {
		if child.Kind() == ":" {
			colons++
		} else if child.IsNamed() && colons < len(e.Args) {
			e.Args[colons] = lower.Value(n, child)
		}
	}
	return e
}

func call(n *syntax.Node) *model.Expr {
	e := &model.Expr{Kind: model.Call, Span: n.Span, X: lower.Value(n, n.Field("function"))}
	args := n.Field("arguments")
	if args.Kind() == "generator_expression" {
		e.Args = []*model.Expr{lower(args)}
	} else {
		e.Args = lower.All(args)
	}
	if e.X.Is(model.Name) && e.X.Name == "dict" && !slices.ContainsFunc(e.Args, isPositional) {
		e.Kind, e.X = model.Map, nil
	}
	return e
}

func isPositional(arg *model.Expr) bool { return arg.Key == nil && arg.Kind != model.Spread }

func binary(n *syntax.Node) *model.Expr {
	left, operator, right := n.Field("left"), n.Field("operator").Kind(), n.Field("right")
	switch {
	case operator == "%" && (isString(left) || right.Kind() != "integer"):
		return percentFormat(n, left, right)
	case operator == "/" && isString(right):
		return lang.Builtin(n, pathOperator, lower.Value(n, left), lower.Value(n, right))
	case operator == "+" && right.Kind() == "list":
		return longerList(n, left, right)
	}
	return lower.Binary(n, left, operator, right, "+")
}

func isString(n *syntax.Node) bool { return strings.HasSuffix(n.Kind(), "string") }

func longerList(n, list, more *syntax.Node) *model.Expr {
	first := lower.Value(n, list)
	return lang.New(model.List, n, append([]*model.Expr{lang.Spread(first.Span, first)}, lower.All(more)...)...)
}

func percentFormat(n, template, values *syntax.Node) *model.Expr {
	call := lang.Builtin(n, formatOperator, lower.Value(n, template))
	switch values.Kind() {
	case "tuple":
		call.Args = append(call.Args, lower.All(values)...)
	case "call":
		// No comma ends it, so an argument that a fix takes out of it needs parentheses.
		call.Args = append(call.Args, lower.Around(values, values))
	default:
		call.Args = append(call.Args, lower.Value(n, values))
	}
	return call
}

func comparison(n *syntax.Node) *model.Expr {
	e := lower.As(model.Number, n)
	if len(e.Args) != 2 {
		return e
	}
	switch n.Field("operators").Kind() {
	case "==", "!=":
		e.Kind = model.Compare
	case "in", "not in":
		return lang.Builtin(n, inOperator, e.Args...)
	}
	return e
}

// comprehension is a scope that binds the loops' variables and ends in a list or map of the body.
func comprehension(kind model.Kind, n *syntax.Node) *model.Expr {
	scope := lang.New(model.Block, n)
	for clause := range n.Named() {
		switch clause.Kind() {
		case "for_in_clause":
			scope.Args = append(scope.Args, loopVariables(clause, model.InBlock))
		case "if_clause":
			scope.Args = append(scope.Args, lower.Value(clause, clause.First()))
		}
	}
	result := lang.New(kind, n, lower.Value(n, n.Field("body")))
	result.Flags = model.Repeated
	scope.Args = append(scope.Args, result)
	return scope
}
