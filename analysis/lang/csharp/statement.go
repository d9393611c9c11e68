package csharp

import (
	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "block", "using_statement":
		return lower.As(model.Block, n)
	case "expression_statement", "global_statement":
		return lower.Maybe(n.First())
	case "variable_declaration":
		return variables(n, typed.Named)
	case "local_function_statement":
		return typed.DefineNamed(n, function(n))
	case "return_statement":
		return lower.As(model.Return, n)
	case "throw_statement", "continue_statement":
		return lower.As(model.Exit, n)
	case "throw_expression":
		return lower.As(model.Null, n)
	case "if_statement":
		return typed.If(lower, model.Branch, n)
	case "switch_statement":
		return cases(n, n.Field("value"), n.Field("body"))
	case "switch_expression":
		return cases(n, n.First(), n)
	case "foreach_statement":
		if name := n.Field("left"); name.Kind() == "identifier" {
			item := typed.Declare(name, typed.Named(name, lowerType(n.Field("type"))), lang.Element(lower.Value(n, n.Field("right"))))
			return lang.Loop(n, lower.Maybe(n.Field("body")), item)
		}
		return lang.Loop(n, lower.As(model.Unknown, n))
	case "for_statement", "while_statement", "catch_clause":
		return lang.Loop(n, lower.As(model.Unknown, n))
	}
	return declaration(n)
}

func cases(n, value, arms *syntax.Node) *model.Expr {
	branch := lang.New(model.Branch, n)
	branch.X = lower.Maybe(value)
	for arm := range arms.Named() {
		if arm == value {
			continue
		}
		block := lang.New(model.Block, arm)
		for child := range arm.Named() {
			e := lower.Value(arm, child)
			if child.Kind() == "constant_pattern" {
				e = typed.Case(e)
			}
			block.Args = append(block.Args, e)
		}
		branch.Args = append(branch.Args, block)
	}
	return branch
}
