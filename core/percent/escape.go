package percent

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const (
	upperHex = "0123456789ABCDEF"
	lowerHex = "0123456789abcdef"

	// EscapeLen is the length of an escape such as %20.
	EscapeLen = len("%XX")

	unitEscapeLen = len("%uXXXX")
)

// LeadingEscape reads the escape with which s starts, if it does.
func LeadingEscape(s string) (c byte, ok bool) {
	value, ok := hexAfter(s, "%", EscapeLen)
	return byte(value), ok
}

// LeadingRune reads the character whose UTF-8 escapes start s. The length is 0 if there is none.
func LeadingRune(s string) (r rune, length int) {
	bytes := make([]byte, 0, utf8.UTFMax)
	for !utf8.FullRune(bytes) {
		c, ok := LeadingEscape(s[len(bytes)*EscapeLen:])
		if !ok {
			return 0, 0
		}
		bytes = append(bytes, c)
	}
	if !utf8.Valid(bytes) {
		return 0, 0
	}
	r, _ = utf8.DecodeRune(bytes)
	return r, len(bytes) * EscapeLen
}

// LeadingUnitRune reads the character with which s starts, in the form that JavaScript's escape
// writes: %u51F9, or two such for a surrogate pair. The length is 0 if there is none.
func LeadingUnitRune(s string) (r rune, length int) {
	first, ok := hexAfter(s, "%u", unitEscapeLen)
	if !ok {
		return 0, 0
	}
	second, _ := hexAfter(s[unitEscapeLen:], "%u", unitEscapeLen)
	r = utf16.Decode([]uint16{first, second})[0]
	return r, utf16.RuneLen(r) * unitEscapeLen
}

func hexAfter(s, prefix string, length int) (uint16, bool) {
	if len(s) < length || !strings.HasPrefix(s, prefix) {
		return 0, false
	}
	value, err := strconv.ParseUint(s[len(prefix):length], 16, 16)
	return uint16(value), err == nil
}

// Escape writes as escapes those bytes of s that the function picks.
func Escape(s string, picks func(c byte) bool) string {
	out := make([]byte, 0, len(s))
	for _, c := range []byte(s) {
		if picks(c) {
			out = appendEscape(out, c, upperHex)
		} else {
			out = append(out, c)
		}
	}
	return string(out)
}

// Unescape turns each escape into its byte and leaves all else alone. The result may not be UTF-8.
func Unescape(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		if c, ok := LeadingEscape(s[i:]); ok {
			out = append(out, c)
			i += EscapeLen - 1
		} else {
			out = append(out, s[i])
		}
	}
	return string(out)
}

// DecodeAt gives the bytes that text stands for at p. Only in a query is "+" a space.
func DecodeAt(p Position, text string) string { return Unescape(plusAsSpace(p, text)) }

func plusAsSpace(p Position, text string) string {
	if p.InQuery() {
		return strings.ReplaceAll(text, "+", " ")
	}
	return text
}

// ToText reads bytes as UTF-8 in the way of browsers, with one U+FFFD for each broken sequence.
func ToText(bytes string) string {
	text, _ := unicode.UTF8.NewDecoder().String(bytes) // this decoder replaces, and never fails
	return text
}

func appendEscape(out []byte, c byte, digits string) []byte {
	return append(out, '%', digits[c>>4], digits[c&0xF])
}

func isAlphanumeric(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

// StartsWithEscape reports whether s starts with an escape such as %20.
func StartsWithEscape(s string) bool {
	_, ok := LeadingEscape(s)
	return ok
}

// IsUnreserved reports whether s survives unencoded in any part of a URL.
func IsUnreserved(s string) bool {
	for i := range len(s) {
		if !Strict.Keeps(s[i]) {
			return false
		}
	}
	return true
}
