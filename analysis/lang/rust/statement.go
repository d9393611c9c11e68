package rust

import (
	"cmp"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "block":
		return items(n)
	case "expression_statement", "else_clause", "unsafe_block":
		return lower.Maybe(n.First())
	case "async_block": // a return in it leaves only the block
		return lang.Loop(n, lower.Maybe(n.Last()))
	case "let_declaration", "let_condition":
		return let(n)
	case "return_expression":
		return lower.As(model.Return, n)
	case "continue_expression":
		return lang.New(model.Exit, n)
	case "if_expression":
		if n.Field("alternative") == nil {
			return lang.New(model.Block, n, typed.If(lower, model.Branch, n))
		}
		return lang.New(model.Block, n, typed.If(lower, model.Choice, n))
	case "match_expression":
		return match(n)
	case "for_expression":
		return lang.Loop(n, lower.Maybe(n.Field("body")), bind(n.Field("pattern"), nil, lang.Element(lower.Value(n, n.Field("value")))))
	case "while_expression", "loop_expression":
		return lang.Loop(n, lower.As(model.Unknown, n))
	}
	return item(n)
}

func let(n *syntax.Node) *model.Expr {
	bound := bind(n.Field("pattern"), lowerType(n.Field("type")), lower.Maybe(n.Field("value")))
	if otherwise := n.Field("alternative"); otherwise != nil {
		return lang.New(model.Unknown, n, bound, lang.New(model.Branch, otherwise, lower(otherwise)))
	}
	if bound != nil {
		bound.Span = n.Span
	}
	return bound
}

func match(n *syntax.Node) *model.Expr {
	choice := &model.Expr{Kind: model.Choice, Span: n.Span, Flags: model.Exhaustive}
	for arm := range n.Field("body").Named() {
		pattern := arm.Field("pattern")
		if pattern == nil {
			continue
		}
		bound := bind(pattern.First(), nil, typed.Hidden(n))
		choice.Args = append(choice.Args, lang.New(model.Block, arm, bound, lower.Maybe(pattern.Field("condition")), lower.Value(arm, arm.Field("value"))))
	}
	return lang.New(model.Block, n, typed.Declare(n, typed.Hidden(n), lower.Value(n, n.Field("value"))), choice)
}

// wrappers are the patterns whose one field stands for the value itself, as Option<T> does for T.
const wrappers model.Vocabulary = "Some Ok " + extractors

// bind matches a value against a pattern. The type and the value may be nil.
func bind(pattern *syntax.Node, typ, value *model.Expr) *model.Expr {
	switch pattern.Kind() {
	case "identifier", "shorthand_field_identifier":
		if name := pattern.Text(); name == strings.ToLower(name) {
			return typed.Declare(pattern, typed.Named(pattern, typ), value)
		}
	case "mut_pattern", "ref_pattern", "reference_pattern":
		return bind(pattern.Last(), typ, value)
	case "string_literal", "raw_string_literal":
		return lang.New(model.Compare, pattern, value, lower(pattern))
	case "tuple_struct_pattern":
		if wrappers.Has(lastSegment(pattern.Field("type"))) && pattern.Last() != pattern.First() {
			return bind(pattern.Last(), typ, value)
		}
		return unpack(pattern, typ, value)
	case "tuple_pattern", "slice_pattern", "struct_pattern", "or_pattern":
		return unpack(pattern, typ, value)
	}
	return value
}

// unpack binds the parts of a pattern to the parts of a value.
func unpack(pattern *syntax.Node, typ, value *model.Expr) *model.Expr {
	whole := typed.Hidden(pattern)
	whole.Type = typ
	all := lang.New(model.Unknown, pattern, typed.Declare(pattern, whole, value))
	i := 0
	for child := range pattern.Children() {
		if child.Kind() == "," {
			i++
		}
		if !child.IsNamed() || child.FieldName() == "type" {
			continue
		}
		var part *model.Expr
		switch pattern.Kind() {
		case "struct_pattern":
			part = lang.Member(child, typed.Hidden(pattern), child.Field("name").Text())
			child = cmp.Or(child.Field("pattern"), child.Field("name"))
		case "or_pattern":
			part = typed.Hidden(pattern)
		case "tuple_struct_pattern": // of a variant, whose fields have types of their own
		default:
			part = typed.Nth(child, typed.Hidden(pattern), i)
		}
		if bound := bind(child, nil, part); bound != nil {
			all.Args = append(all.Args, bound)
		}
	}
	return all
}
