package rust

import (
	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

const (
	// transparent types stand for the one that they hold.
	transparent model.Vocabulary = "Option Result Box Rc Arc Cow AsRef Into " + extractors
	listTypes   model.Vocabulary = "Vec VecDeque HashSet BTreeSet"
)

// lowerType gives a type as the model knows types, or nil.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "primitive_type":
		return lang.Imported(n.Span, n.Text())
	case "type_identifier", "scoped_type_identifier":
		return path(n.Span, segments(n))
	case "reference_type":
		typ := lowerType(n.Field("type"))
		if typ != nil {
			typ.Span = n.Span
		}
		return typ
	case "abstract_type":
		return lowerType(n.Field("trait"))
	case "array_type":
		if element := n.Field("element"); element.Text() != "u8" {
			return lang.New(model.List, n, lowerType(element))
		}
	case "generic_type":
		return genericType(n)
	}
	return nil
}

func genericType(n *syntax.Node) *model.Expr {
	var held *syntax.Node
	for argument := range n.Field("type_arguments").Named() {
		if held == nil && argument.Kind() != "lifetime" {
			held = argument
		}
	}
	switch name := lastSegment(n); {
	case transparent.Has(name):
		return lowerType(held)
	case listTypes.Has(name) && held.Text() != "u8":
		return lang.New(model.List, n, lowerType(held))
	}
	return lowerType(n.Field("type"))
}

func lastSegment(n *syntax.Node) string {
	names := segments(n)
	return names[len(names)-1]
}

// structType gives the types of a struct's fields. One that only wraps a number prints as that.
func structType(n *syntax.Node) *model.Expr {
	fields, body := lang.New(model.Map, n), n.Field("body")
	if only := body.Field("type"); only.Kind() == "primitive_type" && only == body.Last() {
		return lowerType(only)
	}
	for field := range body.Named() {
		if typ := lowerType(field.Field("type")); typ != nil && field.Kind() == "field_declaration" {
			fields.Args = append(fields.Args, typed.Keyed(field.Field("name"), typ))
		}
	}
	return fields
}
