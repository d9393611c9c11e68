package ruby

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

func (f *file) expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier", "constant", "global_variable":
		return lang.Leaf(model.Name, n)
	case "instance_variable", "class_variable":
		return model.NewName(n.Span, model.This(n.Text()))
	case "integer", "float", "true", "false":
		return lang.Leaf(model.Number, n)
	case "nil":
		return lang.Leaf(model.Null, n)
	case "simple_symbol", "hash_key_symbol":
		return model.NewKey(n.Span, strings.TrimPrefix(n.Text(), ":"))
	case "string", "delimited_symbol":
		return f.quoted(n)
	case "bare_string":
		return f.interpolated(n, n.Span, n.Span, literal.Raw(" ", `\`, "[", "]", "(", ")"))
	case "chained_string":
		return f.As(model.Concat, n)
	case "heredoc_beginning":
		return f.heredoc(n)
	case "regex":
		return regexp(n)
	case "scope_resolution":
		if n.Field("scope") == nil {
			return lang.Imported(n.Span, n.Field("name").Text())
		}
		return lang.Member(n, f.Value(n, n.Field("scope")), n.Field("name").Text())
	case "call":
		return f.call(n)
	case "element_reference":
		return f.subscript(n)
	case "binary":
		return f.binary(n)
	case "unary":
		return f.unary(n)
	case "conditional":
		return f.Conditional(model.Choice, n, n.Field("condition"), n.Field("consequence"), n.Field("alternative"))
	case "assignment":
		return f.assign(n, n.Field("left"), f.Value(n, n.Field("right")))
	case "operator_assignment":
		operator := strings.TrimSuffix(n.Field("operator").Kind(), "=")
		return f.Compound(n, n.Field("left"), operator, n.Field("right"), "+", model.InFunction)
	case "parenthesized_statements", "interpolation":
		if n.First() == n.Last() {
			return f.Maybe(n.First())
		}
		return f.As(model.Block, n)
	case "array", "string_array", "right_assignment_list":
		return f.As(model.List, n)
	case "hash":
		return f.As(model.Map, n)
	case "pair":
		return f.pair(n)
	case "splat_argument", "hash_splat_argument":
		return lang.Spread(n.Span, f.Value(n, n.First()))
	case "block_argument":
		return f.Maybe(n.First())
	case "lambda":
		return f.function(n, n.Field("parameters"), n.Field("body").Field("body"))
	case "block", "do_block":
		return f.function(n, n.Field("parameters"), n.Field("body"))
	case "heredoc_body":
		return nil
	}
	return f.statement(n)
}

func (f *file) pair(n *syntax.Node) *model.Expr {
	key := f.Value(n, n.Field("key"))
	value := f.Maybe(n.Field("value"))
	if value == nil { // in {q:} the value is not written, so no fix can wrap it
		value = model.NewName(source.At(key.End), n.Field("key").Text())
	}
	value.Key = key
	return value
}

func (f *file) subscript(n *syntax.Node) *model.Expr {
	parts := slices.Collect(n.Named())
	e := lang.New(model.Index, n)
	e.X = f.Value(n, n.Field("object"))
	if len(parts) == 2 && parts[1].Kind() == "range" {
		e.Kind, e.Args = model.Slice, f.bounds(parts[1])
		return e
	}
	for _, part := range parts[min(1, len(parts)):] {
		e.Args = append(e.Args, f.Value(n, part))
	}
	if len(e.Args) == 2 { // a start and a length
		e.Kind, e.Args[1] = model.Slice, &model.Expr{Kind: model.Null, Span: e.Args[1].Span, Args: []*model.Expr{e.Args[1]}}
	}
	return e
}

// bounds are those of a range, in which -1 is the end.
func (f *file) bounds(n *syntax.Node) (bounds []*model.Expr) {
	for _, field := range []string{"begin", "end"} {
		bound := f.Maybe(n.Field(field))
		if bound == nil || field == "end" && bound.Name == "-1" && n.Field("operator").Kind() == ".." {
			bound = lang.New(model.Null, n)
		}
		bounds = append(bounds, bound)
	}
	return bounds
}

func (f *file) binary(n *syntax.Node) *model.Expr {
	left, operator, right := n.Field("left"), n.Field("operator").Kind(), n.Field("right")
	switch {
	case operator == "<<":
		call := lang.New(model.Call, n, f.Value(n, right))
		call.X = lang.Member(n, f.Value(n, left), operator)
		return call
	case operator == "%" && (left.Kind() == "string" || right.Kind() != "integer"):
		return lang.Builtin(n, "format", f.Value(n, left), f.formatted(right))
	case operator == "=~", operator == "!~":
		return lang.Builtin(n, "=~", f.Value(n, left), f.Value(n, right))
	case operator == "+" && right.Kind() == "array":
		first := f.Value(n, left)
		return lang.New(model.List, n, append([]*model.Expr{lang.Spread(first.Span, first)}, f.All(right)...)...)
	}
	return f.Binary(n, left, operator, right, "+")
}

func (f *file) unary(n *syntax.Node) *model.Expr {
	if operand := n.Field("operand"); operand.Kind() == "string" && strings.ContainsAny(n.Field("operator").Kind(), "+-") {
		return f.Around(n, operand)
	}
	number := f.As(model.Number, n)
	number.Name = n.Text()
	return number
}

// assign gives value to a variable, a constant, a member or a list of targets.
func (f *file) assign(n, target *syntax.Node, value *model.Expr) *model.Expr {
	switch target.Kind() {
	case "left_assignment_list", "destructured_left_assignment":
		return lang.Unpack(n, slices.Collect(target.Named()), value, func(part *syntax.Node, value *model.Expr) *model.Expr {
			return f.assign(part, part, value)
		})
	case "rest_assignment":
		target = target.First()
	case "constant":
		return constant(n, target, model.InBlock, value)
	case "element_reference":
		if strings.HasPrefix(target.Text(), "cookies") {
			return lang.Builtin(n, cookieAssignment, f.Value(n, target), value)
		}
	case "call":
		return model.NewAssign(n.Span, model.InFunction, f.callee(target), value)
	}
	return model.NewAssign(n.Span, model.InFunction, f.Value(n, target), value)
}

func constant(n, name *syntax.Node, scope model.Scope, value *model.Expr) *model.Expr {
	assign := model.NewAssign(n.Span, scope, lang.Leaf(model.Name, name), value)
	assign.Flags = model.Constant
	return assign
}

// formatted is the right operand of %. No comma ends a call there, so an argument that a fix takes out of
// it needs parentheses.
func (f *file) formatted(n *syntax.Node) *model.Expr {
	if n.Kind() == "call" {
		return f.Around(n, n)
	}
	return f.Maybe(n)
}
