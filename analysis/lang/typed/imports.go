package typed

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Indent is the white space with which the line that holds offset starts.
func Indent(text string, offset int) string {
	line := text[lang.LineStart(text, offset):offset]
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
			separator = lang.Newline(text) + Indent(text, first.Start)
		}
		return source.Insert(first.Start, written+separator)
	}
	if !standsAlone(text, before.Span) {
		return source.Insert(before.End, separator+written)
	}
	return source.Insert(lang.LineEnd(text, before.End), lang.Newline(text)+Indent(text, before.Start)+written)
}

// standsAlone reports whether no other code is on the line of span.
func standsAlone(text string, span source.Span) bool {
	rest := strings.TrimSpace(text[span.End:lang.LineEnd(text, span.End)])
	return lang.LineStart(text, span.Start)+len(Indent(text, span.Start)) == span.Start && (rest == "" || strings.HasPrefix(rest, "//"))
}

// RemoveLine deletes span, and its line if nothing else is on it.
func RemoveLine(text string, span source.Span) source.Edit {
	if standsAlone(text, span) {
		span = source.Span{Start: lang.LineStart(text, span.Start), End: min(lang.LineEnd(text, span.End)+len(lang.Newline(text)), len(text))}
	}
	return source.Edit{Span: span}
}

// maxMentions bounds the places that are read for each fix.
const maxMentions = 64

// Mentions lists the first places outside comments where a name is written, with any marks that follow
// it in text, as in "url.". It reports whether those are all.
func Mentions(f *model.File, text string) (offsets []int, all bool) {
	seen := 0
	for at := range f.Occurrences(strings.TrimRight(text, ".:"), 0) {
		if !strings.HasPrefix(f.Text[at:], text) {
			continue
		}
		if seen++; seen > maxMentions {
			return offsets, false
		}
		if !inComment(f.Text, at) {
			offsets = append(offsets, at)
		}
	}
	return offsets, true
}

// maxLine bounds the look back for the start of a comment.
const maxLine = 400

// inComment reports whether a "//" outside a string comes before an offset on its line.
func inComment(text string, offset int) bool {
	line := text[max(0, offset-maxLine):offset]
	line = line[strings.LastIndexByte(line, '\n')+1:]
	for i, between := range strings.Split(line, `"`) {
		if i%2 == 0 && strings.Contains(strings.ReplaceAll(between, "://", ""), "//") {
			return true
		}
	}
	return false
}
