package shell

import (
	"bytes"
	"strings"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/lang/scan"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// spell encodes with what the script already has: a function of its own, or jq. The shell has no encoder.
func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	if c.Want == model.Quote {
		return quote(f, c.Outer)
	}
	if c.Outer != c.Value || !c.Value.Has(model.Embedded) || !strings.HasPrefix(f.Source(c.Value), "$") {
		return model.Spelling{}, false
	}
	filter := "$v|@uri"
	switch c.Want {
	case model.EncodeQueryValue:
		if name := ownEncoder(f, c.Outer); name != "" {
			return c.Wrap(name, "$("+name+` "`, `")`), true
		}
	case model.EncodePath:
		filter = `$v|split("/")|map(@uri)|join("/")`
	case model.EncodeSegment, model.EncodeUserinfo:
	default:
		return model.Spelling{}, false
	}
	return c.Wrap("jq's @uri", `$(jq -rn --arg v "`, `" '`+filter+`')`), runsJQ(f)
}

// ownEncoder is the name of a function above e that says it encodes for a URL, if there is one.
func ownEncoder(f *model.File, e *model.Expr) string {
	for name := range strings.FieldsSeq("urlencode url_encode uriencode uri_encode rawurlencode") {
		for at := range f.Occurrences(name, 0) {
			if declared := f.ExprAt(at); at < e.Start && declared.Is(model.Name) && declared.Parent.Is(model.Assign) && declared.Parent.Arg(0).Is(model.Function) {
				return name
			}
			break
		}
	}
	return ""
}

// runsJQ looks among the first mentions of jq for one with an option or a filter.
func runsJQ(f *model.File) bool {
	left := 32
	for at := range f.Occurrences("jq", 0) {
		if c := (scan.Cursor{Text: f.Text, At: at}); c.Accept("jq ") && c.NextIn(`-.'"`) {
			return true
		}
		if left--; left == 0 {
			break
		}
	}
	return false
}

// quote puts double quotes around each unquoted stretch of a word.
func quote(f *model.File, link *model.Expr) (model.Spelling, bool) {
	l := lowerer{text: f.Source(link)}
	masked := []byte(l.text)
	joinQueries(masked)
	var quoted, stretch strings.Builder
	endStretch := func() {
		if stretch.Len() > 0 {
			quoted.WriteString(`"` + stretch.String() + `"`)
			stretch.Reset()
		}
	}
	for word, err := range sh.NewParser().WordsSeq(bytes.NewReader(masked)) {
		if err != nil || stretch.Len()+quoted.Len() > 0 {
			return model.Spelling{}, false
		}
		for _, part := range word.Parts {
			switch span := l.span(part); part.(type) {
			case *sh.Lit:
				text, ok := doubleQuoted.Quote(unquoted.Read(l.text, span).Value)
				if !ok || strings.Contains(text, "{") { // braces expand only outside quotes
					return model.Spelling{}, false
				}
				stretch.WriteString(text)
			case *sh.SglQuoted, *sh.DblQuoted:
				endStretch()
				quoted.WriteString(span.Of(l.text))
			default:
				stretch.WriteString(span.Of(l.text))
			}
		}
	}
	endStretch()
	return model.Spelling{Edits: []source.Edit{{Span: link.Span, Text: quoted.String()}}}, true
}

// tidy lets an encoder be taken away only where that leaves a variable which does not run into the
// text after it. Anything else would lose its quotes.
func tidy(f *model.File, s model.Spelling) model.Spelling {
	if s.Name != "" || len(s.Edits) != 2 {
		return s
	}
	left, after := f.Text[s.Edits[0].End:s.Edits[1].Start], scan.Cursor{Text: f.Text, At: s.Edits[1].End}
	if s.Edits[0].Text != "" || !strings.HasPrefix(left, "$") || !strings.HasSuffix(left, "}") && after.NextIn(scan.Alphanumeric+"_") {
		return model.Spelling{}
	}
	return s
}
