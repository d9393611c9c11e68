package rust

import (
	"cmp"
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// items lowers a file, a module or a block. An attribute stands beside the item that it marks, and an
// impl beside the struct whose fields it uses.
func items(n *syntax.Node) *model.Expr {
	all, isTest := lang.New(model.Block, n), false
	var structs map[string]*model.Expr
	for child := range n.Named() {
		var e *model.Expr
		switch child.Kind() {
		case "attribute_item":
			isTest = isTest || marksTest(child)
			continue
		case "inner_attribute_item":
			if marksTest(child) {
				all.Flags = model.TestCode
			}
		case "impl_item", "trait_item":
			e = typed.Methods(child.Span, structs[model.NameOf(lowerType(child.Field("type")))])
			if body := child.Field("body"); body != nil {
				e.Args = append(e.Args, asMembers(items(body).Args)...)
			}
		default:
			e = lower(child)
		}
		if child.Kind() == "struct_item" && e.Is(model.Assign) {
			if structs == nil {
				structs = map[string]*model.Expr{}
			}
			structs[e.X.Name] = e.Arg(0)
		}
		if e != nil {
			if all.Args = append(all.Args, e); isTest {
				e.Flags |= model.TestCode
			}
		}
		isTest = false
	}
	return all
}

// marksTest reports whether an attribute is #[test], one like #[tokio::test], or #[cfg(test)].
func marksTest(attribute *syntax.Node) bool {
	name, condition, _ := strings.Cut(attribute.First().Text(), "(")
	if name == "cfg" {
		return condition == "test)" || strings.HasPrefix(condition, "all(test,")
	}
	return name == "test" || name == "rstest" || name == "test_case" || strings.HasSuffix(name, "::test")
}

func asMembers(body []*model.Expr) []*model.Expr {
	for _, e := range body {
		if e.Is(model.Assign) && e.X.Is(model.Name) {
			e.X.Name = model.This(e.X.Name)
		}
	}
	return body
}

func item(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "function_item":
		return typed.DefineNamed(n, function(n))
	case "const_item", "static_item":
		return typed.Define(n, typed.Named(cmp.Or(n.Field("name"), n), lowerType(n.Field("type"))), lower.Maybe(n.Field("value")))
	case "struct_item":
		return typed.DefineNamed(n, structType(n))
	case "enum_item":
		if !strings.Contains(n.Field("body").Text(), "String") {
			return typed.Enumeration(n, nil)
		}
		return nil
	case "type_item":
		return typed.DefineNamed(n, lowerType(n.Field("type")))
	case "mod_item":
		body := lang.New(model.Unknown, n)
		if written := n.Field("body"); written != nil {
			body = items(written)
		}
		return lang.New(model.Unknown, n, typed.Define(n, model.NewName(n.Span, module+n.Field("name").Text()), nil), body)
	case "use_declaration":
		return lang.New(model.Unknown, n, uses(nil, n.Field("argument"))...)
	case "attribute_item", "macro_definition", "function_signature_item", "foreign_mod_item", "extern_crate_declaration", "label":
		return nil
	}
	return lower.Other(n)
}

// uses lowers a tree of imports under a prefix. Each may name a value or a module, so it binds both.
func uses(prefix []string, n *syntax.Node) (imports []*model.Expr) {
	under := func(path *syntax.Node) []string {
		if path == nil || path.Kind() == "self" && prefix != nil {
			return prefix
		}
		return slices.Concat(prefix, segments(path))
	}
	switch n.Kind() {
	case "":
		return nil
	case "scoped_use_list":
		return uses(under(n.Field("path")), n.Field("list"))
	case "use_list":
		for child := range n.Named() {
			imports = append(imports, uses(prefix, child)...)
		}
		return imports
	case "use_wildcard":
		return typed.ImportAll(n, dialect, module+strings.Join(under(n.First()), ".")).Args
	}
	written, alias := n, n.Field("alias")
	if alias != nil {
		written = n.Field("path")
	}
	names := under(written)
	if len(names) == 0 || names[0] == "super" || names[0] == "self" {
		return nil // the file may have it under that name already
	}
	local, qualified := cmp.Or(alias.Text(), names[len(names)-1]), module+strings.Join(names, ".")
	return []*model.Expr{typed.Import(n, local, qualified), typed.Import(n, module+local, qualified)}
}

func function(n *syntax.Node) *model.Expr {
	fn := lang.Function(n, n.Field("name").Text(), func() (params []*model.Expr, body *model.Expr) {
		body = lang.New(model.Block, n)
		for param := range n.Field("parameters").Named() {
			if kind := param.Kind(); kind != "self_parameter" && kind != "attribute_item" {
				name, unpacking := parameter(param)
				if params = append(params, name); unpacking != nil {
					body.Args = append(body.Args, unpacking)
				}
			}
		}
		body.Args = append(body.Args, lang.New(model.Return, n, lower.Maybe(n.Field("body"))))
		return params, body
	})
	fn.Func.Result = lowerType(n.Field("return_type"))
	return fn
}

// extractors are the types in which web frameworks hand over a request's decoded parameters.
const extractors = "Query Path Form"

// parameter gives a parameter's name, and the statement that takes it apart if it is a pattern.
func parameter(n *syntax.Node) (name, unpacking *model.Expr) {
	pattern, written := n, n.Field("type")
	if n.Kind() == "parameter" {
		pattern = cmp.Or(n.Field("pattern"), n)
	}
	name = typed.Hidden(n)
	switch {
	case written.Kind() == "generic_type" && model.Vocabulary(extractors).Has(lastSegment(written)):
		name.Type = lang.Imported(n.Span, typed.Parameter)
	case pattern.Kind() == "identifier":
		return typed.Named(pattern, lowerType(written)), nil
	}
	return name, bind(pattern, lowerType(written), typed.Hidden(n))
}
