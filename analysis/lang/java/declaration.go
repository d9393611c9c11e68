package java

import (
	"cmp"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func declaration(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "package_declaration":
		return &model.Expr{Span: n.Span, Name: packageMark}
	case "import_declaration":
		return importDeclaration(n)
	case "class_declaration", "interface_declaration", "record_declaration":
		return typed.DefineNamed(n, class(n))
	case "enum_declaration":
		return typed.Enumeration(n, class(n))
	case "field_declaration", "constant_declaration":
		return variables(n, typed.Field)
	case "method_declaration":
		return typed.DefineMethod(n, function(n))
	case "constructor_declaration", "compact_constructor_declaration":
		return function(n)
	case "modifiers", "annotation", "marker_annotation", "annotation_type_declaration", "module_declaration", "type_arguments":
		return nil
	}
	return lower.Other(n)
}

func class(n *syntax.Node) *model.Expr {
	class := lang.New(model.Class, n)
	for component := range n.Field("parameters").Named() {
		class.Args = append(class.Args, variable(component, component, typed.Field))
	}
	class.Args = append(class.Args, lower.All(n.Field("body"))...)
	return class
}

// namer is typed.Named or typed.Field.
type namer func(name *syntax.Node, typ *model.Expr) *model.Expr

func variables(n *syntax.Node, named namer) *model.Expr {
	all := lang.New(model.Unknown, n)
	for child := range n.Named() {
		if child.Kind() == "variable_declarator" {
			all.Args = append(all.Args, variable(n, child, named))
		}
	}
	return all
}

func variable(declaration, declarator *syntax.Node, named namer) *model.Expr {
	name := named(cmp.Or(declarator.Field("name"), declarator), lowerType(declaration.Field("type")))
	assign := typed.Declare(declarator, name, lower.Maybe(declarator.Field("value")))
	if len(assign.Args) > 0 && declaration.Child("modifiers").Child("final") != nil {
		assign.Flags = model.Constant
	}
	return assign
}

const (
	testMarks    model.Vocabulary = "Test ParameterizedTest RepeatedTest"
	requestMarks model.Vocabulary = "RequestParam PathVariable QueryParam PathParam FormParam QueryValue RestQuery RestPath"
)

// isMarked reports whether a declaration has one of some annotations.
func isMarked(n *syntax.Node, marks model.Vocabulary) bool {
	for annotation := range n.Child("modifiers").Named() {
		if name := annotation.Field("name").Text(); marks.Has(name[strings.LastIndexByte(name, '.')+1:]) {
			return true
		}
	}
	return false
}

func function(n *syntax.Node) *model.Expr {
	fn := lang.Function(n, n.Field("name").Text(), func() (params []*model.Expr, body *model.Expr) {
		list := n.Field("parameters")
		if list.Kind() == "identifier" {
			params = append(params, parameter(list))
		}
		for param := range list.Named() {
			params = append(params, parameter(param))
		}
		return params, typed.Body(lower, n.Field("body"))
	})
	fn.Func.Result = lowerType(n.Field("type"))
	if isMarked(n, testMarks) {
		fn.Flags = model.TestCode
	}
	return fn
}

func parameter(n *syntax.Node) *model.Expr {
	if rest := n.Child("variable_declarator"); rest != nil {
		return typed.Named(rest, lang.New(model.List, n, lowerType(n.Child("type_identifier"))))
	}
	typ := lowerType(n.Field("type"))
	if model.NameOf(typ) == "String" && isMarked(n, requestMarks) {
		typ = lang.Imported(typ.Span, typed.Parameter)
	}
	return typed.Named(cmp.Or(n.Field("name"), n), typ)
}

const listTypes model.Vocabulary = "List ArrayList LinkedList Set HashSet LinkedHashSet TreeSet Collection Iterable"

// lowerType gives a type as the model knows types, or nil.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "integral_type", "floating_point_type", "boolean_type":
		return lang.Imported(n.Span, n.Text())
	case "type_identifier":
		if n.Text() != "var" {
			return lang.Leaf(model.Name, n)
		}
	case "scoped_type_identifier":
		if name, ok := libraryName(n.Text()); ok {
			return lang.Imported(n.Span, name)
		}
		return lang.Member(n, lang.Lower(lowerType).Value(n, n.First()), n.Last().Text())
	case "annotated_type":
		return lowerType(n.Last())
	case "array_type":
		return lang.New(model.List, n, lowerType(n.Field("element")))
	case "generic_type":
		if listTypes.Has(model.NameOf(lowerType(n.First()))) {
			return lang.New(model.List, n, lowerType(n.Last().First()))
		}
		return lowerType(n.First())
	}
	return nil
}
