package python

import (
	"strings"
	"sync"
	"unicode"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// lowerString lowers one literal. An f-string's Concat has its quote as its Name, since a fix inside it
// must use the other one.
func lowerString(n *syntax.Node) *model.Expr {
	opener := n.Child("string_start").Text()
	prefix := strings.ToLower(strings.TrimRight(opener, `"'`))
	quote := opener[len(prefix):]
	if quote == "" {
		return nil
	}
	var holes []literal.Hole
	for child := range n.Named() {
		if child.Kind() == "interpolation" {
			holes = append(holes, literal.Hole{Span: child.Span, Value: interpolated(child)})
		}
	}
	e := styleOf(prefix, quote[:1]).Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, len(opener), quote), holes...)
	if strings.Contains(prefix, "t") { // whatever takes a template string decides what becomes of its holes
		return lower.As(model.Unknown, n)
	}
	e.Name = quote[:1]
	return e
}

// form is what a string's prefix and quote say of how it is read.
type form struct {
	bytes, raw, format bool
	quote              byte
}

var styles sync.Map // from a form to its literal.Style

func styleOf(prefix, quote string) literal.Style {
	key := form{strings.Contains(prefix, "b"), strings.Contains(prefix, "r"), strings.Contains(prefix, "f"), quote[0]}
	style, ok := styles.Load(key)
	if !ok {
		style = key.style()
		styles.Store(key, style)
	}
	return style.(literal.Style)
}

func (f form) style() literal.Style {
	bytes, quote := f.bytes, string(f.quote)
	style := literal.Backslash{
		Letters: "abfnrtv", Marks: `\'"`, Octal: true, Hex: true, Bytes: bytes, Unicode: !bytes, Wide: !bytes, JoinsLines: true,
	}.Style(quote)
	if f.raw {
		style = literal.Raw(quote, `\`, "\n")
	}
	if bytes {
		style.Quote = onlyASCII(style.Quote)
	}
	if !f.format {
		return style
	}
	return literal.Style{Starts: style.Starts + "{}", Quote: style.Quote.Doubling("{}"), Unescape: func(text string) (string, int) {
		switch {
		case text[0] == '\\':
			return style.Unescape(text)
		case len(text) > 1 && text[1] == text[0]:
			return text[:1], 2
		}
		return "", 0
	}}
}

// onlyASCII is the quoting of a bytes literal.
func onlyASCII(quote model.Quoting) model.Quoting {
	return func(value string) (string, bool) {
		written, ok := quote(value)
		return written, ok && !strings.ContainsFunc(value, func(r rune) bool { return r > unicode.MaxASCII })
	}
}

// interpolated is the value of {x}, {x!r} or {x:spec}.
func interpolated(n *syntax.Node) *model.Expr {
	value := lower.Value(n, n.Field("expression"))
	spec, conversion := n.Field("format_specifier").Text(), n.Field("type_conversion").Text()
	switch {
	case printsNumber(spec):
		return lang.New(model.Number, n, value)
	case spec != "" && spec != ":s", conversion != "" && conversion != "!s", n.Child("=") != nil:
		formatted := lang.New(model.Unknown, n, value)
		formatted.Flags = model.FromEnv // its text is not the value's, so it cannot be encoded in place
		return formatted
	}
	return value
}

// printsNumber reports whether a format specifier, with its colon, is for a number or a date.
func printsNumber(spec string) bool {
	return spec != "" && (strings.HasPrefix(spec, ":0") || strings.Contains(spec, "%") || strings.ContainsAny(spec[len(spec)-1:], "bdeEfFgGnoxX"))
}
