package report

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"urlls/core/percent"
	"urlls/core/weburl"
)

// character is one character of a URL, raw or escaped.
type character struct {
	start   int
	written string
	r       rune
	notUTF8 bool // written is one escape, or one byte, that is no part of a character
}

func (c character) isEscaped() bool { return len(c.written) > 1 && c.written[0] == '%' }

// characters yields the characters of a URL's text in order.
func characters(text string) iter.Seq[character] {
	return func(yield func(character) bool) {
		for start := 0; start < len(text); {
			c := leadingCharacter(text[start:])
			if c.start = start; !yield(c) {
				return
			}
			start += len(c.written)
		}
	}
}

func leadingCharacter(text string) character {
	if r, length := percent.LeadingRune(text); length > 0 {
		return character{written: text[:length], r: r}
	}
	if r, length := percent.LeadingUnitRune(text); length > 0 {
		return character{written: text[:length], r: r}
	}
	if _, ok := percent.LeadingEscape(text); ok {
		return character{written: text[:percent.EscapeLen], notUTF8: true}
	}
	r, size := utf8.DecodeRuneInString(text)
	return character{written: text[:size], r: r, notUTF8: r == utf8.RuneError && size == 1}
}

// characterRows explain the character under the cursor. With no cursor, they explain the first few
// that are not ASCII.
func characterRows(l weburl.Layout, cursor int) []Row {
	const most = 4
	var rows []Row
	var seen []rune
	for c := range characters(l.Raw) {
		switch {
		case c.notUTF8 && cursor == NoCursor:
			return rows // in another charset, what follows would be UTF-8 only by chance
		case c.notUTF8:
		case c.start <= cursor && cursor < c.start+len(c.written):
			return explainCharacter(l, c)
		case cursor != NoCursor || c.r < utf8.RuneSelf || l.PartAt(c.start) == weburl.Host:
		case len(seen) < most && !slices.Contains(seen, c.r):
			seen, rows = append(seen, c.r), append(rows, explainCharacter(l, c)...)
		}
	}
	return rows
}

func explainCharacter(l weburl.Layout, c character) []Row {
	if c.r < utf8.RuneSelf && !c.isEscaped() {
		return punctuationRows(l, c.start)
	}
	return byteRows(c.r)
}

// byteRows follow a character to its escapes.
func byteRows(r rune) []Row {
	bytes := string(r)
	escapes := percent.Escape(bytes, func(byte) bool { return true })
	rows := []Row{
		{Label: "character", Value: fmt.Sprintf("%s → %U → % X → %s", nameOf(r), r, bytes, escapes)},
		{Label: "UTF-8 bits", Value: bitLayout(bytes)},
	}
	if r < utf8.RuneSelf {
		rows = append(rows, Row{Label: "RFC 3986", Value: classOf(byte(r)), Note: "escaped, it is plain data"})
	}
	return rows
}

// bitLayout parts each byte's marker from the bits of the code point: 1110|0101 10|000111 10|111001.
func bitLayout(bytes string) string {
	var groups []string
	for _, b := range []byte(bytes) {
		bits := fmt.Sprintf("%08b", b)
		marker := strings.IndexByte(bits, '0') + 1
		groups = append(groups, bits[:marker]+"|"+bits[marker:])
	}
	return strings.Join(groups, " ")
}

func nameOf(r rune) string {
	if r == ' ' {
		return "space"
	}
	return string(r)
}

// oddEscapeRows name the first few escapes that a decoder of UTF-8 does not read.
func oddEscapeRows(text string) []Row {
	const most = 3
	var rows []Row
	for start, end := range percent.EscapeRuns(text) {
		if utf8.ValidString(percent.Unescape(text[start:end])) {
			continue
		}
		if rows = append(rows, charsetRow(text, start, end)); len(rows) == most {
			break
		}
	}
	var unit, stray []Row
	for c := range characters(text) {
		switch {
		case unit == nil && strings.HasPrefix(c.written, "%u"):
			unit = []Row{{
				Label: "no escape", Value: c.written, Reading: string(c.r),
				Note: "the form of JavaScript's escape(); a URL needs " + percent.Strict.Encode(string(c.r)),
			}}
		case stray == nil && c.written == "%":
			stray = notes("stray %", "it starts no escape, so decodeURIComponent throws; write %25")
		}
	}
	return slices.Concat(labelled("not UTF-8", rows), unit, stray)
}

func charsetRow(text string, start, end int) Row {
	// A GBK character may end in an ASCII letter, which encoders leave raw.
	for _, end := range []int{end, min(end+1, len(text))} {
		if reading, ok := percent.AsGBK(percent.Unescape(text[start:end])); ok {
			return Row{Value: text[start:end], Reading: reading, Note: "read as GBK"}
		}
	}
	return Row{Value: text[start:end]}
}

// Escapes describes percent-encoded text that is in no URL. The cursor is an offset in it.
func Escapes(text string, cursor int) *Report {
	r := &Report{Title: "Percent-encoded text"}
	r.add(Facts, Row{Label: "text", Value: text, Reading: ifDifferent(percent.Readable(text), text)})
	for c := range characters(text) {
		if c.isEscaped() && !c.notUTF8 && c.start <= cursor && cursor < c.start+len(c.written) {
			r.add(Facts, byteRows(c.r)...)
		}
	}
	r.add(Facts, oddEscapeRows(text)...)
	return r
}
