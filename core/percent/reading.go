package percent

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// EscapeRuns yields the start and end of each unbroken run of escapes in s.
func EscapeRuns(s string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start := 0; start < len(s); start++ {
			end := start
			for StartsWithEscape(s[end:]) {
				end += EscapeLen
			}
			if end > start {
				if !yield(start, end) {
					return
				}
				start = end - 1
			}
		}
	}
}

// Readable decodes s for display. Escapes that are not UTF-8 stay as they are.
func Readable(s string) string {
	text, _ := Lenient.Decode(s) // it never fails
	return text
}

// ReadableAt is Readable for text at p. Only in a query is "+" a space.
func ReadableAt(p Position, text string) string { return Readable(plusAsSpace(p, text)) }

// DecodeForReading decodes the visible characters outside ASCII, which a parser encodes again. The
// rest stays escaped: it could be a delimiter, end a link, or hide from the reader.
func DecodeForReading(s string) string {
	var out strings.Builder
	done := 0
	for start, end := range EscapeRuns(s) {
		if !utf8.ValidString(Unescape(s[start:end])) {
			continue // in another charset, a part that happens to be UTF-8 would read as nonsense
		}
		for start < end {
			r, length := LeadingRune(s[start:end])
			if r >= utf8.RuneSelf && IsVisible(r) {
				out.WriteString(s[done:start] + string(r))
				done = start + length
			}
			start += length
		}
	}
	return out.String() + s[done:]
}

// IsVisible reports whether r leaves a mark on the page, unlike spaces, controls and fillers.
func IsVisible(r rune) bool {
	return unicode.IsPrint(r) && r != ' ' && r != utf8.RuneError && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// AsGBK reads bytes in the charset of older Chinese sites, if they are valid in it.
func AsGBK(bytes string) (text string, ok bool) {
	text, err := simplifiedchinese.GBK.NewDecoder().String(bytes)
	return text, err == nil && !strings.ContainsRune(text, utf8.RuneError)
}
