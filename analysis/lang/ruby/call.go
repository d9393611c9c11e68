package ruby

import (
	"cmp"
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

const (
	loops    model.Vocabulary = "each each_pair each_with_index each_value reverse_each find_each"
	mappings model.Vocabulary = "map collect flat_map filter_map"
	leaving  model.Vocabulary = "raise fail abort halt"
)

func (f *file) call(n *syntax.Node) *model.Expr {
	receiver, name, args, block := n.Field("receiver"), n.Field("method").Text(), n.Field("arguments"), n.Field("block")
	switch {
	case receiver == nil && (name == "require" || name == "require_relative"):
		return &model.Expr{Kind: model.Import, Span: n.Span, Name: name + " " + args.First().Child("string_content").Text()}
	case receiver == nil && (name == "attr_reader" || name == "attr_accessor"):
		return readers(n, args)
	case receiver != nil && block != nil && (loops.Has(name) || mappings.Has(name)):
		return f.iteration(n, receiver, block, mappings.Has(name))
	case name == "method" && args.First().Kind() == "simple_symbol":
		return f.member(n, receiver, args.First().Text()[1:])
	case receiver != nil && args == nil && block == nil && !takesOperands(name):
		return f.callee(n)
	}
	call := &model.Expr{Kind: model.Call, Span: n.Span, X: f.callee(n), Args: f.All(args)}
	if block != nil {
		call.Args = append(call.Args, f.Value(n, block))
	}
	switch {
	case receiver == nil && leaving.Has(name):
		call.X = lang.Imported(call.X.Span, "raise")
		return lang.New(model.Exit, n, call)
	case receiver == nil && f.isRouteHelper(call, name):
		call.X = lang.Imported(call.X.Span, "url_for")
	case name == "dig" && call.X.Is(model.Member):
		return dug(call)
	case receiver.Kind() == "identifier" && changesReceiver(name):
		call.X.Name = strings.TrimSuffix(name, "!")
		return f.assign(n, receiver, call)
	}
	return call
}

// isRouteHelper reports whether a call is like search_path(q: q), which Rails makes from its routes.
func (f *file) isRouteHelper(call *model.Expr, name string) bool {
	return f.inRails && (strings.HasSuffix(name, "_path") || strings.HasSuffix(name, "_url")) &&
		call.Arg(len(call.Args)-1).KeyName() != "" && !strings.Contains(f.root.Source(), "def "+name)
}

// dug reads a.dig(:b, :c) as a[:b][:c].
func dug(call *model.Expr) *model.Expr {
	e := call.X.X
	for _, key := range call.Args {
		e = &model.Expr{Kind: model.Index, Span: call.Span, X: e, Args: []*model.Expr{key}}
	}
	return e
}

// takesOperands reports whether a method that is written with no arguments still works on its receiver,
// as join does. Others are lowered as properties.
func takesOperands(method string) bool {
	api := dialect.Named("." + method)
	return api != nil && api.Role != model.Gives || changesReceiver(method)
}

// changesReceiver reports whether a method is the in-place form of one that the table lists, as gsub! is.
func changesReceiver(method string) bool {
	plain, ok := strings.CutSuffix(method, "!")
	return ok && dialect.Named("."+plain) != nil
}

func (f *file) callee(call *syntax.Node) *model.Expr {
	receiver, method := call.Field("receiver"), call.Field("method")
	if method == nil || receiver == nil { // lambda.(x), or a bare name
		return f.Value(call, cmp.Or(receiver, method))
	}
	if method.Text() == "call" && receiver.Kind() != "self" {
		return f.Value(call, receiver)
	}
	e := f.member(call, receiver, method.Text())
	e.End = method.End
	return e
}

func (f *file) member(n, receiver *syntax.Node, name string) *model.Expr {
	if receiver == nil || receiver.Kind() == "self" || receiver.Text() == "self.class" {
		return model.NewName(n.Span, model.This(name))
	}
	return lang.Member(n, f.Value(n, receiver), name)
}

// readers lowers attr_reader :name as a member that has the value of @name.
func readers(n, symbols *syntax.Node) *model.Expr {
	all := lang.New(model.Unknown, n)
	for symbol := range symbols.Named() {
		name := strings.TrimPrefix(symbol.Text(), ":")
		reader, variable := model.NewName(symbol.Span, model.This(name)), model.NewName(symbol.Span, model.This("@"+name))
		all.Args = append(all.Args, model.NewAssign(symbol.Span, model.InBlock, reader, variable))
	}
	return all
}

// iteration lowers each and map in place, so that their blocks read and write the variables around them.
func (f *file) iteration(n, list, block *syntax.Node, maps bool) *model.Expr {
	element, params := lang.Element(f.Value(n, list)), slices.Collect(block.Field("parameters").Named())
	bind := func(param *syntax.Node, value *model.Expr) *model.Expr {
		return model.NewAssign(param.Span, model.InBlock, f.Value(param, param), value)
	}
	var head []*model.Expr
	switch {
	case len(params) == 0:
		head = append(head, model.NewAssign(n.Span, model.InBlock, model.NewName(source.At(block.Start), implicitParameter(block)), element))
	case len(params) == 1:
		head = append(head, bind(params[0], element))
	case n.Field("method").Text() == "each_with_index":
		head = append(head, bind(params[0], element), bind(params[1], lang.New(model.Number, params[1])))
	default:
		head = append(head, lang.Unpack(block, params, element, bind))
	}
	body := f.Value(block, block.Field("body"))
	if !maps {
		return lang.Loop(n, body, head...)
	}
	results := lang.New(model.List, block, lang.New(model.Choice, block, body))
	results.Flags = model.Repeated
	return lang.New(model.Block, n, append(head, results)...)
}

func implicitParameter(block *syntax.Node) string {
	if strings.Contains(block.Text(), "_1") {
		return "_1"
	}
	return "it"
}
