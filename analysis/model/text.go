package model

import (
	"sort"

	"urlls/analysis/source"
)

// Quoting spells a value as it must be written inside a literal, or reports that it cannot be.
type Quoting func(value string) (written string, ok bool)

// Text is the value of a literal after the language's escapes, mapped back to source bytes.
type Text struct {
	Value string
	Span  source.Span // of the content, without its quotes
	Quote Quoting     // nil where the text may not be edited

	offsets  []int32 // where each byte of Value, and its end, is written; nil if Value is the source as it stands
	computed bool
}

// Verbatim is the text in span, with no escapes.
func Verbatim(file string, span source.Span, quote Quoting) *Text {
	return &Text{Value: span.Of(file), Span: span, Quote: quote}
}

// Computed is text that is written nowhere in the file.
func Computed(value string) *Text { return &Text{Value: value, computed: true} }

// Written reports whether the text has a place in the file.
func (t *Text) Written() bool { return !t.computed }

func (t *Text) offset(i int) int {
	if t.offsets == nil {
		return t.Span.Start + i
	}
	return int(t.offsets[i])
}

// Source is where Value[from:to] is written.
func (t *Text) Source(from, to int) source.Span {
	return source.Span{Start: t.offset(from), End: t.offset(to)}
}

// Index is the first byte of Value that is written at or after a source offset.
func (t *Text) Index(offset int) int {
	return sort.Search(len(t.Value), func(i int) bool { return t.offset(i) >= offset })
}

// Replace is the edit that puts value in the place of Value[from:to].
func (t *Text) Replace(from, to int, value string) (source.Edit, bool) {
	if t.Quote == nil {
		return source.Edit{}, false
	}
	written, ok := t.Quote(value)
	return source.Edit{Span: t.Source(from, to), Text: written}, ok
}

// TextBuilder makes a Text out of stretches of source and escapes.
type TextBuilder struct {
	value   []byte
	offsets []int32
}

// Copy adds text that is written as it stands, from offset on.
func (b *TextBuilder) Copy(offset int, text string) {
	b.value = append(b.value, text...)
	for i := range len(text) {
		b.offsets = append(b.offsets, int32(offset+i))
	}
}

// Escape adds the value of the escape that is written at offset.
func (b *TextBuilder) Escape(offset int, value string) {
	b.value = append(b.value, value...)
	for range len(value) {
		b.offsets = append(b.offsets, int32(offset))
	}
}

// Text ends the text, all of which is written in span.
func (b *TextBuilder) Text(span source.Span, quote Quoting) *Text {
	return &Text{Value: string(b.value), Span: span, Quote: quote, offsets: append(b.offsets, int32(span.End))}
}

// slice is Value[from:to] as a Text of its own. Each pair of a byte in doubled reads as one, and is
// written as a pair again, as "%%" is in a format string.
func (t *Text) slice(from, to int, doubled string) *Text {
	var b TextBuilder
	for i := from; i < to; i++ {
		b.Escape(t.offset(i), t.Value[i:i+1])
		if i+1 < to && t.Value[i] == t.Value[i+1] && hasByte(doubled, t.Value[i]) {
			i++
		}
	}
	part := b.Text(t.Source(from, to), t.Quote.Doubling(doubled))
	part.computed = t.computed
	return part
}

// Doubling is the quoting that first writes each of the given bytes twice.
func (q Quoting) Doubling(doubled string) Quoting {
	if q == nil || doubled == "" {
		return q
	}
	return func(value string) (string, bool) {
		out := make([]byte, 0, len(value))
		for _, c := range []byte(value) {
			if out = append(out, c); hasByte(doubled, c) {
				out = append(out, c)
			}
		}
		return q(string(out))
	}
}
