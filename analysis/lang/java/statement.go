package java

import (
	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "block", "try_with_resources_statement":
		return lower.As(model.Block, n)
	case "expression_statement", "yield_statement":
		return lower.Maybe(n.First())
	case "local_variable_declaration":
		return variables(n, typed.Named)
	case "resource":
		if n.Field("name") != nil {
			return variable(n, n, typed.Named)
		}
	case "return_statement":
		return lower.As(model.Return, n)
	case "throw_statement", "continue_statement":
		return lower.As(model.Exit, n)
	case "if_statement":
		return typed.If(lower, model.Branch, n)
	case "switch_expression":
		return cases(n)
	case "enhanced_for_statement":
		if name := n.Field("name"); name != nil {
			item := typed.Declare(name, typed.Named(name, lowerType(n.Field("type"))), lang.Element(lower.Value(n, n.Field("value"))))
			return lang.Loop(n, lower.Maybe(n.Field("body")), item)
		}
	case "for_statement", "while_statement", "catch_clause":
		return lang.Loop(n, lower.As(model.Unknown, n))
	}
	return declaration(n)
}

func cases(n *syntax.Node) *model.Expr {
	branch := lang.New(model.Branch, n)
	branch.X = lower.Maybe(n.Field("condition"))
	for arm := range n.Field("body").Named() {
		block := lang.New(model.Block, arm)
		for child := range arm.Named() {
			if child.Kind() != "switch_label" {
				block.Args = append(block.Args, lower.Value(arm, child))
				continue
			}
			for _, label := range lower.All(child) {
				block.Args = append(block.Args, typed.Case(label))
			}
		}
		branch.Args = append(branch.Args, block)
	}
	return branch
}
