package rust

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

var quoted = literal.Backslash{Letters: "nrt0", Hex: true, Unicode: true, JoinsLines: true, SkipsSpace: true}.Style(`"`)

func expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier", "self":
		if n.Text() == "None" {
			return lang.Leaf(model.Null, n)
		}
		return lang.Leaf(model.Name, n)
	case "integer_literal", "float_literal", "boolean_literal", "negative_literal":
		return lang.Leaf(model.Number, n)
	case "string_literal", "raw_string_literal":
		return lowerString(n)
	case "char_literal":
		return typed.Character(n, quoted)
	case "scoped_identifier":
		return path(n.Span, segments(n))
	case "generic_function":
		return lower.Maybe(n.Field("function"))
	case "field_expression":
		return field(n.Span, lower.Value(n, n.Field("value")), n.Field("field"))
	case "index_expression":
		return index(n)
	case "call_expression":
		return call(n.Span, lower.Value(n, n.Field("function")), lower.All(n.Field("arguments")))
	case "macro_invocation":
		return macro(n.Span, lastSegment(n.Field("macro")), n.Child("token_tree"))
	case "array_expression", "tuple_expression":
		return lower.As(model.List, n)
	case "struct_expression":
		return structure(n)
	case "closure_expression":
		return function(n)
	}
	return operation(n)
}

func operation(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "binary_expression":
		return withoutSome(typed.Operation(lower, n))
	case "unary_expression":
		if strings.HasPrefix(n.Text(), "*") {
			return lower.Around(n, n.First())
		}
		return typed.Computation(lower, n)
	case "reference_expression", "try_expression", "await_expression":
		return lower.Around(n, n.Last())
	case "type_cast_expression":
		return typed.Cast(lower, n, n.Field("value"), lowerType(n.Field("type")))
	case "parenthesized_expression":
		return lower.Maybe(n.First())
	case "assignment_expression", "compound_assignment_expr":
		return typed.Assignment(lower, n, n.Field("left"), n.Field("right"))
	}
	return statement(n)
}

// withoutSome lowers a == Some(b) as a comparison with b.
func withoutSome(e *model.Expr) *model.Expr {
	for i, operand := range e.Args[:2] {
		if e.Is(model.Compare) && operand.Is(model.Call) && operand.X.Name == "Some" && len(operand.Args) == 1 {
			e.Args[i] = operand.Args[0]
		}
	}
	return e
}

func lowerString(n *syntax.Node) *model.Expr {
	prefix, _, _ := strings.Cut(n.Text(), `"`)
	style, closer := quoted, `"`
	if _, hashes, raw := strings.Cut(prefix, "r"); raw {
		closer += hashes
		style = literal.Raw(closer)
	}
	return style.Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, len(prefix)+1, closer))
}

// module starts the name of a crate or module, which a variable called the same does not hide.
const module = "::"

// segments lists the names in a path, without type arguments.
func segments(n *syntax.Node) []string {
	switch n.Kind() {
	case "scoped_identifier", "scoped_type_identifier":
		if n.Field("path") == nil {
			return segments(n.Field("name"))
		}
		return append(segments(n.Field("path")), n.Field("name").Text())
	case "generic_type", "generic_type_with_turbofish":
		return segments(n.Field("type"))
	}
	return []string{n.Text()}
}

// path lowers a::b::c as members of its first name.
func path(span source.Span, names []string) *model.Expr {
	first, rest := names[0], names[1:]
	switch {
	case len(rest) == 0:
	case first == "Self":
		first, rest = model.This(rest[0]), rest[1:]
	case first == strings.ToLower(first):
		first = module + first
	}
	e := model.NewName(span, first)
	for _, name := range rest {
		e = &model.Expr{Kind: model.Member, Span: span, X: e, Name: name}
	}
	return e
}

func field(span source.Span, object *model.Expr, name *syntax.Node) *model.Expr {
	switch {
	case object.Is(model.Name) && object.Name == "self":
		return model.NewName(span, model.This(name.Text()))
	case name.Kind() == "integer_literal":
		return typed.Index(span, object, lower(name))
	}
	return &model.Expr{Kind: model.Member, Span: span, X: object, Name: name.Text()}
}

func index(n *syntax.Node) *model.Expr {
	whole := lower.Value(n, n.First())
	if n.Last().Kind() == "range_expression" {
		return typed.Range(lower, n, whole, n.Last())
	}
	if n.Last() == n.First() {
		return whole
	}
	return typed.Index(n.Span, whole, lower.Value(n, n.Last()))
}

func call(span source.Span, callee *model.Expr, args []*model.Expr) *model.Expr {
	switch fresh := callee.Name == "new" || callee.Name == "with_capacity"; {
	case !callee.Is(model.Member):
	case fresh && model.NameOf(callee.X) == "String":
		return model.NewLiteral(span, model.Computed(""))
	case fresh && model.NameOf(callee.X) == "Vec":
		return &model.Expr{Kind: model.List, Span: span}
	case callee.Name == "eq_ignore_ascii_case":
		return typed.Equality(span, callee.X, args)
	case callee.Name == "push" && len(args) == 1 && args[0].Is(model.Literal) && args[0].Text.Quote == nil: // a character
		callee.Name = "push_str"
	}
	return typed.Call(span, callee, args...)
}

func structure(n *syntax.Node) *model.Expr {
	fields := &model.Expr{Kind: model.Map, Span: n.Span, Type: lowerType(n.Field("name"))}
	for entry := range n.Field("body").Named() {
		value := lower.Value(entry, entry.Last())
		switch entry.Kind() {
		case "field_initializer":
			typed.Keyed(entry.Field("field"), value)
		case "shorthand_field_initializer":
			typed.Keyed(entry.Last(), value)
		}
		fields.Args = append(fields.Args, value)
	}
	return fields
}
