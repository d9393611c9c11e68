// Package lines turns byte offsets into the lines and columns that people read.
package lines

import (
	"sort"
	"strings"
	"unicode/utf8"

	"urlls/analysis/source"
)

// BOM is the byte order mark. It takes up no column.
const BOM = "\ufeff"

// stride is how many bytes apart the columns of a long line are remembered,
// so that many places on one huge line do not each count from its start.
const stride = 256

// Position is a place in a text. Both numbers start at 1, and columns count code points.
type Position struct{ Line, Column int }

// Index knows where the lines of one text start. A line ends at LF, CRLF or a lone CR.
// It is not safe for concurrent use.
type Index struct {
	text   string
	starts []int
	marks  map[int][]mark // by line, for the long lines that were asked about
}

type mark struct{ offset, column int }

// New indexes text.
func New(text string) *Index {
	starts := []int{len(text) - len(strings.TrimPrefix(text, BOM))}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			starts = append(starts, i+1)
		}
	}
	return &Index{text: text, starts: starts, marks: map[int][]mark{}}
}

// Count is the number of lines, with the empty one after a final line break.
func (x *Index) Count() int { return len(x.starts) }

// Line is the number of the line that holds offset.
func (x *Index) Line(offset int) int { return max(1, sort.SearchInts(x.starts, offset+1)) }

// Whole is the extent of a line with its line break.
func (x *Index) Whole(line int) source.Span {
	if line == len(x.starts) {
		return source.Span{Start: x.starts[line-1], End: len(x.text)}
	}
	return source.Span{Start: x.starts[line-1], End: x.starts[line]}
}

// Span is the extent of a line without its line break.
func (x *Index) Span(line int) source.Span {
	span := x.Whole(line)
	span.End = span.Start + len(strings.TrimRight(span.Of(x.text), "\r\n"))
	return span
}

// Position is the line and column of offset.
func (x *Index) Position(offset int) Position {
	offset = max(offset, x.starts[0])
	line := x.Line(offset)
	from := mark{x.starts[line-1], 1}
	if offset-from.offset > stride {
		marks := x.marksOf(line)
		from = marks[sort.Search(len(marks), func(i int) bool { return marks[i].offset > offset })-1]
	}
	return Position{line, from.column + utf8.RuneCountInString(x.text[from.offset:offset])}
}

func (x *Index) marksOf(line int) []mark {
	if marks, ok := x.marks[line]; ok {
		return marks
	}
	var marks []mark
	span := x.Whole(line)
	column := 1
	for i := range span.Of(x.text) {
		if i >= len(marks)*stride {
			marks = append(marks, mark{span.Start + i, column})
		}
		column++
	}
	x.marks[line] = marks
	return marks
}
