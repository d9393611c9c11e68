package csharp

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

var quoted = literal.Backslash{Letters: "abefnrtv0", Hex: true, Unicode: true, Wide: true}.Style(`"`)

func lowerString(n *syntax.Node) *model.Expr {
	text := strings.TrimSuffix(strings.TrimSuffix(n.Text(), "u8"), "U8")
	body := strings.TrimLeft(text, "$@")
	prefix, fence := text[:len(text)-len(body)], body[:len(body)-len(strings.TrimLeft(body, `"`))]
	style := quoted
	if strings.Contains(prefix, "@") {
		style, fence = doubling(literal.Raw(), `"`), `"`
	} else if len(fence) < len(`"""`) {
		fence = `"`
	}
	content := literal.Between(n.Source(), source.Span{Start: n.Start, End: n.Start + len(text)}, len(prefix)+len(fence), fence)
	if len(fence) > 1 {
		content, style = raw(n.Source(), content)
	} else if strings.Contains(prefix, "$") {
		style = doubling(style, "{}")
	}
	var holes []literal.Hole
	for child := range n.Named() {
		if child.Kind() == "interpolation" && content.Contains(child.Span) {
			holes = append(holes, literal.Hole{Span: child.Span, Value: interpolation(child)})
		}
	}
	return style.Lower(n.Source(), n.Span, content, holes...)
}

// doubling adds to a style that each of marks is written twice.
func doubling(style literal.Style, marks string) literal.Style {
	return literal.Style{
		Starts: style.Starts + marks,
		Quote:  style.Quote.Doubling(marks),
		Unescape: func(text string) (string, int) {
			switch {
			case !strings.Contains(marks, text[:1]):
				return style.Unescape(text)
			case strings.HasPrefix(text[1:], text[:1]):
				return text[:1], 2
			}
			return "", 0
		},
	}
}

// raw reads a raw string. On several lines, it loses its first and last, and the indent of the last.
func raw(file string, content source.Span) (source.Span, literal.Style) {
	style, text := literal.Raw(`"`, "{", "}", "\n"), content.Of(file)
	last := strings.LastIndexByte(text, '\n')
	if last < 0 {
		return content, style
	}
	content.End = content.Start + len(strings.TrimSuffix(text[:last], "\r"))
	return typed.Dedented(file, content, len(text)-last-1, style)
}

// interpolation lowers a hole. Only numbers, dates and the like take a format, so it makes them plain.
func interpolation(n *syntax.Node) *model.Expr {
	var value *model.Expr
	for child := range n.Named() {
		if value == nil && !strings.HasPrefix(child.Kind(), "interpolation_") {
			value = lower.Value(n, child)
		}
	}
	if value == nil || n.Child("interpolation_format_clause") != nil {
		return lang.New(model.Number, n, value)
	}
	return value
}
