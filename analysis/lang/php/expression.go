package php

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

var lower lang.Lower

func init() { lower = expression }

func expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "variable_name", "name":
		return lang.Leaf(model.Name, n)
	case "qualified_name", "relative_name":
		return lang.Imported(n.Span, qualified(n.Text()))
	case "integer", "float", "boolean":
		return lang.Leaf(model.Number, n)
	case "null":
		return lang.Leaf(model.Null, n)
	case "string", "encapsed_string":
		return lowerString(n)
	case "heredoc", "nowdoc":
		return heredoc(n)
	case "member_access_expression", "nullsafe_member_access_expression":
		return member(n, n.Field("object"), "$")
	case "scoped_property_access_expression", "class_constant_access_expression":
		return member(n, n.First(), "")
	case "subscript_expression":
		return subscript(n)
	case "function_call_expression":
		return functionCall(n)
	case "member_call_expression", "nullsafe_member_call_expression", "scoped_call_expression":
		return call(n, member(n, n.First(), ""))
	case "object_creation_expression":
		return call(n, lower.Value(n, n.First()))
	case "argument":
		return argument(n)
	case "binary_expression":
		return lower.Binary(n, n.Field("left"), strings.ToLower(n.Field("operator").Kind()), n.Field("right"), ".")
	case "unary_op_expression", "update_expression":
		number := lower.As(model.Number, n)
		number.Name = n.Text()
		return number
	case "cast_expression":
		if model.Vocabulary("string binary array object").Has(strings.ToLower(n.Field("type").Text())) {
			return lower.Around(n, n.Field("value"))
		}
		return lang.New(model.Number, n, lower.Maybe(n.Field("value")))
	case "conditional_expression":
		if n.Field("body") == nil {
			return lower.Binary(n, n.Field("condition"), "?:", n.Field("alternative"), ".")
		}
		return lower.Conditional(model.Choice, n, n.Field("condition"), n.Field("body"), n.Field("alternative"))
	case "match_expression":
		return cases(n)
	case "match_conditional_expression", "match_default_expression":
		return lower.As(model.Block, n)
	case "match_condition_list":
		return lower.As(model.Compare, n)
	case "assignment_expression", "reference_assignment_expression":
		return assign(n, n.Field("left"), lower.Value(n, n.Field("right")))
	case "augmented_assignment_expression":
		operator := strings.TrimSuffix(n.Field("operator").Kind(), "=")
		return lower.Compound(n, n.Field("left"), operator, n.Field("right"), ".", model.Private)
	case "parenthesized_expression", "by_ref":
		return lower.Maybe(n.First())
	case "error_suppression_expression", "clone_expression":
		return lower.Around(n, n.First())
	case "array_creation_expression":
		return array(n)
	case "array_element_initializer":
		value := lower.Value(n, n.Last())
		if n.First() != n.Last() {
			value.Key = lower(n.First())
		}
		return value
	case "variadic_unpacking":
		return lang.Spread(n.Span, lower.Value(n, n.First()))
	case "anonymous_function", "arrow_function":
		return function(n)
	case "anonymous_class":
		return class(n)
	case "include_expression", "include_once_expression", "require_expression", "require_once_expression":
		return lang.Builtin(n, "include", lower.All(n)...)
	case "throw_expression":
		return lower.As(model.Exit, n)
	}
	return statement(n)
}

// qualified is a name with its namespace, as the table of APIs writes it.
func qualified(name string) string {
	return strings.ReplaceAll(strings.TrimPrefix(name, `\`), `\`, ".")
}

const ownObject model.Vocabulary = "$this self static"

// member lowers object->name or Class::name. A property of the enclosing object is named with a sigil,
// as a method may have the same name.
func member(n, object *syntax.Node, sigil string) *model.Expr {
	name := n.Field("name")
	if name == nil {
		name = n.Last()
	}
	if name == nil || name.Kind() != "name" && n.Kind() != "scoped_property_access_expression" {
		return lang.New(model.Unknown, n, lower.Maybe(object))
	}
	var e *model.Expr
	if ownObject.Has(object.Text()) {
		e = model.NewName(n.Span, model.This(sigil+name.Text()))
	} else {
		e = lang.Member(n, lower.Value(n, object), name.Text())
	}
	e.End = name.End
	return e
}

// urlParts are the keys of what parse_url returns.
const urlParts model.Vocabulary = "scheme user pass host port path query fragment"

// subscript lowers the entries that the table of APIs knows as members, and the rest as an Index.
func subscript(n *syntax.Node) *model.Expr {
	object, index := lower.Value(n, n.First()), lang.New(model.Index, n)
	if key := n.Last(); key != n.First() {
		index.Args = []*model.Expr{lower.Value(n, key)}
	}
	if key := index.Arg(0); key.Is(model.Literal) && (object.Name == "$_SERVER" || urlParts.Has(key.Text.Value)) {
		return lang.Member(n, object, key.Text.Value)
	}
	index.X = object
	return index
}

func array(n *syntax.Node) *model.Expr {
	e := lower.As(model.List, n)
	if slices.ContainsFunc(e.Args, func(item *model.Expr) bool { return item.Key != nil }) {
		e.Kind = model.Map
	}
	return e
}

// assign gives value to a variable, a member or the targets of list().
func assign(n, target *syntax.Node, value *model.Expr) *model.Expr {
	if target.Kind() != "list_literal" {
		return model.NewAssign(n.Span, model.Private, lower.Value(n, target), value)
	}
	targets := slices.DeleteFunc(slices.Collect(target.Named()), func(part *syntax.Node) bool { return strings.HasSuffix(part.Kind(), "string") })
	return lang.Unpack(n, targets, value, func(part *syntax.Node, value *model.Expr) *model.Expr { return assign(part, part, value) })
}
