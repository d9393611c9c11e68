package lsp

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"urlls/analysis/source"
)

// A mapper converts between the two ways to name a place in one version of a text:
//
//   - the engine's byte offset;
//   - the protocol's line and column, both from 0. A line ends at "\n", "\r\n" or "\r", and a column
//     counts bytes, UTF-16 code units or code points, as agreed with the client.
//
// Each conversion walks from the nearest landmark, so it is as quick on a 1 MB line as on a short one.
type mapper struct {
	text      string
	encoding  protocol.PositionEncodingKind
	landmarks []landmark // the start of each line, and every stride bytes within a long one
}

// A landmark is a place whose offset and position are both known.
type landmark struct {
	offset int
	protocol.Position
}

const stride = 256

func newMapper(text string, encoding protocol.PositionEncodingKind) *mapper {
	m := &mapper{text, encoding, make([]landmark, 0, strings.Count(text, "\n")+1)}
	for at := (landmark{}); ; {
		m.landmarks = append(m.landmarks, at)
		end := lineEnd(text, at.offset)
		for end-at.offset > stride {
			for next := at.offset + stride; at.offset < next; {
				at = m.step(at)
			}
			m.landmarks = append(m.landmarks, at)
		}
		if end == len(text) {
			return m
		}
		if strings.HasPrefix(text[end:], "\r\n") {
			end++
		}
		at = landmark{end + 1, protocol.Position{Line: at.Line + 1}}
	}
}

// lineEnd is the offset of the first line break from start on, or the end of text.
func lineEnd(text string, start int) int {
	for start < len(text) && text[start] != '\n' && text[start] != '\r' {
		start++
	}
	return start
}

// step moves over one character within a line.
func (m *mapper) step(at landmark) landmark {
	char, size := utf8.DecodeRuneInString(m.text[at.offset:])
	at.offset += size
	switch m.encoding {
	case protocol.PositionEncodingKindUTF8:
		at.Character += uint32(size)
	case protocol.PositionEncodingKindUTF32:
		at.Character++
	default:
		at.Character += uint32(utf16.RuneLen(char))
	}
	return at
}

// locate finds the last place between two characters that is not past a target.
func (m *mapper) locate(past func(landmark) bool) landmark {
	after := sort.Search(len(m.landmarks), func(i int) bool { return past(m.landmarks[i]) })
	at := m.landmarks[max(after-1, 0)]
	for at.offset < len(m.text) && m.text[at.offset] != '\n' && m.text[at.offset] != '\r' {
		next := m.step(at)
		if past(next) {
			break
		}
		at = next
	}
	return at
}

// offset reads a column past the end of its line as that end, a line past the last as the end of the
// text, and a column within a character as that character's start.
func (m *mapper) offset(position protocol.Position) int {
	return m.locate(func(at landmark) bool {
		return at.Line > position.Line || at.Line == position.Line && at.Character > position.Character
	}).offset
}

func (m *mapper) position(offset int) protocol.Position {
	return m.locate(func(at landmark) bool { return at.offset > offset }).Position
}

// span accepts a range with its ends in either order.
func (m *mapper) span(r protocol.Range) source.Span {
	start, end := m.offset(r.Start), m.offset(r.End)
	return source.Span{Start: min(start, end), End: max(start, end)}
}

func (m *mapper) rangeOf(span source.Span) protocol.Range {
	return protocol.Range{Start: m.position(span.Start), End: m.position(span.End)}
}
