package typed

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// These forms have the same fields in the grammars of all the languages.

// Operation lowers a binary operator.
func Operation(lower lang.Lower, n *syntax.Node) *model.Expr {
	operator := n.Field("operator").Kind()
	if operator == "||" || operator == "&&" {
		operator = "" // they give a boolean, not one of their operands
	}
	return lower.Binary(n, n.Field("left"), operator, n.Field("right"), "+")
}

// Assignment lowers target = value or target OP= value.
func Assignment(lower lang.Lower, n, target, value *syntax.Node) *model.Expr {
	if operator := strings.TrimSuffix(n.Field("operator").Kind(), "="); operator != "" {
		return lower.Compound(n, target, operator, value, "+", model.Existing)
	}
	return model.NewAssign(n.Span, model.Existing, lower.Value(n, target), lower.Value(n, value))
}

// If lowers an if statement as a Branch, or a ternary as a Choice.
func If(lower lang.Lower, kind model.Kind, n *syntax.Node) *model.Expr {
	return lower.Conditional(kind, n, n.Field("condition"), n.Field("consequence"), n.Field("alternative"))
}

// Computation lowers an operator that gives a number or a boolean, such as -1 or !ok.
func Computation(lower lang.Lower, n *syntax.Node) *model.Expr {
	number := lower.As(model.Number, n)
	number.Name = n.Text()
	return number
}

// Character lowers a character literal, with the escapes of style, as text that no fix may edit.
func Character(n *syntax.Node, style literal.Style) *model.Expr {
	style.Quote = nil
	return style.Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, strings.IndexByte(n.Text(), '\'')+1, "'"))
}

// Body lowers the body of a function, which is a block or else the expression that it returns.
func Body(lower lang.Lower, n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "":
		return nil
	case "block", "constructor_body":
		return lower.As(model.Block, n)
	}
	return lang.New(model.Return, n, lower(n))
}

// Cast lowers n, which gives the value in inner another type.
func Cast(lower lang.Lower, n, inner *syntax.Node, typ *model.Expr) *model.Expr {
	cast := lower.Around(n, inner)
	cast.Type = typ
	return cast
}

// Construct lowers the creation of an object as a call of its type, which lowerType gives anew each time.
func Construct(n, typ *syntax.Node, lowerType lang.Lower, args []*model.Expr) *model.Expr {
	call := Call(n.Span, lowerType.Value(n, typ), args...)
	call.Type = lowerType(typ)
	if name := model.NameOf(call.X); name == "StringBuilder" || name == "StringBuffer" {
		if len(args) == 0 || args[0].Is(model.Number) {
			return EmptyText(n)
		}
	}
	return call
}

// Enumeration declares a type whose values print as plain words. members may be nil.
func Enumeration(n *syntax.Node, members *model.Expr) *model.Expr {
	return DefineNamed(n, lang.New(model.Number, n, members))
}

// DefineNamed binds the name of the declaration n to value.
func DefineNamed(n *syntax.Node, value *model.Expr) *model.Expr {
	if name := n.Field("name"); name != nil {
		return Define(n, Named(name, nil), value)
	}
	return value
}

// DefineMethod is like DefineNamed for a member of the enclosing type.
func DefineMethod(n *syntax.Node, function *model.Expr) *model.Expr {
	if name := n.Field("name"); name != nil {
		return Define(n, Field(name, nil), function)
	}
	return function
}

// Range lowers n, which is whole[bounds] with bounds such as a..b, a.. or ..b.
func Range(lower lang.Lower, n *syntax.Node, whole *model.Expr, bounds *syntax.Node) *model.Expr {
	var from, to *model.Expr
	for bound := range bounds.Named() {
		if bound.Start == bounds.Start {
			from = lower(bound)
		} else {
			to = lower(bound)
		}
	}
	return Slice(n.Span, whole, from, to)
}
