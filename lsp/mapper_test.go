package lsp

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/protocol"
)

var columnCounters = map[protocol.PositionEncodingKind]func(string) int{
	protocol.PositionEncodingKindUTF8:  func(s string) int { return len(s) },
	protocol.PositionEncodingKindUTF16: func(s string) int { return len(utf16.Encode([]rune(s))) },
	protocol.PositionEncodingKindUTF32: func(s string) int { return len([]rune(s)) },
}

func TestMapperClampsPositions(t *testing.T) {
	m := newMapper("a😀b\r\ncd\ref", protocol.PositionEncodingKindUTF16)
	for name, c := range map[string]struct {
		line, column uint32
		offset       int
	}{
		"after the emoji":         {0, 3, 5},
		"between surrogates":      {0, 2, 1},
		"past a CRLF line":        {0, 99, 6},
		"past a CR line":          {1, 99, 10},
		"after a lone CR":         {2, 1, 12},
		"past the last line":      {3, 0, 13},
		"as far as numbers reach": {1<<32 - 1, 1<<32 - 1, 13},
	} {
		if got := m.offset(protocol.Position{Line: c.line, Character: c.column}); got != c.offset {
			t.Errorf("%s: offset = %d, want %d", name, got, c.offset)
		}
	}
}

// FuzzMapper compares the mapper with counting from the start of the text.
func FuzzMapper(f *testing.F) {
	for _, text := range []string{
		"", "\n", "\r\r\n\n", "a😀b\r\n凹凸\rc\n", "\xef\xbb\xbf\xff\xe5\x87é\x80",
		strings.Repeat("x凹😀", 100) + "\r\n" + strings.Repeat("y", stride) + "\n" + strings.Repeat("z", stride-1) + "😀\r\n",
	} {
		f.Add(text, uint32(1), uint32(2))
	}
	lineBreak := regexp.MustCompile("\r\n|\r|\n")
	f.Fuzz(func(t *testing.T, text string, line, column uint32) {
		text = text[:min(len(text), 8*stride)]
		lines, breaks := lineBreak.Split(text, -1), lineBreak.FindAllString(text, -1)
		for encoding, count := range columnCounters {
			m := newMapper(text, encoding)
			boundaries := map[int]bool{}
			start := 0
			for number, content := range lines {
				for i := range content + "." {
					want := protocol.Position{Line: uint32(number), Character: uint32(count(content[:i]))}
					if got, back := m.position(start+i), m.offset(want); got != want || back != start+i {
						t.Fatalf("%s: offset %d is at %v, want %v, which is at offset %d", encoding, start+i, got, want, back)
					}
					boundaries[start+i] = true
				}
				if number < len(breaks) {
					start += len(content) + len(breaks[number])
				}
			}
			if got := m.offset(protocol.Position{Line: line, Character: column}); !boundaries[got] {
				t.Fatalf("%s: %d:%d is at offset %d, within a character or line break", encoding, line, column, got)
			}
		}
	})
}
