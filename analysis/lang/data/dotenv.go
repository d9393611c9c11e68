package data

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/source"
)

// Loaders differ in the escapes that they read; these are the ones that most agree on.
var (
	envDoubleQuoted = literal.Backslash{Letters: "nrt", Marks: `"\$`}.Style(`"`)
	envBackquoted   = literal.Raw("`")
	envUnquoted     = literal.Raw(" #", "\n")
)

func readDotenv(r *reader) {
	for r.SkipAll(scan.Space); !r.Done(); r.SkipAll(scan.Space) {
		if r.Next("#") {
			r.lineComment()
			continue
		}
		if r.Accept("export ") {
			r.SkipAll(scan.Blanks)
		}
		start := r.At
		r.SkipAll(scan.Alphanumeric + "_.-")
		r.key = source.Span{Start: start, End: r.At}
		if r.SkipAll(scan.Blanks); r.Accept("=") {
			r.envValue()
		} else {
			r.SkipLine()
		}
	}
}

func (r *reader) envValue() {
	var style literal.Style
	switch blanks := r.SkipAll(scan.Blanks); {
	case r.Next(`"`):
		style = envDoubleQuoted
	case r.Next("'"):
		style = rawSingleQuoted
	case r.Next("`"):
		style = envBackquoted
	case blanks > 0 && r.Next("#"):
		return
	default:
		r.unquotedEnvValue()
		return
	}
	if s, closed := r.quoted(r.Rest()[:1], style, r.noAssignmentFollows); closed {
		r.value(s)
	}
}

// noAssignmentFollows tells a value of several lines from one whose quote is not closed yet.
func (r *reader) noAssignmentFollows() bool {
	line := scan.Cursor{Text: r.Text, At: r.At + 1}
	line.Accept("export ")
	return line.SkipAll(scan.Alphanumeric+"_") == 0 || !line.Accept("=") || line.AtLineEnd() || line.Next("=")
}

func (r *reader) unquotedEnvValue() {
	start := r.At
	for r.SkipToAny("#\r\n") && r.Next("#") && !strings.Contains(scan.Blanks, r.Text[r.At-1:r.At]) {
		r.At++
	}
	span := source.Span{Start: start, End: start + len(strings.TrimRight(r.Text[start:r.At], scan.Blanks))}
	r.value(scalar{span, span, envUnquoted})
}
