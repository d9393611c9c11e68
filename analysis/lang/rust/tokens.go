package rust

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// tokens reads expressions from the body of a macro, which the grammar leaves as tokens and brackets.
// It knows the forms that carry text; anything else is an Unknown around the expressions within it.
type tokens struct {
	rest []*syntax.Node
	end  int // of the last one taken
}

// arguments lowers what stands between the brackets of a token tree.
func arguments(tree *syntax.Node) (args []*model.Expr) {
	var t tokens
	for child := range tree.Children() {
		if child.Start > tree.Start && child.Len() > 0 && !strings.HasSuffix(child.Kind(), "comment") {
			t.rest = append(t.rest, child)
		}
	}
	for !t.done() {
		if arg := t.argument(); arg != nil {
			args = append(args, arg)
		}
		t.take()
	}
	return args
}

// peek is the kind of the i'th token from here.
func (t *tokens) peek(i int) string {
	if i >= len(t.rest) {
		return ""
	}
	return t.rest[i].Kind()
}

func (t *tokens) take() (token *syntax.Node) {
	if len(t.rest) > 0 {
		token, t.rest, t.end = t.rest[0], t.rest[1:], t.rest[0].End
	}
	return token
}

func (t *tokens) done() bool { return len(t.rest) == 0 }

func (t *tokens) atSeparator() bool { return t.done() || strings.Contains(",;)]}", t.peek(0)) }

func (t *tokens) from(start int) source.Span { return source.Span{Start: start, End: t.end} }

// argument reads up to the next comma.
func (t *tokens) argument() *model.Expr {
	var key *syntax.Node
	if t.peek(0) == "identifier" && t.peek(1) == "=" {
		key = t.take()
		t.take()
	}
	if t.atSeparator() {
		return nil
	}
	start := t.rest[0].Start
	first := t.sum()
	if !t.atSeparator() {
		first = typed.Opaque(first)
		for !t.atSeparator() {
			first.Args = append(first.Args, t.sum())
		}
		first.Span = t.from(start)
	}
	return typed.Keyed(key, first)
}

func (t *tokens) sum() *model.Expr {
	left := t.operand()
	for {
		switch operator := t.peek(0); operator {
		case "+":
			t.take()
			right := t.operand()
			left = model.NewConcat(t.from(left.Start), left, right)
		case "-", "*", "/", "%", "as", "==", "!=":
			t.take()
			left = &model.Expr{Kind: model.Number, Span: left.Span, Args: []*model.Expr{left, t.operand()}}
			if left.End = t.end; strings.HasSuffix(operator, "=") {
				left.Kind = model.Compare
			}
		default:
			return left
		}
	}
}

func (t *tokens) operand() *model.Expr {
	if t.atSeparator() {
		return &model.Expr{Span: source.At(t.end)}
	}
	start := t.rest[0].Start
	for t.peek(0) == "&" || t.peek(0) == "&&" || t.peek(0) == "*" || t.peek(0) == "mutable_specifier" {
		t.take()
	}
	if t.atSeparator() {
		return &model.Expr{Span: t.from(start)}
	}
	inner := t.rest[0].Start
	e := t.suffixes(inner, t.primary())
	if inner > start {
		return t.around(start, e)
	}
	return e
}

func (t *tokens) around(start int, e *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Block, Span: t.from(start), Args: []*model.Expr{e}}
}

func (t *tokens) primary() *model.Expr {
	first := t.take()
	switch first.Kind() {
	case "identifier", "primitive_type", "self", "crate", "super":
		return t.path(first)
	case "token_tree":
		inner := arguments(first)
		if len(inner) == 1 && first.Text()[0] != '[' {
			return t.around(first.Start, inner[0])
		}
		return lang.New(model.List, first, inner...)
	case "|", "||":
		return t.closure(first)
	}
	return lower.Value(first, first)
}

func (t *tokens) path(first *syntax.Node) *model.Expr {
	names := []string{first.Text()}
	for t.skipTypeArguments(); t.peek(0) == "::"; t.skipTypeArguments() {
		t.take()
		names = append(names, t.take().Text())
	}
	if t.peek(0) == "!" && t.peek(1) == "token_tree" {
		t.take()
		body := t.take()
		return macro(t.from(first.Start), names[len(names)-1], body)
	}
	return path(t.from(first.Start), names)
}

// skipTypeArguments passes over ::<T>, if that comes next.
func (t *tokens) skipTypeArguments() {
	if t.peek(0) != "::" || t.peek(1) != "<" {
		return
	}
	t.take()
	for depth := 0; !t.done(); {
		kind := t.take().Kind()
		if depth += strings.Count(kind, "<") - strings.Count(kind, ">"); depth <= 0 {
			return
		}
	}
}

// suffixes reads the fields, calls and indexes that follow e.
func (t *tokens) suffixes(start int, e *model.Expr) *model.Expr {
	for range syntax.MaxChain {
		switch {
		case t.peek(0) == "?", t.peek(0) == "." && t.peek(1) == "await":
			if t.take().Kind() == "." {
				t.take()
			}
			e = t.around(start, e)
		case t.peek(0) == "." && len(t.rest) > 1:
			t.take()
			name := t.take()
			e = field(t.from(start), e, name)
			t.skipTypeArguments()
		case t.peek(0) != "token_tree" || t.rest[0].Text()[0] == '{':
			return e
		case t.rest[0].Text()[0] == '(':
			args := arguments(t.take())
			e = call(t.from(start), e, args)
		default:
			subscript := t.take()
			e = typed.Index(t.from(start), e, lang.New(model.Unknown, subscript, arguments(subscript)...))
		}
	}
	return e
}

func (t *tokens) closure(bar *syntax.Node) *model.Expr {
	var params []*model.Expr
	for bar.Kind() == "|" && !t.done() {
		token := t.take()
		if token.Kind() == "|" {
			break
		}
		if token.Kind() == "identifier" {
			params = append(params, lang.Leaf(model.Name, token))
		}
		for name := range token.Named() { // of a tuple
			params = append(params, lang.Leaf(model.Name, name))
		}
	}
	result := t.sum()
	closure := lang.Function(bar, "", func() ([]*model.Expr, *model.Expr) {
		return params, &model.Expr{Kind: model.Return, Span: result.Span, Args: []*model.Expr{result}}
	})
	closure.End = t.end
	return closure
}
