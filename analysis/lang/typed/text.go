package typed

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/source"
)

// Dedented reads a string that starts on the line after its opening quotes, as a text block does. It
// gives the content from its first character on, and the style that drops up to indent bytes of white
// space after each line break.
func Dedented(file string, content source.Span, indent int, style literal.Style) (source.Span, literal.Style) {
	margin := func(text string) int {
		text = text[:min(indent, len(text))]
		return len(text) - len(strings.TrimLeft(text, " \t"))
	}
	content.Start += strings.IndexByte(content.Of(file), '\n') + 1
	content.Start += margin(content.Of(file))
	unescape := style.Unescape
	style.Starts += "\r\n"
	style.Unescape = func(text string) (value string, length int) {
		switch text[0] {
		case '\r':
			return "", 1
		case '\n':
			value, length = "\n", 1
		default:
			value, length = unescape(text)
		}
		if length > 0 && text[length-1] == '\n' {
			length += margin(text[length:])
		}
		return value, length
	}
	return content, style
}
