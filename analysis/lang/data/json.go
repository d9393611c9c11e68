package data

import (
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/source"
)

var (
	jsonEscapes = literal.Backslash{Letters: "bfnrt", Unicode: true, JoinsLines: true}
	jsonString  = jsonEscapes.Style(`"`)
	json5String = jsonEscapes.Style(`'`)
)

// readJSON also reads comments and what else JSON5 adds, whatever the file is called.
func readJSON(r *reader) {
	for !r.Done() {
		switch r.Text[r.At] {
		case '"':
			r.jsonString(`"`, jsonString)
		case '\'':
			r.jsonString(`'`, json5String)
		case '[', ']', '{', '}':
			r.bracket()
		case '/':
			r.jsonComment()
		default:
			r.At++
		}
	}
	r.closeBrackets()
}

func (r *reader) jsonString(quote string, style literal.Style) {
	s, closed := r.quoted(quote, style, nil)
	if r.SkipAll(scan.Space); r.Next(":") {
		r.key = s.content
	} else if closed {
		r.value(s)
	}
}

func (r *reader) jsonComment() {
	switch start := r.At; {
	case r.Next("//"):
		r.lineComment()
	case r.Accept("/*"):
		if r.SkipTo("*/"); !r.Accept("*/") {
			r.in.Errors++
		}
		r.in.Comments = append(r.in.Comments, source.Span{Start: start, End: r.At})
	default:
		r.At++
	}
}
