package javascript

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

var lower lang.Lower

func init() { lower = Lower }

// Lower turns any node of the three grammars into an expression, or into nil.
func Lower(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier_pattern":
		return lang.Leaf(model.Name, n)
	case "number", "true", "false":
		return lang.Leaf(model.Number, n)
	case "null", "undefined":
		return lang.Leaf(model.Null, n)
	case "string", "template_string":
		return lowerString(n)
	case "regex":
		return lowerRegexp(n)
	case "member_expression":
		return member(n)
	case "subscript_expression":
		index := lang.New(model.Index, n, lower.Value(n, n.Field("index")))
		index.X = lower.Value(n, n.Field("object"))
		return index
	case "call_expression":
		return call(n, n.Field("function"))
	case "new_expression":
		return call(n, n.Field("constructor"))
	case "binary_expression":
		return lower.Binary(n, n.Field("left"), n.Field("operator").Kind(), n.Field("right"), "+")
	case "unary_expression", "update_expression":
		number := lower.As(model.Number, n)
		number.Name = n.Text()
		return number
	case "ternary_expression":
		return lower.Conditional(model.Choice, n, n.Field("condition"), n.Field("consequence"), n.Field("alternative"))
	case "assignment_expression":
		return bindPattern(n, model.Existing, n.Field("left"), lower.Value(n, n.Field("right")))
	case "augmented_assignment_expression":
		operator := strings.TrimSuffix(n.Field("operator").Kind(), "=")
		return lower.Compound(n, n.Field("left"), operator, n.Field("right"), "+", model.Existing)
	case "parenthesized_expression", "jsx_expression", "computed_property_name":
		return lower.Maybe(n.First())
	case "await_expression", "non_null_expression", "satisfies_expression":
		return lower.Around(n, n.First())
	case "as_expression":
		cast := lower.Around(n, n.First())
		if n.Last() != n.First() {
			cast.Type = lowerType(n.Last())
		}
		return cast
	case "array":
		return lower.As(model.List, n)
	case "object":
		return lower.As(model.Map, n)
	case "pair":
		return keyed(n.Field("key"), lower.Value(n, n.Field("value")))
	case "shorthand_property_identifier":
		return keyed(n, lang.Leaf(model.Name, n))
	case "method_definition":
		return keyed(n.Field("name"), function(n, n.Field("name").Text()))
	case "spread_element":
		return &model.Expr{Kind: model.Spread, Span: n.Span, X: lower.Value(n, n.First())}
	case "arrow_function", "function_expression", "generator_function":
		return function(n, "")
	case "class":
		return class(n)
	case "jsx_attribute":
		return attribute(n)
	case "jsx_closing_element", "jsx_text", "type_arguments", "type_annotation":
		return nil
	}
	return statement(n)
}

func member(n *syntax.Node) *model.Expr {
	object, name := n.Field("object"), n.Field("property").Text()
	switch object.Text() {
	case "this":
		return model.NewName(n.Span, model.This(strings.TrimPrefix(name, "#")))
	case "window", "globalThis", "global":
		return &model.Expr{Kind: model.Import, Span: n.Span, Name: name}
	}
	return lang.Member(n, lower.Value(n, object), name)
}

func call(n, callee *syntax.Node) *model.Expr {
	args := n.Field("arguments")
	if callee.Kind() == "await_expression" { // how the grammar reads await f<T>(x)
		return lang.New(model.Block, n, call(n, callee.First()))
	}
	if args.Kind() == "template_string" {
		return taggedTemplate(n, callee, args)
	}
	if name := callee.Text(); (name == "require" || name == "import") && args.First().Kind() == "string" {
		return &model.Expr{Kind: model.Import, Span: n.Span, Name: moduleName(args.First())}
	}
	return &model.Expr{Kind: model.Call, Span: n.Span, X: lower.Value(n, callee), Args: lower.All(args)}
}

func moduleName(specifier *syntax.Node) string {
	return strings.TrimPrefix(strings.Trim(specifier.Text(), `"'`), "node:")
}

func keyed(key *syntax.Node, value *model.Expr) *model.Expr {
	switch key.Kind() {
	case "":
	case "string", "computed_property_name":
		value.Key = Lower(key)
	default:
		value.Key = model.NewKey(key.Span, key.Text())
	}
	return value
}
