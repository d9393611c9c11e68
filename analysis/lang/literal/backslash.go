package literal

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Backslash describes a language's escapes in the family of C. Its Unescape serves a Style.
type Backslash struct {
	Letters string // those of "abefnrstv0" that stand for a character
	Marks   string // the other characters that stand for themselves; if empty, all do

	Octal      bool // \101
	Hex        bool // \x41
	Bytes      bool // octal and hex escapes give bytes, not code points
	Unicode    bool // \u51F9, and \u{51F9}
	Wide       bool // \U0001F600
	JoinsLines bool // a backslash before a line break drops it
	SkipsSpace bool // and the white space after it
}

// Style is the style with these escapes, in which specials need a backslash.
func (b Backslash) Style(specials ...string) Style {
	return Style{Starts: `\`, Unescape: b.Unescape, Quote: Backslashing(specials...)}
}

// Unescape reads the escape with which text starts.
func (b Backslash) Unescape(text string) (value string, length int) {
	if len(text) < 2 || text[0] != '\\' {
		return "", 0
	}
	switch c := text[1]; {
	case b.JoinsLines && (c == '\n' || c == '\r'):
		rest := strings.TrimPrefix(strings.TrimPrefix(text[1:], "\r"), "\n")
		if b.SkipsSpace {
			rest = strings.TrimLeft(rest, " \t\r\n")
		}
		return "", len(text) - len(rest)
	case b.Octal && '0' <= c && c <= '7':
		return b.number(text, 1, 3, 8)
	case b.Hex && c == 'x':
		return b.number(text, 2, 2, 16)
	case b.Unicode && c == 'u':
		return unicodeEscape(text)
	case b.Wide && c == 'U':
		return Backslash{}.number(text, 2, 8, 16)
	case strings.IndexByte(b.Letters, c) >= 0:
		at := strings.IndexByte("abefnrstv0", c)
		return "\a\b\x1b\f\n\r \t\v\x00"[at : at+1], 2
	case b.Marks == "" || strings.IndexByte(b.Marks, c) >= 0:
		return text[1:2], 2
	}
	return "", 0
}

// digits reads up to most digits from text[start:].
func digits(text string, start, most, base int) (code rune, end int) {
	for end = start; end < min(len(text), start+most); end++ {
		digit, err := strconv.ParseUint(text[end:end+1], base, 8)
		if err != nil {
			break
		}
		code = code*rune(base) + rune(digit)
	}
	return code, end
}

func (b Backslash) number(text string, start, most, base int) (string, int) {
	switch code, end := digits(text, start, most, base); {
	case end == start:
		return "", 0
	case b.Bytes:
		return string([]byte{byte(code)}), end
	default:
		return string(code), end
	}
}

func unicodeEscape(text string) (string, int) {
	if strings.HasPrefix(text, `\u{`) {
		if code, end := digits(text, 3, 6, 16); strings.HasPrefix(text[end:], "}") {
			return string(code), end + 1
		}
		return "", 0
	}
	code, end := digits(text, 2, 4, 16)
	if end != len(`\u0000`) {
		return "", 0
	}
	if strings.HasPrefix(text[end:], `\u`) {
		low, pairEnd := digits(text, end+2, 4, 16)
		if pair := utf16.DecodeRune(code, low); pair != utf8.RuneError {
			return string(pair), pairEnd
		}
	}
	return string(code), end
}

// Entities is the style of an HTML attribute's value between the given quotes.
func Entities(quote string) Style {
	return Style{Starts: "&", Unescape: entity, Quote: Replacing("&", "&amp;", quote, html.EscapeString(quote))}
}

// entity reads a character reference. One without its semicolon stays as it is, as "&copy=1" does in
// an attribute.
func entity(text string) (string, int) {
	const longest = len("&CounterClockwiseContourIntegral;")
	end := strings.IndexAny(text[1:min(len(text), longest)], ";&= ") + 1
	if end == 0 || text[end] != ';' {
		return "", 0
	}
	value := html.UnescapeString(text[:end+1])
	if strings.HasSuffix(value, ";") && value != ";" {
		return "", 0
	}
	return value, end + 1
}
