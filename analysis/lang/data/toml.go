package data

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/source"
)

var (
	tomlBasic = literal.Backslash{
		Letters: "befnrt", Marks: `"\`, Hex: true, Unicode: true, Wide: true, JoinsLines: true, SkipsSpace: true,
	}.Style(`"`)
	rawSingleQuoted = literal.Raw("'", "\n")
)

func readTOML(r *reader) {
	inValue := false // of the line's own key, as opposed to a key or a table's header
	for r.SkipAll(scan.Blanks); !r.Done(); r.SkipAll(scan.Blanks) {
		switch start := r.At; {
		case r.Next("#"):
			r.lineComment()
		case r.NextIn(`"'`):
			s, closed := r.tomlString()
			if r.SkipAll(scan.Blanks); r.NextIn("=.") || !inValue {
				r.key = s.content
			} else if closed {
				r.value(s)
			}
		case r.NextIn("[]{}"):
			r.bracket()
		case r.Accept("="):
			inValue = true
		case r.Accept("\n"):
			inValue = inValue && r.depth > 0
		case r.SkipAll(scan.Alphanumeric+"_-") > 0:
			word := source.Span{Start: start, End: r.At}
			if r.SkipAll(scan.Blanks); r.Next("=") {
				r.key = word
			}
		default:
			r.At++
		}
	}
	r.closeBrackets()
}

func (r *reader) tomlString() (scalar, bool) {
	quote, style := r.Rest()[:1], tomlBasic
	if quote == "'" {
		style = rawSingleQuoted
	}
	triple := strings.Repeat(quote, 3)
	if !r.Next(triple) {
		return r.quoted(quote, style, nil)
	}
	s, closed := r.quoted(triple, style, always)
	if closed { // quotes just before the closing three belong to the text
		s.content.End += r.SkipAll(quote)
		s.whole.End = r.At
	}
	return s, closed
}
