package python

import (
	"cmp"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func decorated(n *syntax.Node) *model.Expr {
	all := lang.New(model.Unknown, n)
	var route *syntax.Node
	for decorator := range n.Named() {
		if decorator.Kind() == "decorator" {
			all.Args = append(all.Args, lower.Value(decorator, decorator.First()))
			route = cmp.Or(route, routeOf(decorator.First()))
		}
	}
	if defined := n.Field("definition"); defined != nil {
		assign := definition(defined, route)
		if strings.HasSuffix(n.First().Text(), "property") {
			assign.Args[0].Flags |= model.Getter
		}
		all.Args = append(all.Args, assign)
	}
	return all
}

const routeDecorators model.Vocabulary = "route api_route get post put patch delete websocket"

// routeOf is the pattern in a decorator such as @app.get("/users/{name}"), or nil.
func routeOf(call *syntax.Node) *syntax.Node {
	pattern := call.Field("arguments").First()
	if pattern.Kind() != "string" || !routeDecorators.Has(call.Field("function").Field("attribute").Text()) ||
		!strings.HasPrefix(pattern.Child("string_content").Text(), "/") {
		return nil
	}
	return pattern
}

// definition binds a function or class to its name. route is the pattern that a function serves, or nil.
func definition(n, route *syntax.Node) *model.Expr {
	var value *model.Expr
	if n.Kind() == "class_definition" {
		value = class(n)
	} else {
		value = function(n, route)
	}
	return assign(n, model.InFunction, n.Field("name"), value)
}

func class(n *syntax.Node) *model.Expr {
	class := lang.New(model.Class, n, lower.All(n.Field("body"))...)
	declareMembers(class.Args)
	return class
}

// declareMembers turns the names that a class's body assigns into members.
func declareMembers(statements []*model.Expr) {
	for _, e := range statements {
		switch {
		case e.Kind == model.Unknown, e.Kind == model.Block, e.Kind == model.Branch:
			declareMembers(e.Args)
		case e.Kind == model.Assign && e.X.Is(model.Name) && e.Scope == model.InFunction:
			e.X.Name = model.This(e.X.Name)
		}
	}
}

func function(n, route *syntax.Node) *model.Expr {
	fn := lang.Function(n, n.Field("name").Text(), func() (params []*model.Expr, body *model.Expr) {
		body = lang.New(model.Block, n)
		for param := range n.Field("parameters").Named() {
			fallback := lower.Maybe(param.Field("value"))
			if name := parameter(param, fallback, route); name != nil {
				params = append(params, name)
			}
			if fallback != nil {
				body.Args = append(body.Args, fallback)
			}
		}
		if written := n.Field("body"); written.Kind() == "block" {
			if docstring := written.First().First(); isString(docstring) {
				lang.TypeByDocs(params, docstring.Text())
			}
			body.Args = append(body.Args, lower.All(written)...)
		} else if written != nil {
			body.Args = append(body.Args, lang.New(model.Return, written, lower(written)))
		}
		return params, body
	})
	fn.Func.Result = lowerType(n.Field("return_type"))
	return fn
}

// parameter is the name that n declares, or nil for self and for a separator.
func parameter(n *syntax.Node, fallback *model.Expr, route *syntax.Node) *model.Expr {
	declared := n
	for declared != nil && declared.Kind() != "identifier" {
		declared = declared.First()
	}
	if declared == nil || isSelf(declared.Text()) {
		return nil
	}
	name := lang.Leaf(model.Name, declared)
	name.Type = lowerType(n.Field("type"))
	if name.Type == nil && fallback.Is(model.Number) {
		name.Type = lang.New(model.Number, n)
	}
	if route != nil && (!fallback.Is(model.Call) || requestMarkers.Has(model.NameOf(fallback.X))) {
		name.Type = routeParameterType(name, route.Text())
	}
	return name
}

// requestMarkers are the defaults by which FastAPI says where in the request a parameter is.
const requestMarkers model.Vocabulary = "Query Path Form Body"

// routeParameterType marks the text that a framework takes from the request for a view's parameter.
func routeParameterType(param *model.Expr, route string) *model.Expr {
	slot := func(before, after string) bool { return strings.Contains(route, before+param.Name+after) }
	switch typ := param.Type; {
	case slot("<int:", ">"), slot("<float:", ">"), slot("<uuid:", ">"), slot("{", ":int}"):
		return &model.Expr{Kind: model.Number, Span: param.Span}
	case typ.Is(model.Name) && typ.Name == "str", typ == nil && (slot("<", ">") || slot(":", ">") || slot("{", "}")):
		return lang.Imported(cmp.Or(typ, param).Span, routeParameter)
	}
	return param.Type
}
