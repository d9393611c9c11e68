package python

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "block":
		return lower.As(model.Block, n)
	case "expression_statement":
		return expressionStatement(n)
	case "assignment":
		return assignment(n)
	case "augmented_assignment":
		return augmented(n)
	case "as_pattern":
		if alias := n.Field("alias"); alias != nil {
			return assign(n, model.InFunction, alias.First(), lower.Value(n, n.First()))
		}
	case "function_definition", "class_definition":
		return definition(n, nil)
	case "decorated_definition":
		return decorated(n)
	case "import_statement", "import_from_statement", "future_import_statement":
		return imports(n)
	case "return_statement":
		return lower.As(model.Return, n)
	case "raise_statement", "continue_statement":
		return lower.As(model.Exit, n)
	case "if_statement":
		return lower.Ladder(n, n.Field("condition"), n.Field("consequence"))
	case "for_statement":
		return lang.New(model.Unknown, n, lang.Loop(n, lower.Maybe(n.Field("body")), loopVariables(n, model.InFunction)), lower.Maybe(n.Field("alternative")))
	case "while_statement":
		return lang.Loop(n, lower.As(model.Unknown, n))
	case "try_statement":
		return tryStatement(n)
	case "match_statement":
		match := lang.New(model.Branch, n, lower.All(n.Field("body"))...)
		match.X = lower.Maybe(n.Field("subject"))
		return match
	case "case_pattern":
		return lower.As(model.Compare, n)
	case "global_statement", "nonlocal_statement":
		return nil
	}
	return lower.Other(n)
}

// expressionStatement takes a string that stands alone as documentation.
func expressionStatement(n *syntax.Node) *model.Expr {
	if n.First() != n.Last() {
		return lower.Other(n)
	}
	e := lower.Maybe(n.First())
	switch {
	case e != nil && isString(n.First()):
		e.Flags |= model.Prose
	case e.Is(model.Call) && e.X.Is(model.Member) && e.X.X.Is(model.Name) && len(e.Args) > 0:
		return growth(e)
	}
	return e
}

// growth reads names.extend(…) and params.update(…) as giving the variable a longer value.
func growth(call *model.Expr) *model.Expr {
	variable := call.X.X
	grown := &model.Expr{Span: call.Span, Args: []*model.Expr{lang.Spread(variable.Span, variable)}}
	switch first := call.Args[0]; {
	case call.X.Name == "extend":
		grown.Kind = model.List
	case call.X.Name == "update" && (first.Is(model.Map) || first.Key != nil):
		grown.Kind = model.Map
	default:
		return call
	}
	for _, arg := range call.Args {
		if isPositional(arg) {
			arg = lang.Spread(arg.Span, arg)
		}
		grown.Args = append(grown.Args, arg)
	}
	return model.NewAssign(call.Span, model.InFunction, model.NewName(variable.Span, variable.Name), grown)
}

func assignment(n *syntax.Node) *model.Expr {
	e := assign(n, model.InFunction, n.Field("left"), lower.Maybe(n.Field("right")))
	if e.Kind == model.Assign {
		e.X.Type = lowerType(n.Field("type"))
	}
	return e
}

// assign gives value, which may be nil, to a name, a member or a pattern.
func assign(n *syntax.Node, scope model.Scope, target *syntax.Node, value *model.Expr) *model.Expr {
	switch target.Kind() {
	case "pattern_list", "tuple_pattern", "list_pattern", "tuple":
		return lang.Unpack(n, slices.Collect(target.Named()), value, func(part *syntax.Node, value *model.Expr) *model.Expr {
			return assign(part, scope, part, value)
		})
	case "list_splat_pattern":
		target = target.First()
	}
	return model.NewAssign(n.Span, scope, lower.Value(n, target), value)
}

func augmented(n *syntax.Node) *model.Expr {
	target, value := n.Field("left"), n.Field("right")
	operator := strings.TrimSuffix(n.Field("operator").Kind(), "=")
	switch {
	case target.Kind() != "identifier":
	case operator == "+" && value.Kind() == "list":
		return assign(n, model.InFunction, target, longerList(n, target, value))
	case operator == "%":
		return assign(n, model.InFunction, target, percentFormat(n, target, value))
	}
	return lower.Compound(n, target, operator, value, "+", model.InFunction)
}

func loopVariables(n *syntax.Node, scope model.Scope) *model.Expr {
	return assign(n, scope, n.Field("left"), lang.Element(lower.Value(n, n.Field("right"))))
}

// tryStatement is a choice between the body, with its else, and each handler.
func tryStatement(n *syntax.Node) *model.Expr {
	body := lang.New(model.Block, n, lower.Maybe(n.Field("body")), lower.Maybe(n.Child("else_clause")))
	branch := lang.New(model.Branch, n, body)
	branch.Flags = model.Exhaustive
	for clause := range n.Named() {
		if strings.HasPrefix(clause.Kind(), "except") {
			branch.Args = append(branch.Args, lower.As(model.Block, clause))
		}
	}
	return lang.New(model.Unknown, n, branch, lower.Maybe(n.Child("finally_clause")))
}
