package golang

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func (l *lowerer) statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "block":
		return l.As(model.Block, n)
	case "expression_statement":
		if strings.HasPrefix(n.Text(), "panic(") {
			return l.As(model.Exit, n)
		}
		return l.Maybe(n.First())
	case "short_var_declaration":
		return l.assign(n, model.InBlock, named(n.Field("left")), n.Field("right"))
	case "assignment_statement":
		if n.Field("operator").Kind() == "=" {
			return l.assign(n, model.Existing, named(n.Field("left")), n.Field("right"))
		}
		return typed.Assignment(l.Lower, n, n.Field("left").First(), n.Field("right").First())
	case "var_spec", "const_spec":
		return l.declaration(n)
	case "type_spec", "type_alias":
		return typeDeclaration(n)
	case "return_statement":
		return lang.New(model.Return, n, l.All(n.First())...)
	case "continue_statement":
		return lang.New(model.Exit, n)
	case "if_statement":
		return l.after(n, typed.If(l.Lower, model.Branch, n))
	case "for_statement":
		return l.loop(n)
	case "expression_switch_statement", "type_switch_statement", "select_statement":
		return l.after(n, l.cases(n))
	}
	return l.Other(n)
}

func named(n *syntax.Node) []*syntax.Node { return slices.Collect(n.Named()) }

// after runs a statement's initializer, if it has one, and then the rest of it.
func (l *lowerer) after(n *syntax.Node, rest *model.Expr) *model.Expr {
	if first := n.Field("initializer"); first != nil {
		return lang.New(model.Block, n, l.Lower(first), rest)
	}
	return rest
}

// assign gives each target its value. The result holds one Assign for each, in order, after any other.
func (l *lowerer) assign(n *syntax.Node, scope model.Scope, targets []*syntax.Node, written *syntax.Node) *model.Expr {
	all, values := lang.New(model.Unknown, n), l.All(written)
	if len(targets) == 3 && len(values) == 1 && model.NameOf(values[0]) == "Cut" {
		return lang.Unpack(n, targets, values[0], func(target *syntax.Node, part *model.Expr) *model.Expr {
			return model.NewAssign(n.Span, scope, l.Value(n, target), part)
		})
	}
	for i, target := range targets {
		var value *model.Expr
		if i < len(values) {
			value = values[i] // of several results, the first is the value and the others tell how it went
		}
		all.Args = append(all.Args, model.NewAssign(n.Span, scope, l.Value(n, target), value))
	}
	return all
}

func (l *lowerer) declaration(n *syntax.Node) *model.Expr {
	all := l.assign(n, model.InBlock, namesIn(n), n.Field("value"))
	for _, assign := range all.Args {
		assign.X.Type = lowerType(n.Field("type"))
		zero := zeroValue(n, n.Field("type"))
		if n.Kind() == "const_spec" {
			assign.Flags, zero = model.Constant, lang.New(model.Number, n) // iota goes on
		}
		if len(assign.Args) == 0 && zero != nil {
			assign.Args = []*model.Expr{zero}
		}
	}
	return all
}

// namesIn lists the names that a declaration of variables, fields or parameters declares.
func namesIn(n *syntax.Node) []*syntax.Node {
	return slices.DeleteFunc(named(n), func(child *syntax.Node) bool { return child.FieldName() != "name" })
}

func (l *lowerer) loop(n *syntax.Node) *model.Expr {
	clause := n.Child("range_clause")
	if clause == nil {
		return lang.Loop(n, l.As(model.Unknown, n))
	}
	list, targets := l.Value(clause, clause.Field("right")), named(clause.Field("left"))
	var head []*model.Expr
	switch len(targets) {
	case 0:
		head = append(head, list)
	case 1:
		head = append(head, typed.Declare(clause, l.Value(n, targets[0]), typed.Opaque(list)))
	default:
		head = append(head, typed.Declare(clause, l.Value(n, targets[1]), lang.Element(list)), typed.Declare(clause, l.Value(n, targets[0]), nil))
	}
	return lang.Loop(n, l.Maybe(n.Field("body")), head...)
}

// cases lowers a switch or a select.
func (l *lowerer) cases(n *syntax.Node) *model.Expr {
	branch := lang.New(model.Branch, n)
	branch.X = l.Maybe(n.Field("value"))
	for arm := range n.Named() {
		if !strings.HasSuffix(arm.Kind(), "_case") {
			continue
		}
		if arm.Kind() == "default_case" {
			branch.Flags = model.Exhaustive
		}
		branch.Args = append(branch.Args, l.arm(arm, n.Field("alias").First()))
	}
	return branch
}

// arm lowers one case. alias is the variable that a type switch gives the case's type, or nil.
func (l *lowerer) arm(n, alias *syntax.Node) *model.Expr {
	block := lang.New(model.Block, n)
	if alias != nil {
		name := typed.Named(alias, lowerType(n.Field("type")))
		name.Start, name.End = n.Start, n.Start
		block.Args = append(block.Args, typed.Declare(alias, name, nil))
	}
	for child := range n.Named() {
		if child.FieldName() == "value" {
			for _, label := range l.All(child) {
				block.Args = append(block.Args, typed.Case(label))
			}
		} else if e := l.Lower(child); e != nil {
			block.Args = append(block.Args, e)
		}
	}
	return block
}
