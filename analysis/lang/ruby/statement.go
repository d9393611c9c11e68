package ruby

import (
	"cmp"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func (f *file) statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "then", "else", "do", "block_body", "in_clause", "when":
		return f.As(model.Block, n)
	case "body_statement", "begin":
		return f.guarded(n)
	case "pattern":
		return f.As(model.Compare, n)
	case "if", "unless", "elsif":
		return f.Conditional(model.Branch, n, n.Field("condition"), n.Field("consequence"), n.Field("alternative"))
	case "if_modifier", "unless_modifier", "while", "until", "while_modifier", "until_modifier":
		return f.Conditional(model.Branch, n, n.Field("condition"), n.Field("body"), nil)
	case "rescue_modifier":
		return f.Conditional(model.Choice, n, nil, n.Field("body"), n.Field("handler"))
	case "case", "case_match":
		return f.caseStatement(n)
	case "for":
		element := lang.Element(f.Value(n, n.Field("value").First()))
		return lang.Loop(n, f.Maybe(n.Field("body")), f.assign(n, n.Field("pattern"), element))
	case "return":
		return lang.New(model.Return, n, f.All(n.First())...)
	case "next":
		return lang.New(model.Exit, n, f.All(n.First())...)
	case "method", "singleton_method":
		method := f.function(n, n.Field("parameters"), n.Field("body"))
		if n.Field("parameters").First() == nil {
			method.Flags = model.Getter
		}
		return constant(n, cmp.Or(n.Field("name"), n), model.InFunction, method)
	case "class", "module":
		return f.class(n)
	case "singleton_class":
		return lang.New(model.Unknown, n, f.All(n.Field("body"))...)
	}
	return f.Other(n)
}

// guarded lowers statements, and the rescue clauses after them as the other arms of a choice.
func (f *file) guarded(n *syntax.Node) *model.Expr {
	body := lang.New(model.Block, n)
	branch := lang.New(model.Branch, n, body)
	for child := range n.Named() {
		if e := f.Lower(child); e != nil && child.Kind() == "rescue" {
			branch.Args = append(branch.Args, e)
		} else if e != nil {
			body.Args = append(body.Args, e)
		}
	}
	if len(branch.Args) == 1 {
		return body
	}
	branch.Flags = model.Exhaustive
	return branch
}

func (f *file) caseStatement(n *syntax.Node) *model.Expr {
	branch := lang.New(model.Branch, n)
	for child := range n.Named() {
		if child.FieldName() == "value" {
			branch.X = f.Lower(child)
		} else if arm := f.Lower(child); arm != nil {
			branch.Args = append(branch.Args, arm)
		}
		if child.Kind() == "else" {
			branch.Flags = model.Exhaustive
		}
	}
	return branch
}

func (f *file) class(n *syntax.Node) *model.Expr {
	class := lang.New(model.Class, n, f.All(n.Field("body"))...)
	declareMembers(class.Args)
	if name := n.Field("name"); name.Kind() == "constant" {
		return constant(n, name, model.InBlock, class)
	}
	return class
}

// declareMembers turns the methods that a class's body defines into members.
func declareMembers(statements []*model.Expr) {
	for _, e := range statements {
		switch {
		case e.Kind == model.Assign && e.Scope == model.InFunction && e.Has(model.Constant):
			e.X.Name = model.This(e.X.Name)
		case e.Kind != model.Assign && e.Kind != model.Class:
			declareMembers(e.Args) // as in "private def", "class << self" and "if"
		}
	}
}

func (f *file) function(n, parameters, body *syntax.Node) *model.Expr {
	return lang.Function(n, n.Field("name").Text(), func() (params []*model.Expr, block *model.Expr) {
		block = lang.New(model.Block, n)
		for param := range parameters.Named() {
			name := lang.Leaf(model.Name, cmp.Or(param.Field("name"), param))
			if fallback := f.Maybe(param.Field("value")); fallback.Is(model.Number) {
				name.Type = lang.New(model.Number, param)
			} else if fallback != nil {
				block.Args = append(block.Args, fallback)
			}
			params = append(params, name)
		}
		lang.TypeByDocs(params, lang.CommentAbove(n.Source(), n.Start))
		if result := f.Maybe(body); result != nil {
			block.Args = append(block.Args, returning(result))
		}
		return params, block
	})
}

// returning wraps each statement that can end e in a Return, as a method gives the value of its last one.
func returning(e *model.Expr) *model.Expr {
	switch last := len(e.Args) - 1; {
	case e.Kind == model.Return, e.Kind == model.Exit:
	case e.Kind == model.Branch:
		for i, arm := range e.Args {
			e.Args[i] = returning(arm)
		}
	case e.Kind == model.Block && last >= 0:
		e.Args[last] = returning(e.Args[last])
	default:
		return &model.Expr{Kind: model.Return, Span: e.Span, Args: []*model.Expr{e}}
	}
	return e
}
