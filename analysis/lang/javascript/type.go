package javascript

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
	"urlls/core/percent"
)

// lowerType gives a TypeScript type as the model knows types, or nil.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "type_annotation", "parenthesized_type", "readonly_type":
		return lowerType(n.First())
	case "predefined_type", "type_identifier":
		return lang.Leaf(model.Name, n)
	case "literal_type":
		word := strings.Trim(n.Text(), `"'`)
		if word == "null" || word == "undefined" {
			return lang.Leaf(model.Null, n)
		}
		if percent.IsUnreserved(word) {
			return lang.New(model.Number, n)
		}
	case "union_type":
		return union(lowerType(n.First()), lowerType(n.Last()))
	case "array_type":
		return lang.New(model.List, n, lowerType(n.First()))
	case "generic_type":
		if name := n.Field("name").Text(); name == "Promise" || name == "Readonly" || name == "Partial" {
			return lowerType(n.Field("type_arguments").First())
		}
	case "object_type", "interface_body":
		fields := lang.New(model.Map, n)
		for field := range n.Named() {
			if typ := lowerType(field.Field("type")); typ != nil {
				fields.Args = append(fields.Args, keyed(field.Field("name"), typ))
			}
		}
		return fields
	}
	return nil
}

// union is the side that could hold the most.
func union(a, b *model.Expr) *model.Expr {
	switch {
	case a == nil || b == nil:
		return nil
	case a.Kind == model.Null || isPlain(a) && b.Kind != model.Null:
		return b
	case b.Kind == model.Null || isPlain(b):
		return a
	}
	return nil
}

func isPlain(typ *model.Expr) bool {
	return typ.Kind == model.Number || typ.Name == "number" || typ.Name == "boolean"
}
