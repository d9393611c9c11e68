package python

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
	"urlls/core/percent"
)

// lowerType gives an annotation as the model knows types, or nil. A type that allows None has the span of
// the whole annotation, which is how a fix tells it from one that does not.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "type", "parenthesized_expression":
		return lowerType(n.First())
	case "identifier", "attribute":
		return lower(n)
	case "binary_operator", "union_type":
		return optional(n, n.First(), n.Last())
	case "generic_type":
		arguments := n.Child("type_parameter")
		return generic(n, n.First().Text(), arguments.First(), arguments.Last())
	case "subscript":
		return generic(n, n.Field("value").Field("attribute").Text(), n.Field("subscript"), n.Last())
	}
	return nil
}

func generic(n *syntax.Node, name string, first, last *syntax.Node) *model.Expr {
	switch strings.ToLower(name) {
	case "optional":
		return optional(n, first, nil)
	case "union":
		return optional(n, first, last)
	case "annotated", "final", "classvar", "mapped":
		return lowerType(first)
	case "list", "set", "sequence", "iterable", "tuple":
		return lang.New(model.List, n, lowerType(first))
	case "literal":
		if isWord(first) && isWord(last) {
			return lang.New(model.Number, n)
		}
	}
	return nil
}

func isWord(literal *syntax.Node) bool {
	word := strings.Trim(literal.Text(), `"'`)
	return percent.IsUnreserved(word)
}

// optional is the type of a union of a with b, where one of them is None or b is absent.
func optional(n, a, b *syntax.Node) *model.Expr {
	if a.Text() == "None" {
		a, b = b, a
	}
	typ := lowerType(a)
	if typ == nil || b != nil && b.Text() != "None" {
		return nil
	}
	typ.Span = n.Span
	return typ
}
