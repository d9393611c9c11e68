// Package source names places in a file and changes to them. Every offset is in bytes.
package source

import (
	"cmp"
	"slices"
)

// Span is the half-open byte range [Start, End).
type Span struct{ Start, End int }

// At is the empty span at offset.
func At(offset int) Span { return Span{offset, offset} }

// Len is the number of bytes in s.
func (s Span) Len() int { return s.End - s.Start }

// Has reports whether the byte at offset lies in s.
func (s Span) Has(offset int) bool { return s.Start <= offset && offset < s.End }

// Contains reports whether all of inner lies in s.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Touches reports whether the spans overlap or meet, as a cursor at the end of a word does.
func (s Span) Touches(other Span) bool { return s.Start <= other.End && other.Start <= s.End }

// Of is the part of text that s covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// Compare orders spans by start, then by end.
func (s Span) Compare(other Span) int {
	return cmp.Or(cmp.Compare(s.Start, other.Start), cmp.Compare(s.End, other.End))
}

// Merged sorts spans in place, and joins those that overlap or meet.
func Merged(spans []Span) []Span {
	slices.SortFunc(spans, Span.Compare)
	joined := spans[:0]
	for _, span := range spans {
		if last := len(joined) - 1; last >= 0 && span.Start <= joined[last].End {
			joined[last].End = max(joined[last].End, span.End)
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}

// Edit replaces a span with Text.
type Edit struct {
	Span
	Text string
}

// Insert is the edit that adds text at offset.
func Insert(offset int, text string) Edit { return Edit{At(offset), text} }

// Apply returns text with edits made. They must not overlap; insertions at one offset keep their order.
func Apply(text string, edits []Edit) string {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Compare(b.Span) })
	out := make([]byte, 0, len(text))
	done := 0
	for _, edit := range edits {
		out = append(append(out, text[done:edit.Start]...), edit.Text...)
		done = edit.End
	}
	return string(append(out, text[done:]...))
}

// LimitError says that a file is past a stated limit and was not checked.
type LimitError struct{ Reason string }

func (e *LimitError) Error() string { return e.Reason }
