package typed

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Newline is the line break that a file uses.
func Newline(text string) string {
	if end := strings.IndexByte(text, '\n'); end > 0 && text[end-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// LineStart is where the line that holds offset starts, after any byte order mark.
func LineStart(text string, offset int) int {
	if start := strings.LastIndexByte(text[:offset], '\n') + 1; start > 0 {
		return start
	}
	return len(text) - len(strings.TrimPrefix(text, "\ufeff"))
}

// LineEnd is where the line that holds offset ends, before its line break.
func LineEnd(text string, offset int) int {
	if length := strings.IndexAny(text[offset:], "\r\n"); length >= 0 {
		return offset + length
	}
	return len(text)
}

// Indent is the white space with which the line that holds offset starts.
func Indent(text string, offset int) string {
	line := text[LineStart(text, offset):offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// Listed is an import that a file has, and the key by which it is sorted.
type Listed struct {
	source.Span
	Key string
}

// InsertSorted writes an import among others, of which there is at least one: after the last that
// sorts before it, or else before the first. Imports that share their line with other code get it
// on that line, after separator.
func InsertSorted(text string, others []Listed, key, written, separator string) source.Edit {
	var before *Listed
	for i := range others {
		if others[i].Key < key {
			before = &others[i]
		}
	}
	if before == nil {
		first := others[0]
		if standsAlone(text, first.Span) {
			separator = Newline(text) + Indent(text, first.Start)
		}
		return source.Insert(first.Start, written+separator)
	}
	if !standsAlone(text, before.Span) {
		return source.Insert(before.End, separator+written)
	}
	return source.Insert(LineEnd(text, before.End), Newline(text)+Indent(text, before.Start)+written)
}

// standsAlone reports whether no other code is on the line of span.
func standsAlone(text string, span source.Span) bool {
	rest := strings.TrimSpace(text[span.End:LineEnd(text, span.End)])
	return LineStart(text, span.Start)+len(Indent(text, span.Start)) == span.Start && (rest == "" || strings.HasPrefix(rest, "//"))
}

// RemoveLine deletes span, and its line if nothing else is on it.
func RemoveLine(text string, span source.Span) source.Edit {
	if standsAlone(text, span) {
		span = source.Span{Start: LineStart(text, span.Start), End: min(LineEnd(text, span.End)+len(Newline(text)), len(text))}
	}
	return source.Edit{Span: span}
}

// TopLevel lists the statements of a file.
func TopLevel(f *model.File) []*model.Expr {
	for e := range f.Exprs() {
		top := e.Function().Exprs()
		return top[len(top)-1].Args
	}
	return nil
}

// AddEdits adds to edits those of more that they lack. Insertions at one place become one, and an
// edit that would overlap another is left out, which ok reports.
func AddEdits(edits []source.Edit, more ...source.Edit) []source.Edit {
	for _, edit := range more {
		if !slices.Contains(edits, edit) {
			edits = append(edits, edit)
		}
	}
	return edits
}
