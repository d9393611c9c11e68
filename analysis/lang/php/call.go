package php

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

func call(n *syntax.Node, callee *model.Expr) *model.Expr {
	args := n.Child("arguments")
	if args.First().Kind() == "variadic_placeholder" { // f(...) is f itself
		return callee
	}
	return &model.Expr{Kind: model.Call, Span: n.Span, X: callee, Args: lower.All(args)}
}

func argument(n *syntax.Node) *model.Expr {
	value := lower.Value(n, n.Last())
	if name := n.Field("name"); name != nil {
		value.Key = model.NewKey(name.Span, name.Text())
	}
	return value
}

// functionName folds the case of the library's functions, as PHP does. Other names keep their humps,
// which mark their words.
func functionName(name string) string {
	if folded := strings.ToLower(name); folded != name && dialect.Named(folded) != nil {
		return folded
	}
	return name
}

func functionCall(n *syntax.Node) *model.Expr {
	callee := lower.Value(n, n.Field("function"))
	callee.Name = functionName(callee.Name)
	e := call(n, callee)
	if e == callee || len(e.Args) == 0 {
		return e
	}
	switch name := callee.Name; {
	case name == "die", name == "exit", name == "wp_die", name == "abort":
		return lang.New(model.Exit, n, e)
	case name == "define" && len(e.Args) > 1 && e.Args[0].Is(model.Literal):
		return constant(n, model.NewName(e.Args[0].Text.Span, e.Args[0].Text.Value), e.Args[1])
	case name == "parse_str" && len(e.Args) == 2:
		result := e.Args[1]
		e.Args, result.Key = e.Args[:1], nil
		return model.NewAssign(n.Span, model.Private, result, e)
	case name == "settype" && e.Arg(1).Is(model.Literal) && e.Args[1].Text.Value != "string" && e.Args[1].Text.Value != "array":
		return model.NewAssign(n.Span, model.Private, e.Args[0], lang.New(model.Number, n))
	case name == "add_query_arg":
		placeInQuery(e)
	case name == "array_map":
		e.Args[0] = callable(e.Args[0])
	case name == "array_merge":
		return merged(e)
	case name == "array_push" && len(e.Args) > 1:
		e.X, e.Args = lang.Member(n, e.Args[0], name), e.Args[1:]
	case strings.HasPrefix(name, "preg_") && name != "preg_quote":
		readPatterns(e.Args[0])
	}
	return e
}

func constant(n *syntax.Node, name, value *model.Expr) *model.Expr {
	assign := model.NewAssign(n.Span, model.InFunction, name, value)
	assign.Flags = model.Constant
	return assign
}

// placeInQuery shows where WordPress's add_query_arg puts its values, which it does not encode.
func placeInQuery(call *model.Expr) {
	place := func(key string, value *model.Expr) *model.Expr {
		if key == "" || value.Is(model.Literal) || value.Is(model.Concat) {
			return value
		}
		pair := &model.Expr{Kind: model.Concat, Span: value.Span, Key: value.Key}
		pair.Args, value.Key = []*model.Expr{model.NewKey(source.At(value.Start), "?"+key+"="), value}, nil
		return pair
	}
	switch first := call.Args[0]; {
	case first.Is(model.Literal) && len(call.Args) > 1:
		call.Args[1] = place(first.Text.Value, call.Args[1])
	case first.Is(model.Map):
		for i, entry := range first.Args {
			first.Args[i] = place(entry.KeyName(), entry)
		}
	}
}

// callable is the function that 'name' or [$this, 'name'] stands for.
func callable(e *model.Expr) *model.Expr {
	switch method := e.Arg(1); {
	case e.Is(model.Literal):
		return model.NewName(e.Text.Span, functionName(strings.TrimPrefix(e.Text.Value, `\`)))
	case e.Is(model.List) && method.Is(model.Literal) && e.Args[0].Name == "$this":
		return model.NewName(method.Text.Span, model.This(method.Text.Value))
	}
	return e
}

// merged is the list or map that array_merge makes.
func merged(call *model.Expr) *model.Expr {
	all := &model.Expr{Kind: model.Map, Span: call.Span}
	if slices.ContainsFunc(call.Args, func(arg *model.Expr) bool { return arg.Is(model.List) }) {
		all.Kind = model.List
	}
	for _, arg := range call.Args {
		all.Args = append(all.Args, lang.Spread(arg.Span, arg))
	}
	return all
}

var patternClosers = strings.NewReplacer("(", ")", "{", "}", "[", "]", "<", ">")

// readPatterns turns '/pattern/flags', or a list of such, into regular expressions.
func readPatterns(e *model.Expr) {
	if e.Is(model.List) {
		for _, item := range e.Args {
			readPatterns(item)
		}
	}
	if !e.Is(model.Literal) || e.Text.Value == "" {
		return
	}
	text := e.Text.Value
	closer := patternClosers.Replace(text[:1])
	if end := strings.LastIndex(text, closer); end > 0 {
		e.Kind, e.Text, e.Name = model.Regexp, model.Computed(text[1:end]), text[end+1:]
	}
}
