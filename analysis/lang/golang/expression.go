package golang

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

var (
	quoted     = literal.Backslash{Letters: "abfnrtv", Octal: true, Hex: true, Bytes: true, Unicode: true, Wide: true}.Style(`"`)
	backquoted = literal.Style{Starts: "\r", Unescape: dropReturn, Quote: literal.Raw("`", "\r").Quote}
)

// dropReturn reads a carriage return in a raw string, which Go discards.
func dropReturn(string) (string, int) { return "", 1 }

func (l *lowerer) expression(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "identifier":
		return lang.Leaf(model.Name, n)
	case "int_literal", "float_literal", "imaginary_literal", "true", "false", "iota":
		return lang.Leaf(model.Number, n)
	case "nil":
		return lang.Leaf(model.Null, n)
	case "interpreted_string_literal":
		return quoted.Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, 1, `"`))
	case "raw_string_literal":
		return backquoted.Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, 1, "`"))
	case "rune_literal":
		return typed.Character(n, quoted)
	case "selector_expression":
		return l.selector(n)
	case "index_expression":
		return typed.Index(n.Span, l.Value(n, n.Field("operand")), l.Value(n, n.Field("index")))
	case "slice_expression":
		return typed.Slice(n.Span, l.Value(n, n.Field("operand")), l.Maybe(n.Field("start")), l.Maybe(n.Field("end")))
	case "call_expression":
		return l.call(n)
	case "binary_expression":
		return typed.Operation(l.Lower, n)
	case "unary_expression":
		return l.unary(n)
	case "parenthesized_expression", "literal_element":
		return l.Maybe(n.First())
	case "type_assertion_expression", "type_conversion_expression":
		return typed.Cast(l.Lower, n, n.Field("operand"), lowerType(n.Field("type")))
	case "variadic_argument":
		return lang.Spread(n.Span, l.Value(n, n.First()))
	case "composite_literal":
		return l.composite(n, n.Field("type"), n.Field("body"))
	case "literal_value":
		return l.composite(n, nil, n)
	case "func_literal":
		return l.function(n)
	}
	return l.statement(n)
}

func (l *lowerer) selector(n *syntax.Node) *model.Expr {
	object, name := n.Field("operand"), n.Field("field").Text()
	if l.receiver != "" && object.Text() == l.receiver {
		return model.NewName(n.Span, model.This(name))
	}
	return lang.Member(n, l.Value(n, object), name)
}

func (l *lowerer) unary(n *syntax.Node) *model.Expr {
	switch n.Field("operator").Kind() {
	case "&", "*":
		return l.Around(n, n.Field("operand"))
	case "<-":
		return l.Other(n)
	}
	return typed.Computation(l.Lower, n)
}

// formatters take a template and its arguments, and write the text somewhere.
const formatters model.Vocabulary = "Printf Errorf Fatalf Panicf Logf Skipf Debugf Infof Warnf Warningf Tracef Noticef Msgf"

func (l *lowerer) call(n *syntax.Node) *model.Expr {
	function, written := n.Field("function"), n.Field("arguments")
	if function.Text() == "make" || function.Text() == "new" && strings.Contains(written.First().Kind(), "type") {
		return allocation(n, written.First())
	}
	callee, args := l.Value(n, function), l.All(written)
	switch name := function.Text(); {
	case len(args) == 0:
	case name == "new":
		return lang.New(model.Block, n, args[0])
	case name == "strings.EqualFold":
		return lang.New(model.Compare, n, args...)
	case name == "append":
		args[0] = lang.Spread(args[0].Span, args[0])
		return lang.New(model.List, n, args...)
	case name == "fmt.Fprintf" && args[0].Is(model.Block) && args[0].Arg(0).Is(model.Name): // to &builder
		return typed.Call(n.Span, lang.Member(function, args[0].Arg(0), "WriteString"), typed.Formatted("fmt.Sprintf", args[1:])...)
	case name == "fmt.Fprintf":
		args = append(args[:1:1], typed.Formatted("fmt.Sprintf", args[1:])...)
	case callee.Is(model.Member) && formatters.Has(callee.Name) && !strings.HasPrefix(name, "status."):
		args = typed.Formatted("fmt.Sprintf", args)
	}
	return typed.Call(n.Span, callee, args...)
}

// allocation lowers make(typ) and new(typ).
func allocation(n, typ *syntax.Node) *model.Expr {
	if zero := zeroValue(n, typ); zero != nil {
		return zero
	}
	return &model.Expr{Kind: model.Map, Span: n.Span, Type: lowerType(typ)}
}

// zeroValue is what a list or a string builder starts as, and nil for other types.
func zeroValue(n, typ *syntax.Node) *model.Expr {
	switch {
	case typ.Kind() == "slice_type":
		return lang.New(model.List, n)
	case typ.Text() == "strings.Builder", typ.Text() == "bytes.Buffer":
		return typed.EmptyText(n)
	}
	return nil
}

// composite lowers a literal of a list, a map or a struct. typ is nil where it is left out.
func (l *lowerer) composite(n, typ, body *syntax.Node) *model.Expr {
	if zero := zeroValue(n, typ); zero != nil && body.First() == nil {
		return zero
	}
	whole := &model.Expr{Kind: model.Map, Span: n.Span, Type: lowerType(typ)}
	for element := range body.Named() {
		if element.Kind() == "keyed_element" {
			whole.Args = append(whole.Args, l.entry(element, typ))
		} else {
			whole.Kind, whole.Args = model.List, append(whole.Args, l.Value(n, element))
		}
	}
	return whole
}

func (l *lowerer) entry(n, typ *syntax.Node) *model.Expr {
	key, value := n.First().First(), l.Value(n, n.Last())
	name := typ.Field("name").Text()
	if name == "Values" && value.Is(model.List) && len(value.Args) == 1 {
		value = value.Args[0]
	}
	switch {
	case key.Kind() != "identifier" || typ.Kind() == "map_type" || name == "Values":
		value.Key = l.Maybe(key)
	case name == "URL" || name == "Cookie":
		return typed.Initialize(n, key, lowerType(typ), value)
	default:
		typed.Keyed(key, value)
	}
	return value
}
