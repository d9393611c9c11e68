// Package literal reads string literals, and writes text that is valid inside them.
package literal

import (
	"strings"
	"sync"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Style is one way of writing a string.
type Style struct {
	// Starts lists the bytes that can start an escape, and Unescape reads one from the start of its
	// argument. A length of 0 means that there is none there.
	Starts   string
	Unescape func(text string) (value string, length int)

	Quote model.Quoting
}

// Read is the text written in span.
func (s Style) Read(file string, span source.Span) *model.Text {
	span.End = max(span.End, span.Start)
	text := span.Of(file)
	if !strings.ContainsAny(text, s.Starts) {
		return model.Verbatim(file, span, s.Quote)
	}
	var b model.TextBuilder
	for at := 0; at < len(text); {
		next := strings.IndexAny(text[at:], s.Starts)
		if next < 0 {
			b.Copy(span.Start+at, text[at:])
			break
		}
		b.Copy(span.Start+at, text[at:at+next])
		at += next
		value, length := s.Unescape(text[at:])
		if length == 0 {
			value, length = text[at:at+1], 1
		}
		b.Escape(span.Start+at, value)
		at += length
	}
	return b.Text(span, s.Quote)
}

// Hole is code inside a string. Its span takes in the marks around it, such as "${" and "}".
type Hole struct {
	source.Span
	Value *model.Expr
}

// Lower makes the expression for a string that is written in whole and has content between its
// quotes: a Literal, or a Concat if there are holes.
func (s Style) Lower(file string, whole, content source.Span, holes ...Hole) *model.Expr {
	if len(holes) == 0 {
		return model.NewLiteral(whole, s.Read(file, content))
	}
	concat := &model.Expr{Kind: model.Concat, Span: whole}
	text := func(span source.Span) {
		if span.Len() > 0 {
			concat.Args = append(concat.Args, model.NewLiteral(span, s.Read(file, span)))
		}
	}
	at := content.Start
	for _, hole := range holes {
		text(source.Span{Start: at, End: hole.Start})
		hole.Value.Flags |= model.Embedded
		concat.Args, at = append(concat.Args, hole.Value), hole.End
	}
	text(source.Span{Start: at, End: content.End})
	return concat
}

// Between is the content of a string whose opening mark is opener bytes long, and which ends with
// closer unless it is half typed.
func Between(file string, whole source.Span, opener int, closer string) source.Span {
	content := source.Span{Start: min(whole.Start+opener, whole.End), End: whole.End}
	if strings.HasSuffix(content.Of(file), closer) {
		content.End -= len(closer)
	}
	return content
}

// Raw is the style with no escapes, in which text that holds one of the forbidden strings cannot be written.
func Raw(forbidden ...string) Style {
	return Style{Quote: func(value string) (string, bool) {
		for _, text := range forbidden {
			if strings.Contains(value, text) {
				return "", false
			}
		}
		return value, true
	}}
}

var replacers sync.Map // from joined pairs to their *strings.Replacer

// Replacing is the quoting that swaps each text for the one after it. Many literals get one and few
// use it, so its tables are built on first use, and once for all that have the same pairs.
func Replacing(pairs ...string) model.Quoting {
	return func(value string) (string, bool) {
		replacer, _ := replacers.LoadOrStore(strings.Join(pairs, "\x00"), strings.NewReplacer(pairs...))
		return replacer.(*strings.Replacer).Replace(value), true
	}
}

// Backslashing is the quoting that puts a backslash before itself and each of specials, and writes
// line breaks and tabs as escapes.
func Backslashing(specials ...string) model.Quoting {
	pairs := []string{`\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`}
	for _, special := range specials {
		pairs = append(pairs, special, `\`+special)
	}
	return Replacing(pairs...)
}
