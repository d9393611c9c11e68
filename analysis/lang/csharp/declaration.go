package csharp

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
	case "using_directive":
		return using(n)
	case "namespace_declaration":
		return lang.New(model.Unknown, n, lower.All(n.Field("body"))...)
	case "file_scoped_namespace_declaration":
		return lang.New(model.Unknown, n)
	case "class_declaration", "struct_declaration", "record_declaration", "interface_declaration":
		return typed.DefineNamed(n, class(n))
	case "enum_declaration":
		return typed.Enumeration(n, nil)
	case "field_declaration":
		return variables(n.Child("variable_declaration"), typed.Field)
	case "property_declaration":
		return property(n)
	case "method_declaration":
		return typed.DefineMethod(n, function(n))
	case "accessor_declaration":
		if n.Field("body") == nil {
			return nil
		}
		return function(n)
	case "constructor_declaration", "destructor_declaration", "operator_declaration", "conversion_operator_declaration":
		return function(n)
	case "attribute_list", "global_attribute", "delegate_declaration", "type_argument_list":
		return nil
	}
	return lower.Other(n)
}

func class(n *syntax.Node) *model.Expr {
	class := lang.New(model.Class, n)
	for _, param := range parameters(n.Child("parameter_list")) {
		param.Name = model.This(param.Name)
		class.Args = append(class.Args, model.NewAssign(param.Span, model.InBlock, param, nil))
	}
	class.Args = append(class.Args, lower.All(n.Child("base_list"))...)
	class.Args = append(class.Args, lower.All(n.Field("body"))...)
	return class
}

// variables lowers a declaration of locals or fields; named is typed.Named or typed.Field.
func variables(n *syntax.Node, named func(*syntax.Node, *model.Expr) *model.Expr) *model.Expr {
	if n == nil {
		return nil
	}
	all, typ := lang.New(model.Unknown, n), n.Field("type")
	for declarator := range n.Named() {
		name := declarator.Field("name")
		switch {
		case declarator == typ:
		case name == nil:
			all.Args = append(all.Args, lower.Value(n, declarator))
		case declarator.Last() == name:
			all.Args = append(all.Args, typed.Declare(declarator, named(name, declaredType(name, typ)), nil))
		default:
			all.Args = append(all.Args, typed.Declare(declarator, named(name, declaredType(name, typ)), valueOf(declarator.Last(), typ)))
		}
	}
	return all
}

// valueOf lowers the value of something that is declared, from whose type new() takes its own.
func valueOf(n, typ *syntax.Node) *model.Expr {
	if n.Kind() == "implicit_object_creation_expression" {
		return creation(n, typ)
	}
	return lower.Maybe(n)
}

func property(n *syntax.Node) *model.Expr {
	name, typ := n.Field("name"), n.Field("type")
	if name == nil {
		return lower.Other(n)
	}
	field := typed.Field(name, boundType(n, declaredType(name, typ)))
	if n.Field("value").Kind() == "arrow_expression_clause" {
		getter := lang.Function(n, name.Text(), func() ([]*model.Expr, *model.Expr) { return nil, typed.Body(lower, n.Field("value")) })
		getter.Flags, getter.Func.Result = model.Getter, field.Type
		return typed.Define(n, field, getter)
	}
	value := valueOf(n.Field("value"), typ)
	if value != nil && strings.Contains(n.Field("accessors").Text(), "set;") && value.Is(model.Literal) && value.Text.Value == "" {
		value = nil // only there to rule out null
	}
	return lang.New(model.Unknown, n, typed.Declare(n, field, value), lower.Maybe(n.Field("accessors")))
}

const (
	testMarks    model.Vocabulary = "Fact Theory Test TestCase TestMethod DataTestMethod"
	requestMarks model.Vocabulary = "FromQuery FromRoute FromForm FromUri BindProperty SupplyParameterFromQuery"
	handlerMarks model.Vocabulary = "HttpGet HttpPost HttpPut HttpPatch HttpDelete"
)

// isMarked reports whether a declaration has one of some attributes.
func isMarked(n *syntax.Node, marks model.Vocabulary) bool {
	for list := range n.Named() {
		if list.Kind() != "attribute_list" {
			break
		}
		for attribute := range list.Named() {
			if marks.Has(attribute.Field("name").Text()) {
				return true
			}
		}
	}
	return false
}

// boundType is typ, unless n declares a string that ASP.NET fills from the request.
func boundType(n *syntax.Node, typ *model.Expr) *model.Expr {
	if isMarked(n, requestMarks) {
		return fromRequest(typ)
	}
	return typ
}

func fromRequest(typ *model.Expr) *model.Expr {
	if strings.EqualFold(model.NameOf(typ), "string") {
		return lang.Imported(typ.Span, typed.Parameter)
	}
	return typ
}

func function(n *syntax.Node) *model.Expr {
	fn := lang.Function(n, n.Field("name").Text(), func() ([]*model.Expr, *model.Expr) {
		params := parameters(n.Field("parameters"))
		if isMarked(n, handlerMarks) && !strings.Contains(n.Field("parameters").Text(), "[From") {
			for _, param := range params {
				param.Type = fromRequest(param.Type)
			}
		}
		body := typed.Body(lower, cmp.Or(n.Field("body"), n.Child("block")))
		if first := n.Child("constructor_initializer"); first != nil {
			body = lang.New(model.Block, n, lower(first), body)
		}
		return params, body
	})
	fn.Func.Result = lowerType(cmp.Or(n.Field("returns"), n.Field("type")))
	if isMarked(n, testMarks) {
		fn.Flags = model.TestCode
	}
	return fn
}

func parameters(list *syntax.Node) (params []*model.Expr) {
	if list.Kind() == "implicit_parameter" {
		return []*model.Expr{typed.Named(list, nil)}
	}
	for param := range list.Named() {
		if name := param.Field("name"); param.Kind() == "parameter" && name != nil {
			params = append(params, typed.Named(name, boundType(param, declaredType(name, param.Field("type")))))
		} else if param.FieldName() == "name" { // a params array
			params = append(params, typed.Named(param, lowerType(list.Field("type"))))
		}
	}
	return params
}

// declaredType is the type of name. One that is spelled like it, as in "Uri Uri", must not be looked up.
func declaredType(name, typ *syntax.Node) *model.Expr {
	lowered := lowerType(typ)
	if lowered.Is(model.Name) && lowered.Name == name.Text() {
		lowered.Kind = model.Import
	}
	return lowered
}

const listTypes model.Vocabulary = "List IList IReadOnlyList IEnumerable ICollection IReadOnlyCollection HashSet"

// lowerType gives a type as the model knows types, or nil.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "predefined_type", "identifier":
		return lower(n)
	case "qualified_name":
		if isLibrary(n.Field("qualifier").Text()) && n.Field("name").Kind() == "identifier" {
			return lang.Imported(n.Span, n.Field("name").Text())
		}
		return lowerType(n.Field("name"))
	case "nullable_type", "ref_type":
		return lowerType(n.Field("type"))
	case "array_type":
		return lang.New(model.List, n, lowerType(n.Field("type")))
	case "generic_name":
		switch name := simpleName(n); {
		case listTypes.Has(name):
			return lang.New(model.List, n, lowerType(n.Last().First()))
		case name == "Task", name == "ValueTask", name == "Nullable":
			return lowerType(n.Last().First())
		}
		return lowerType(n.First())
	}
	return nil
}
