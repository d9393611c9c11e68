package csharp

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier":
		return lang.Leaf(model.Name, n)
	case "generic_name":
		return lower.Maybe(n.First())
	case "predefined_type":
		return lang.Imported(n.Span, n.Text())
	case "integer_literal", "real_literal", "boolean_literal":
		return lang.Leaf(model.Number, n)
	case "null_literal", "default_expression":
		return lang.Leaf(model.Null, n)
	case "string_literal", "verbatim_string_literal", "raw_string_literal", "interpolated_string_expression":
		return lowerString(n)
	case "character_literal":
		return typed.Character(n, quoted)
	case "member_access_expression":
		return member(n, n.Field("expression"), n.Field("name"))
	case "conditional_access_expression":
		if name := n.Last().Field("name"); name != nil {
			return member(n, n.Field("condition"), name)
		}
		return element(n, n.Field("condition"), n.Last())
	case "element_access_expression":
		return element(n, n.Field("expression"), n.Field("subscript"))
	case "invocation_expression":
		return call(n)
	case "argument":
		return typed.Keyed(n.Field("name"), lower.Value(n, n.Last()))
	case "object_creation_expression", "implicit_object_creation_expression":
		return creation(n, n.Field("type"))
	case "anonymous_object_creation_expression":
		return anonymous(n)
	case "array_creation_expression", "implicit_array_creation_expression":
		return lang.New(model.List, n, lower.All(n.Child("initializer_expression"))...)
	case "initializer_expression", "element_binding_expression", "tuple_expression": // [a, b] parses as a binding
		return lower.As(model.List, n)
	case "lambda_expression", "anonymous_method_expression":
		return function(n)
	}
	return operation(n)
}

func operation(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "binary_expression":
		return typed.Operation(lower, n)
	case "prefix_unary_expression", "unary_expression":
		number := typed.Computation(lower, n)
		if count, fromEnd := strings.CutPrefix(number.Name, "^"); fromEnd {
			number.Name = "-" + count
		}
		return number
	case "postfix_unary_expression", "await_expression":
		return lower.Around(n, n.First())
	case "conditional_expression":
		return typed.If(lower, model.Choice, n)
	case "assignment_expression":
		return typed.Assignment(lower, n, n.Field("left"), n.Field("right"))
	case "parenthesized_expression", "arrow_expression_clause", "constant_pattern":
		return lower.Maybe(n.First())
	case "cast_expression":
		return typed.Cast(lower, n, n.Field("value"), lowerType(n.Field("type")))
	case "as_expression":
		return typed.Cast(lower, n, n.Field("left"), lowerType(n.Field("right")))
	case "is_pattern_expression":
		return lower.As(model.Compare, n)
	case "declaration_expression", "declaration_pattern":
		if name := n.Field("name"); name != nil {
			return typed.Declare(n, typed.Named(name, lowerType(n.Field("type"))), nil)
		}
	}
	return statement(n)
}

func member(n, object, name *syntax.Node) *model.Expr {
	switch word := simpleName(name); {
	case object.Kind() == "this":
		return model.NewName(n.Span, model.This(word))
	case isLibrary(object.Text()):
		return lang.Imported(n.Span, word)
	case word == "Empty" && strings.EqualFold(object.Text(), "string"):
		return typed.EmptyText(n)
	default:
		return lang.Member(n, lower.Value(n, object), word)
	}
}

// simpleName is a name without its type arguments.
func simpleName(n *syntax.Node) string {
	if n.Kind() == "generic_name" {
		n = n.First()
	}
	return n.Text()
}

func element(n, list, subscript *syntax.Node) *model.Expr {
	whole, index := lower.Value(n, list), subscript.First().Last()
	if index.Kind() != "range_expression" {
		return typed.Index(n.Span, whole, lower.Value(n, index))
	}
	return typed.Range(lower, n, whole, index)
}

func call(n *syntax.Node) *model.Expr {
	if n.Field("function").Text() == "nameof" {
		return lang.New(model.Number, n)
	}
	callee, args := lower.Value(n, n.Field("function")), lower.All(n.Field("arguments"))
	switch {
	case !callee.Is(model.Member) || len(args) == 0:
	case callee.Name == "Equals":
		return typed.Equality(n.Span, callee.X, args)
	case callee.Name == "AppendFormat":
		callee.Name, args = "Append", typed.Formatted("string.Format", args)
	case callee.Name == "TryParse", callee.Name == "TryCreate": // T.TryParse(text, out var t)
		if result := args[len(args)-1]; result.Is(model.Assign) && result.X.Type == nil {
			result.X.Type = lang.Imported(result.Span, model.NameOf(callee.X))
		}
	}
	return typed.Call(n.Span, callee, args...)
}

// creation lowers new typ(arguments) { initializer }. typ is nil where it is not written.
func creation(n, typ *syntax.Node) *model.Expr {
	args, initializer := lower.All(n.Child("argument_list")), n.Child("initializer_expression")
	if lowerType(typ).Is(model.List) && (len(args) == 0 || args[0].Is(model.Number)) {
		return lang.New(model.List, n, lower.All(initializer)...)
	}
	object := typed.Construct(n, typ, lowerType, args)
	if initializer == nil {
		return object
	}
	object.End = initializer.Start
	filled := &model.Expr{Kind: model.Map, Span: n.Span, X: object, Type: lowerType(typ)}
	for item := range initializer.Named() {
		filled.Args = append(filled.Args, entry(item, typ))
	}
	return filled
}

// entry lowers Name = value, [key] = value or { key, value }.
func entry(n, typ *syntax.Node) *model.Expr {
	key := n.Field("left")
	switch {
	case key.Kind() == "identifier":
		return typed.Initialize(n, key, lowerType(typ), lower.Value(n, n.Field("right")))
	case key != nil:
		key = key.First()
	case n.Kind() == "initializer_expression" && n.First() != n.Last():
		key = n.First()
	default:
		return lower.Value(n, n)
	}
	value := lower.Value(n, n.Last())
	value.Key = lower.Maybe(key)
	return value
}

// anonymous lowers new { Name = value, other }.
func anonymous(n *syntax.Node) *model.Expr {
	object := lang.New(model.Map, n)
	var key *syntax.Node
	for child := range n.Named() {
		if strings.HasPrefix(strings.TrimLeft(n.Source()[child.End:], " \t"), "=") {
			key = child
			continue
		}
		object.Args, key = append(object.Args, typed.Keyed(key, lower.Value(n, child))), nil
	}
	return object
}
