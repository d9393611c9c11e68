package lang

import (
	"slices"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Lower turns a node into an expression, or into nil if it holds nothing that matters. Its methods
// lower the forms that most languages have in common.
type Lower func(*syntax.Node) *model.Expr

// Maybe lowers a node that may be absent.
func (lower Lower) Maybe(n *syntax.Node) *model.Expr {
	if n == nil {
		return nil
	}
	return lower(n)
}

// Value lowers a child of parent that must be there; half-typed code gets an Unknown in its place.
func (lower Lower) Value(parent, n *syntax.Node) *model.Expr {
	if n == nil {
		return &model.Expr{Span: source.At(parent.End)}
	}
	if e := lower(n); e != nil {
		return e
	}
	return &model.Expr{Span: n.Span}
}

// All lowers the named children of n.
func (lower Lower) All(n *syntax.Node) []*model.Expr {
	all := make([]*model.Expr, 0, 16) // on the stack
	for child := range n.Named() {
		if e := lower(child); e != nil {
			all = append(all, e)
		}
	}
	return append([]*model.Expr(nil), all...)
}

// As makes an expression of a kind from all the named children of n.
func (lower Lower) As(kind model.Kind, n *syntax.Node) *model.Expr {
	return &model.Expr{Kind: kind, Span: n.Span, Args: lower.All(n)}
}

// Other lowers a node that has no meaning of its own, so that the code within it is still seen.
func (lower Lower) Other(n *syntax.Node) *model.Expr {
	if args := lower.All(n); len(args) > 0 {
		return &model.Expr{Span: n.Span, Args: args}
	}
	return nil
}

// Around lowers n, which has the value of inner, as an await or a cast does. Unlike parentheses, it
// must stay inside any call that a fix wraps around the value.
func (lower Lower) Around(n, inner *syntax.Node) *model.Expr {
	return New(model.Block, n, lower.Value(n, inner))
}

// New makes an expression at n out of those of args that are not nil.
func New(kind model.Kind, n *syntax.Node, args ...*model.Expr) *model.Expr {
	e := &model.Expr{Kind: kind, Span: n.Span}
	e.Args = slices.DeleteFunc(append(e.Args, args...), func(arg *model.Expr) bool { return arg == nil })
	return e
}

// Leaf makes a Name, Number or Null that is called by its source.
func Leaf(kind model.Kind, n *syntax.Node) *model.Expr {
	return &model.Expr{Kind: kind, Span: n.Span, Name: n.Text()}
}

// Member makes object.name.
func Member(n *syntax.Node, object *model.Expr, name string) *model.Expr {
	return &model.Expr{Kind: model.Member, Span: n.Span, X: object, Name: name}
}

// Element makes any one element of list, as a loop's variable takes it.
func Element(list *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Index, Span: list.Span, X: list}
}

// Binary lowers an operator. concat is the one that joins strings.
func (lower Lower) Binary(n, left *syntax.Node, operator string, right *syntax.Node, concat string) *model.Expr {
	a, b := lower.Value(n, left), lower.Value(n, right)
	switch operator {
	case concat:
		return model.NewConcat(n.Span, a, b)
	case "==", "===", "!=", "!==", "<>":
		return New(model.Compare, n, a, b)
	case "||", "??", "or", "?:":
		return New(model.Choice, n, a, b)
	case "&&", "and":
		choice := New(model.Choice, n, b)
		choice.X = a
		return choice
	}
	return New(model.Number, n, a, b)
}

// maxRepeated keeps the target of x += y, which is lowered twice, from doubling at each level of nesting.
const maxRepeated = 64

// Compound lowers target OP= value, given the operator without its "=".
func (lower Lower) Compound(n, target *syntax.Node, operator string, value *syntax.Node, concat string, scope model.Scope) *model.Expr {
	if target == nil || target.Len() > maxRepeated {
		return lower.Other(n)
	}
	result := lower.Binary(n, target, operator, value, concat)
	return model.NewAssign(n.Span, scope, lower.Value(n, target), result)
}

// Conditional lowers an if statement as a Branch, or a ternary as a Choice. otherwise may be nil.
func (lower Lower) Conditional(kind model.Kind, n, condition, then, otherwise *syntax.Node) *model.Expr {
	e := New(kind, n, lower.Value(n, then))
	e.X = lower.Maybe(condition)
	if otherwise != nil {
		e.Args, e.Flags = append(e.Args, lower.Value(n, otherwise)), model.Exhaustive
	}
	return e
}

// Loop makes a scope that runs head, then perhaps body.
func Loop(n *syntax.Node, body *model.Expr, head ...*model.Expr) *model.Expr {
	return New(model.Block, n, append(head, New(model.Branch, n, body))...)
}

// Function makes a function whose parameters and body are lowered on demand.
func Function(n *syntax.Node, name string, lower func() ([]*model.Expr, *model.Expr)) *model.Expr {
	return &model.Expr{Kind: model.Function, Span: n.Span, Func: &model.Func{Name: name, Lower: lower}}
}
