package data

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/lang/template"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// reader collects the values of a file, each under the key that came last before it.
type reader struct {
	scan.Cursor // in the file with its template tags masked

	in     *lang.Input
	values *model.Expr
	key    source.Span
	depth  int // of brackets
	err    error
}

func newReader(in *lang.Input) *reader {
	whole := source.Span{End: len(in.Text)}
	tags := template.TagsAmongStrings(in.Text)
	for _, tag := range tags {
		if template.IsComment(tag.Of(in.Text)) {
			in.Comments = append(in.Comments, tag)
		}
	}
	return &reader{Cursor: scan.New(template.Mask(in.Text, tags)), in: in, values: &model.Expr{Kind: model.Map, Span: whole}}
}

// scalar is a string as it is written.
type scalar struct {
	whole, content source.Span
	style          literal.Style
}

// value keeps a string that may be a URL. One that only holds a URL gets no findings, and is kept only
// if a hover needs its escapes to be read.
func (r *reader) value(s scalar) {
	text := s.content.Of(r.Text)
	isURL := startsAsURL(text)
	if !isURL && (!strings.Contains(text, `\`) || !strings.Contains(text, "://") && !strings.Contains(text, `:\/`)) {
		return
	}
	value := template.Lower(s.style, r.in.Text, s.whole, s.content)
	key := r.key.Of(r.in.Text)
	if !isURL || shownKeys.Has(model.WordsOf(key).Last()) {
		value.Flags |= model.Prose
	}
	value.Key = model.NewKey(source.At(s.whole.Start), key)
	r.values.Args = append(r.values.Args, value)
}

// shownKeys end the keys of text that is only shown to a person, or matched against.
const shownKeys model.Vocabulary = "description summary title label message comment note help hint placeholder tooltip pattern regex regexp"

// startsAsURL reports whether text starts with a scheme, even a mistyped one, with a host, with a
// placeholder for a base, or with a path that has a query.
func startsAsURL(text string) bool {
	c := scan.Cursor{Text: text}
	switch c.SkipAll(scan.Space); {
	case c.Accept("//"), c.Accept(`\/\/`):
		c.SkipAll(scan.Alphanumeric + "-")
		return c.NextIn(".${") // a host, and not an XPath or a comment
	case c.NextIn(`/\`):
		return c.SkipTo("?")
	case c.NextIn("${%"):
		return c.SkipToAny("/?")
	case c.Done() || !scan.IsLetter(text[c.At]):
		return false
	}
	c.SkipAll(scan.SchemeBytes)
	if c.NextIn("${") { // as in http{{ if .TLS }}s{{ end }}://
		return strings.Contains(text, "://")
	}
	return c.Next("//") || c.Next(`\/\/`) || c.Accept(":") && !c.Done() && !c.NextIn(scan.Space)
}

// quoted reads a string from its opening quote. One that is not closed counts as an error, and ends
// with its line. goesOn says whether the string may go on after the line break at hand, and may be nil.
func (r *reader) quoted(quote string, style literal.Style, goesOn func() bool) (s scalar, closed bool) {
	s.style, s.whole.Start = style, r.At
	r.At += len(quote)
	s.content.Start = r.At
	for r.skipPlainText(quote[0]) {
		length := 1
		if r.NextIn(style.Starts) {
			_, length = style.Unescape(r.Rest())
		}
		if length <= 1 && r.Next(quote) {
			s.content.End = r.At
			r.At += len(quote)
			s.whole.End = r.At
			return s, true
		}
		if r.Next("\n") && (goesOn == nil || !goesOn()) {
			break
		}
		r.Skip(max(length, 1))
	}
	r.in.Errors++
	r.At = s.content.Start
	r.SkipLine()
	s.content.End, s.whole.End = r.At, r.At
	return s, false
}

// skipPlainText moves to the next quote, backslash or line break. Most of a JSON file passes through here.
func (r *reader) skipPlainText(quote byte) bool {
	for i, c := range []byte(r.Rest()) {
		if c == quote || c == '\\' || c == '\n' {
			return r.Skip(i)
		}
	}
	return r.Skip(-1)
}

func always() bool { return true }

func (r *reader) lineComment() {
	start := r.At
	r.SkipLine()
	r.in.Comments = append(r.in.Comments, source.Span{Start: start, End: r.At})
}

// bracket reads one of [ ] { }.
func (r *reader) bracket() {
	switch {
	case r.NextIn("[{"):
		r.depth++
	case r.depth > 0:
		r.depth--
	default:
		r.in.Errors++
	}
	if r.At++; r.depth > syntax.MaxNesting {
		r.err, r.At = syntax.ErrTooDeep, len(r.Text)
	}
}

// closeBrackets gives up on those that are still open.
func (r *reader) closeBrackets() {
	r.in.Errors += r.depth
	r.depth = 0
}
