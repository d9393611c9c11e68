package php

import (
	"cmp"
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

func statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "compound_statement", "colon_block", "default_statement":
		return block(n)
	case "case_statement":
		arm := block(n)
		if label := arm.Arg(0); label != nil {
			arm.Args[0] = &model.Expr{Kind: model.Compare, Span: label.Span, Args: []*model.Expr{label}}
		}
		return arm
	case "expression_statement":
		return lower.Maybe(n.First())
	case "echo_statement":
		if n.First().Kind() == "sequence_expression" {
			return echoed(n.First())
		}
	case "return_statement":
		return lower.As(model.Return, n)
	case "exit_statement", "continue_statement":
		return lower.As(model.Exit, n)
	case "if_statement":
		return lower.Ladder(n, n.Field("condition"), n.Field("body"))
	case "switch_statement":
		return cases(n)
	case "foreach_statement":
		return forEach(n)
	case "for_statement", "while_statement", "catch_clause":
		return lang.Loop(n, lower.As(model.Unknown, n))
	case "function_definition":
		return declare(n, functionName(n.Field("name").Text()), function(n))
	case "class_declaration", "trait_declaration", "interface_declaration", "enum_declaration":
		return declare(n, n.Field("name").Text(), class(n))
	case "const_element":
		return constant(n, lower.Value(n, n.First()), lower.Value(n, n.Last()))
	case "static_variable_declaration":
		return assign(n, n.Field("name"), lower.Maybe(n.Field("value")))
	case "namespace_use_declaration":
		return imports(n)
	case "namespace_name", "attribute_list", "text_interpolation", "global_declaration", "declare_directive":
		return nil
	}
	return lower.Other(n)
}

// echoed joins the values in echo a, b, c, which the tree nests to the right.
func echoed(n *syntax.Node) *model.Expr {
	all := lang.New(model.Concat, n)
	for ; n.Kind() == "sequence_expression" && n.First() != n.Last(); n = n.Last() {
		all.Args = append(all.Args, lower.Value(n, n.First()))
	}
	all.Args = append(all.Args, lower.Value(n, n))
	return all
}

// cases lowers a switch or a match.
func cases(n *syntax.Node) *model.Expr {
	branch := lang.New(model.Branch, n, lower.All(n.Field("body"))...)
	branch.X = lower.Maybe(n.Field("condition"))
	return branch
}

func declare(n *syntax.Node, name string, value *model.Expr) *model.Expr {
	if name == "" {
		return value
	}
	return constant(n, model.NewName(n.Field("name").Span, name), value)
}

func forEach(n *syntax.Node) *model.Expr {
	parts := slices.Collect(n.Named())
	if len(parts) < 2 {
		return lower.Other(n)
	}
	var key *model.Expr
	target := parts[1]
	if target.Kind() == "pair" {
		key, target = assign(target, target.First(), nil), target.Last()
	}
	var body *syntax.Node
	if len(parts) > 2 {
		body = cmp.Or(n.Field("body"), n.Last())
	}
	return lang.Loop(n, lower.Maybe(body), key, assign(parts[1], target, lang.Element(lower.Value(n, parts[0]))))
}

func imports(n *syntax.Node) *model.Expr {
	all, prefix := lang.New(model.Unknown, n), ""
	if n.Field("body") != nil {
		prefix = n.Child("namespace_name").Text() + `\`
	}
	for clause := range cmp.Or(n.Field("body"), n).Named() {
		name := qualified(prefix + clause.First().Text())
		local := cmp.Or(clause.Field("alias").Text(), name[strings.LastIndexByte(name, '.')+1:])
		all.Args = append(all.Args, constant(clause, model.NewName(clause.Span, local), lang.Imported(clause.Span, name)))
	}
	return all
}

func function(n *syntax.Node) *model.Expr {
	fn := lang.Function(n, n.Field("name").Text(), func() (params []*model.Expr, body *model.Expr) {
		for param := range n.Field("parameters").Named() {
			if name := parameter(param); name != nil {
				params = append(params, name)
			}
		}
		lang.TypeByDocs(params, lang.CommentAbove(n.Source(), n.Start))
		written := n.Field("body")
		if n.Kind() == "arrow_function" && written != nil {
			return params, lang.New(model.Return, written, lower(written))
		}
		return params, lower.Maybe(written)
	})
	fn.Func.Result = lowerType(n.Field("return_type"))
	return fn
}

func parameter(n *syntax.Node) *model.Expr {
	name := lower.Maybe(n.Field("name"))
	if name == nil {
		return nil
	}
	name.Type = lowerType(n.Field("type"))
	if kind := n.Field("default_value").Kind(); name.Type == nil && (kind == "integer" || kind == "float") {
		name.Type = lang.New(model.Number, n)
	}
	return name
}

// lowerType gives a declared type, or nil. One that allows null has the span of the whole declaration.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "primitive_type":
		return model.NewName(n.Span, strings.ToLower(n.Text()))
	case "named_type":
		return lower.Maybe(n.First())
	case "optional_type", "union_type":
		typ := lowerType(n.First())
		if last := n.Last(); typ == nil || last != n.First() && !model.Vocabulary("null false").Has(last.Text()) {
			return nil
		}
		typ.Span = n.Span
		return typ
	}
	return nil
}

func class(n *syntax.Node) *model.Expr {
	class := lang.New(model.Class, n, lower.Maybe(n.Child("arguments")))
	add := func(at source.Span, name, typ *syntax.Node, value *model.Expr) {
		if name != nil {
			target := model.NewName(name.Span, model.This(name.Text()))
			target.Type = lowerType(typ)
			class.Args = append(class.Args, model.NewAssign(at, model.InBlock, target, value))
		}
	}
	for member := range n.Field("body").Named() {
		if member.Kind() == "method_declaration" {
			add(member.Span, member.Field("name"), nil, function(member))
		}
		parts := member
		if member.Field("name").Text() == "__construct" {
			parts = member.Field("parameters")
		}
		for part := range parts.Named() {
			switch part.Kind() {
			case "const_element":
				add(part.Span, part.First(), nil, lower.Maybe(part.Last()))
			case "property_element":
				add(part.Span, part.Field("name"), member.Field("type"), lower.Maybe(part.Field("default_value")))
			case "property_promotion_parameter":
				add(part.Span, part.Field("name"), part.Field("type"), nil)
			}
		}
	}
	return class
}
