package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"urlls/core/percent"
)

// IsHidden reports whether a character could steer a terminal, reorder a line or go unseen.
func IsHidden(r rune) bool { return r != ' ' && r != utf8.RuneError && !percent.IsVisible(r) }

// Visible spells out what a terminal would obey or a reader would miss: controls, invisible
// characters and bytes that are not UTF-8.
func Visible(text string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, "<%02X>", text[0])
		case IsHidden(r):
			fmt.Fprintf(&out, "<%U>", r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// Shorten is Visible, cut with an ellipsis to at most that many columns.
func Shorten(text string, columns int) string {
	const maxBytesPerColumn = 16 // also bounds a letter under thousands of accents
	head := text[:min(len(text), columns*maxBytesPerColumn)]
	for len(head) < len(text) && head != "" && !utf8.RuneStart(text[len(head)]) {
		head = head[:len(head)-1]
	}
	shown := Visible(head)
	if len(head) == len(text) && width(shown) <= columns {
		return shown
	}
	end, used := 0, width("…")
	for graphemes := uniseg.NewGraphemes(shown); graphemes.Next() && used+graphemes.Width() <= columns; {
		_, end = graphemes.Positions()
		used += graphemes.Width()
	}
	return shown[:end] + "…"
}

// Quote sets a short piece of a user's text in a sentence.
func Quote(text string) string { return `"` + Shorten(text, 40) + `"` }

func width(text string) int {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return len(text) // segmenting is most of a hover's cost
	}
	return uniseg.StringWidth(text)
}

// padded adds spaces until text fills that many columns.
func padded(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

// wrap breaks prose at spaces into lines that fit, as far as its words do.
func wrap(prose string, columns int) []string {
	var lines []string
	start, at, used := 0, 0, 0
	for word := range strings.SplitSeq(prose, " ") {
		wordWidth := width(word)
		if at > start && used+wordWidth > columns {
			lines, start, used = append(lines, prose[start:at-1]), at, 0
		}
		at, used = at+len(word)+1, used+wordWidth+1
	}
	return append(lines, prose[start:])
}

// spaced sets ASCII punctuation apart, so that it can be read one character at a time.
func spaced(chars string) string { return strings.Join(strings.Split(chars, ""), " ") }

// Counted is "1 byte" or "2 bytes".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
