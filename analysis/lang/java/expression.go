package java

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

var quoted = literal.Backslash{Letters: "bfnrst", Octal: true, Unicode: true, JoinsLines: true}.Style(`"`)

func expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier":
		return lang.Leaf(model.Name, n)
	case "decimal_integer_literal", "hex_integer_literal", "octal_integer_literal", "binary_integer_literal",
		"decimal_floating_point_literal", "hex_floating_point_literal", "true", "false":
		return lang.Leaf(model.Number, n)
	case "null_literal":
		return lang.Leaf(model.Null, n)
	case "string_literal":
		return lowerString(n)
	case "character_literal":
		return typed.Character(n, quoted)
	case "field_access":
		if name, ok := libraryName(n.Text()); ok {
			return lang.Imported(n.Span, name)
		}
		return member(n, n.Field("object"), n.Field("field"))
	case "method_reference":
		return member(n, n.First(), n.Last())
	case "array_access":
		return typed.Index(n.Span, lower.Value(n, n.Field("array")), lower.Value(n, n.Field("index")))
	case "method_invocation":
		return call(n)
	case "object_creation_expression":
		return creation(n)
	case "array_creation_expression":
		return lang.New(model.List, n, lower.All(n.Field("value"))...)
	case "array_initializer":
		return lower.As(model.List, n)
	case "binary_expression":
		return typed.Operation(lower, n)
	case "unary_expression", "update_expression", "instanceof_expression":
		return typed.Computation(lower, n)
	case "ternary_expression":
		return typed.If(lower, model.Choice, n)
	case "assignment_expression":
		return typed.Assignment(lower, n, n.Field("left"), n.Field("right"))
	case "parenthesized_expression":
		return lower.Maybe(n.First())
	case "cast_expression":
		return typed.Cast(lower, n, n.Field("value"), lowerType(n.Field("type")))
	case "lambda_expression":
		return function(n)
	}
	return statement(n)
}

func lowerString(n *syntax.Node) *model.Expr {
	const fence = `"""`
	if !strings.HasPrefix(n.Text(), fence) {
		return quoted.Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, 1, `"`))
	}
	content := literal.Between(n.Source(), n.Span, len(fence), fence)
	_, lines, _ := strings.Cut(n.Text(), "\n")
	indent := len(lines)
	for line := range strings.Lines(lines) {
		if text := strings.TrimLeft(line, " \t\r\n"); text != "" {
			indent = min(indent, len(line)-len(text))
		}
	}
	content, style := typed.Dedented(n.Source(), content, indent, quoted)
	return style.Lower(n.Source(), n.Span, content)
}

// member lowers object.name, where object may be absent. It ends with the name, as a callee must.
func member(n, object, name *syntax.Node) (e *model.Expr) {
	switch {
	case name == nil:
		return lower.Other(n)
	case object == nil:
		return lang.Leaf(model.Name, name)
	case object.Kind() == "this":
		e = model.NewName(n.Span, model.This(name.Text()))
	default:
		e = lang.Member(n, lower.Value(n, object), name.Text())
	}
	e.End = name.End
	return e
}

const (
	listMakers model.Vocabulary = "List.of Set.of Stream.of Arrays.asList ImmutableList.of Collections.singletonList"
	mapMakers  model.Vocabulary = "Map.of ImmutableMap.of Collections.singletonMap"
)

func call(n *syntax.Node) *model.Expr {
	object, name, args := n.Field("object"), n.Field("name"), lower.All(n.Field("arguments"))
	if object.Kind() == "identifier" {
		switch function := object.Text() + "." + name.Text(); {
		case listMakers.Has(function):
			return lang.New(model.List, n, args...)
		case mapMakers.Has(function):
			entries := lang.New(model.Map, n)
			for i := 1; i < len(args); i += 2 {
				args[i].Key, entries.Args = args[i-1], append(entries.Args, args[i])
			}
			return entries
		}
	}
	callee := member(n, object, name)
	if callee == nil {
		return lang.New(model.Unknown, n, args...)
	}
	switch name.Text() {
	case "equals", "equalsIgnoreCase":
		if callee.Is(model.Member) {
			return typed.Equality(n.Span, callee.X, args)
		}
	case "printf":
		args = typed.Formatted("String.format", args)
	}
	return typed.Call(n.Span, callee, args...)
}

func creation(n *syntax.Node) *model.Expr {
	typ, args := n.Field("type"), lower.All(n.Field("arguments"))
	if body := n.Child("class_body"); body != nil {
		return lang.New(model.Unknown, n, append(args, lower.As(model.Class, body))...)
	}
	if lowerType(typ).Is(model.List) && (len(args) == 0 || args[0].Is(model.Number)) {
		return lang.New(model.List, n)
	}
	return typed.Construct(n, typ, lowerType, args)
}
