package golang

import (
	"cmp"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// topLevel lowers a file. Go writes methods apart from their type, so each run of methods on one type
// becomes a Class, which follows the rest of the file.
func topLevel(root *syntax.Node) *model.Expr {
	file, l := lang.New(model.Block, root), newLowerer("")
	var methods []*syntax.Node
	for n := range root.Named() {
		var e *model.Expr
		switch n.Kind() {
		case "package_clause":
			e = packageClause(n)
		case "import_declaration":
			e = importDeclaration(n)
		case "method_declaration":
			methods = append(methods, n)
		case "function_declaration":
			e = typed.DefineNamed(n, l.function(n))
		default:
			e = l.Lower(n)
		}
		if e != nil {
			file.Args = append(file.Args, e)
		}
	}
	file.Args = append(file.Args, classes(methods, declaredTypes(file))...)
	return file
}

// declaredTypes gives the types that the top level declares, by name. A string type of which it has
// constants is an enumeration, and becomes plain.
func declaredTypes(file *model.Expr) map[string]*model.Expr {
	types, enumerated := map[string]*model.Expr{}, map[string]bool{}
	var visit func(*model.Expr)
	visit = func(e *model.Expr) {
		switch {
		case e.Is(model.Unknown):
			for _, part := range e.Args {
				visit(part)
			}
		case !e.Is(model.Assign) || !e.Has(model.Constant):
		case e.X.Type.Is(model.Name):
			enumerated[e.X.Type.Name] = true
		default:
			types[e.X.Name] = e.Arg(0)
		}
	}
	for _, e := range file.Args {
		visit(e)
	}
	for name := range enumerated {
		if typ := types[name]; typ.Is(model.Unknown) {
			typ.Kind = model.Number
		}
	}
	return types
}

func classes(methods []*syntax.Node, types map[string]*model.Expr) (all []*model.Expr) {
	var class *model.Expr
	owner := ""
	for _, n := range methods {
		receiver := n.Field("receiver").First()
		if typ := model.NameOf(lowerType(receiver.Field("type"))); class == nil || typ != owner {
			class, owner = typed.Methods(n.Span, types[typ]), typ
			all = append(all, class)
		}
		method := newLowerer(receiver.Field("name").Text()).function(n)
		class.End, class.Args = n.End, append(class.Args, typed.DefineMethod(n, method))
	}
	return all
}

func (l *lowerer) function(n *syntax.Node) *model.Expr {
	fn := lang.Function(n, n.Field("name").Text(), func() ([]*model.Expr, *model.Expr) {
		body := lang.New(model.Block, cmp.Or(n.Field("body"), n))
		for _, list := range []*syntax.Node{n.Field("receiver"), n.Field("result")} {
			for _, name := range parameters(list) {
				body.Args = append(body.Args, typed.Declare(list, name, nil))
			}
		}
		body.Args = append(body.Args, l.All(n.Field("body"))...)
		return parameters(n.Field("parameters")), body
	})
	result := n.Field("result")
	if result.Kind() == "parameter_list" {
		result = result.First().Field("type")
	}
	fn.Func.Result = lowerType(result)
	return fn
}

func parameters(list *syntax.Node) (params []*model.Expr) {
	if list.Kind() != "parameter_list" {
		return nil
	}
	for group := range list.Named() {
		typ := lowerType(group.Field("type"))
		if group.Kind() == "variadic_parameter_declaration" {
			typ = lang.New(model.List, group, typ)
		}
		for _, name := range namesIn(group) {
			params = append(params, typed.Named(name, typ))
		}
	}
	return params
}

func typeDeclaration(n *syntax.Node) *model.Expr {
	name, typ := n.Field("name"), lowerType(n.Field("type"))
	if name == nil {
		return nil
	}
	// A type that is defined as a string is not one to a function that takes strings.
	if typ == nil || n.Kind() == "type_spec" && typ.Name == "string" {
		typ = lang.New(model.Unknown, n)
	}
	return typed.Define(n, typed.Named(name, nil), typ)
}

// lowerType gives a type as the model knows types, or nil. A pointer is what it points to.
func lowerType(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "type_identifier", "identifier":
		return lang.Leaf(model.Name, n)
	case "qualified_type", "selector_expression":
		return lang.Member(n, lang.Leaf(model.Name, cmp.Or(n.First(), n)), n.Last().Text())
	case "pointer_type", "parenthesized_type", "generic_type":
		return lowerType(n.First())
	case "slice_type", "array_type", "implicit_length_array_type", "map_type":
		if element := n.Last(); element.Text() != "byte" {
			return lang.New(model.List, n, lowerType(element))
		}
	case "struct_type":
		return structType(n)
	}
	return nil
}

func structType(n *syntax.Node) *model.Expr {
	fields := lang.New(model.Map, n)
	for group := range n.First().Named() {
		for _, name := range namesIn(group) {
			if typ := lowerType(group.Field("type")); typ != nil {
				fields.Args = append(fields.Args, typed.Keyed(name, typ))
			}
		}
	}
	return fields
}
