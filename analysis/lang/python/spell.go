package python

import (
	"slices"
	"strings"

	"urlls/analysis/model"
)

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	name, needsQuotes := "quote", false
	switch c.Want {
	case model.EncodeQueryValue:
		name = "quote_plus"
	case model.DecodeComponent:
		name = "unquote"
	case model.DecodeForm:
		name = "unquote_plus"
	case model.BuildQuery:
		name, needsQuotes = "urlencode", true
	case model.EncodeSegment, model.EncodeUserinfo, model.EncodeComponent, model.EncodeStrict:
		needsQuotes = true
	}
	callee, imports, ok := reference(f, c.Outer, name)
	quote := quoteAt(f, c.Outer)
	if !ok || needsQuotes && quote == "" {
		return model.Spelling{}, false
	}
	if c.Want == model.BuildQuery {
		return c.Replace(name, callee+"({"+entries(f, c.Pairs, quote)+"})", imports...), !hasSpecifier(f, c.Pairs)
	}
	before, after := callee+"(", ""
	if !isText(f, c) {
		before, after = before+"str(", ")"
		ok = f.PathAt("str", c.Outer) == "str"
	}
	if needsQuotes {
		name, after = `quote(safe="")`, after+", safe="+quote+quote
	}
	return c.Wrap(name, before, after+charsetArguments(f, c)+")", imports...), ok
}

// unwraps declines a value of several lines, which the call's parentheses may be holding together.
func unwraps(f *model.File, c model.Change) bool { return !strings.Contains(f.Source(c.Value), "\n") }

// quoteAt is a quote that may be written at e, or "" if there is none. Before Python 3.12, code in an
// f-string cannot use the quote of that string.
func quoteAt(f *model.File, e *model.Expr) string {
	taken := ""
	for inner := e; inner.Parent != nil; inner = inner.Parent {
		if inner.Has(model.Embedded) {
			taken += inner.Parent.Name
		}
	}
	for _, quote := range []string{quoteNear(f, e), `"`, `'`} {
		if !strings.Contains(taken, quote) {
			return quote
		}
	}
	return ""
}

// quoteNear is the first quote on the line of e.
func quoteNear(f *model.File, e *model.Expr) string {
	start := e.Start
	if e.Parent != nil {
		start = e.Parent.Start
	}
	rest := f.Text[start:]
	if i := strings.IndexAny(rest, "\"'\n"); i >= 0 && rest[i] != '\n' {
		return rest[i : i+1]
	}
	return `"`
}

// isText reports whether the value is surely a string. quote raises on a number or None, which an
// f-string or a format prints without complaint.
func isText(f *model.File, c model.Change) bool {
	if c.Outer != c.Value {
		return true // a call of the same family took it
	}
	e := c.Value
	if e.Parent.Is(model.Concat) && !e.Has(model.Embedded) || f.Path(e.Parent.X) == "html.escape" {
		return true
	}
	switch e = f.Resolve(e); {
	case e.Is(model.Literal), e.Is(model.Concat):
		return true
	case e.Is(model.Name):
		return e.Type != nil && (f.Source(e.Type) == "str" || e.Type.Name == routeParameter && e.Type.Span == e.Span)
	case e.Is(model.Call):
		role := f.Meaning(e).Role
		return textFunctions.Has(model.NameOf(e.X)) || role == model.Decodes || role == model.Printf || role == model.Formats
	}
	return false
}

const textFunctions model.Vocabulary = "str input dumps join replace strip lstrip rstrip lower upper decode isoformat strftime b64encode"

// charsetArguments keeps what the call that is swapped said of the charset.
func charsetArguments(f *model.File, c model.Change) (written string) {
	if c.Outer == c.Value {
		return ""
	}
	for _, keyword := range []string{"encoding", "errors"} {
		if arg := c.Outer.Keyword(keyword); arg != nil {
			written += ", " + keyword + "=" + f.Source(arg)
		}
	}
	return written
}

// hasSpecifier reports whether a value is written as {x:spec} or {x!r}, which only an f-string allows.
func hasSpecifier(f *model.File, pairs []model.Pair) bool {
	return slices.ContainsFunc(pairs, func(pair model.Pair) bool {
		return pair.Value.Has(model.Embedded) && f.Text[pair.Value.Start] == '{'
	})
}

func entries(f *model.File, pairs []model.Pair, quote string) string {
	written := make([]string, len(pairs))
	for i, pair := range pairs {
		written[i] = quote + pair.Name + quote + ": " + f.Source(pair.Value)
	}
	return strings.Join(written, ", ")
}
