package php

import (
	"strings"
	"sync"

	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// A string's Concat has one of these as its Name, since a fix cannot call a function inside it.
const (
	inQuotes  = `"`
	inHeredoc = "<<<"
)

func singleQuoted() literal.Style {
	return literal.Style{Starts: `\`, Unescape: literal.Backslash{Marks: `\'`}.Unescape, Quote: literal.Replacing(`\`, `\\`, `'`, `\'`)}
}

// interpolating is the style in which "$" and the quote, if there is one, need a backslash.
func interpolating(quote ...string) literal.Style {
	escapes := literal.Backslash{Letters: "efnrtv", Marks: `\$` + strings.Join(quote, ""), Octal: true, Hex: true, Bytes: true}
	style := escapes.Style(append(quote, "$")...)
	style.Unescape = func(text string) (string, int) {
		braced := escapes
		braced.Unicode = strings.HasPrefix(text, `\u{`)
		return braced.Unescape(text)
	}
	return style
}

var singleStyle, doubleStyle = sync.OnceValue(singleQuoted), sync.OnceValue(func() literal.Style { return interpolating(`"`) })

func lowerString(n *syntax.Node) *model.Expr {
	opener := strings.IndexAny(n.Text(), `"'`) + 1
	if opener == 0 {
		return nil
	}
	quote := n.Text()[opener-1 : opener]
	content := literal.Between(n.Source(), n.Span, opener, quote)
	content.Start += locationHeaderLen(content.Of(n.Source()))
	if quote == "'" {
		return singleStyle().Lower(n.Source(), n.Span, content)
	}
	e := doubleStyle().Lower(n.Source(), n.Span, content, holes(n)...)
	e.Name = inQuotes
	return e
}

// locationHeaderLen is the length of the "Location: " with which text starts. The URL is what follows.
func locationHeaderLen(text string) int {
	const header = "location:"
	if len(text) < len(header) || !strings.EqualFold(text[:len(header)], header) {
		return 0
	}
	return len(text) - len(strings.TrimLeft(text[len(header):], " "))
}

func heredoc(n *syntax.Node) *model.Expr {
	body := n.Field("value")
	if body == nil {
		return nil
	}
	if n.Kind() == "nowdoc" {
		return literal.Raw("\n").Lower(n.Source(), n.Span, body.Span)
	}
	e := interpolating().Lower(n.Source(), n.Span, body.Span, holes(body)...)
	e.Name = inHeredoc
	return e
}

func holes(n *syntax.Node) (holes []literal.Hole) {
	for child := range n.Named() {
		if kind := child.Kind(); kind != "string_content" && kind != "escape_sequence" {
			holes = append(holes, literal.Hole{Span: withBraces(n.Source(), child.Span), Value: interpolated(child)})
		}
	}
	return holes
}

// withBraces widens the span of a value in a string to the braces around it, if it has them.
func withBraces(text string, value source.Span) source.Span {
	if before := text[:value.Start]; strings.HasSuffix(before, "{") && !strings.HasSuffix(before, `\{`) && strings.HasPrefix(text[value.End:], "}") {
		return source.Span{Start: value.Start - 1, End: value.End + 1}
	}
	return value
}

// interpolated reads the two forms that only a string allows: ${name} and $list[key].
func interpolated(n *syntax.Node) *model.Expr {
	if n.Kind() == "dynamic_variable_name" && n.First().Kind() == "name" {
		return model.NewName(n.Span, "$"+n.First().Text())
	}
	e := lower.Value(n, n)
	if key := n.Last(); e.Is(model.Index) && key.Kind() == "name" && withBraces(n.Source(), n.Span) == n.Span {
		e.Args = []*model.Expr{model.NewKey(key.Span, key.Text())}
	}
	return e
}
