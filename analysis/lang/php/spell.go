package php

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	name := functionFor(c.Want)
	callee := name
	if f.PathAt(name, c.Outer) != name {
		callee = `\` + name
	}
	var before, after string
	if c.Want == model.BuildQuery {
		before = callee + "([" + entries(f, c.Pairs) + "])"
	} else {
		before, after = callAround(f, c, callee)
	}
	switch {
	case stringAround(c.Outer) != "":
		return outOfString(f, c, name, before, after)
	case c.Want == model.BuildQuery:
		return c.Replace(name, before), true
	}
	return c.Wrap(name, before, after), true
}

func functionFor(want model.Want) string {
	switch want {
	case model.EncodeQueryValue:
		return "urlencode"
	case model.DecodeComponent:
		return "rawurldecode"
	case model.DecodeForm:
		return "urldecode"
	case model.BuildQuery:
		return "http_build_query"
	}
	return "rawurlencode"
}

func callAround(f *model.File, c model.Change, callee string) (before, after string) {
	before, after = callee+"(", ")"
	if needsCast(f, c) {
		opener, closer := c.Value.Receiver()
		before, after = before+"(string) "+opener, closer+after
	}
	if c.Want == model.EncodePath {
		return "str_replace('%2F', '/', " + before, after + ")"
	}
	return before, after
}

// needsCast reports whether the value may be one that a concatenation takes and a function does not:
// null anywhere, and a number under strict types.
func needsCast(f *model.File, c model.Change) bool {
	if c.Outer != c.Value && f.Meaning(c.Outer).Role != model.NoRole {
		return false
	}
	value := f.Resolve(c.Value)
	switch {
	case value.Is(model.Literal), value.Is(model.Concat):
		return false
	case value.Type != nil:
		return f.Source(value.Type) != "string"
	}
	return lang.HasWord(f, "strict_types")
}

// unwraps declines in a string, where only what starts with a variable can be written.
func unwraps(_ *model.File, c model.Change) bool { return stringAround(c.Outer) == "" }

// stringAround is the kind of string in which e is written, or "".
func stringAround(e *model.Expr) string {
	if e.Has(model.Embedded) {
		return e.Parent.Name
	}
	return ""
}

// outOfString spells a call on a value that is written in a string, where no function can be called.
func outOfString(f *model.File, c model.Change, name, before, after string) (model.Spelling, bool) {
	last, call := c.Outer, before+code(f, c.Value)+after
	if c.Want == model.BuildQuery {
		last, call = c.Value, before
	}
	span := source.Span{Start: withBraces(f.Text, c.Outer.Span).Start, End: withBraces(f.Text, last.Span).End}
	if stringAround(c.Outer) == inHeredoc {
		return throughVariable(f, c, name, span, call)
	}
	if strings.HasSuffix(f.Text[:span.Start], `"`) && !strings.HasSuffix(f.Text[:span.Start], `\"`) {
		span.Start--
	} else {
		call = `" . ` + call
	}
	if strings.HasPrefix(f.Text[span.End:], `"`) {
		span.End++
	} else {
		call += ` . "`
	}
	// The string becomes a concatenation, which a subscript, a cast or arithmetic would cut in two.
	whole := c.Outer.Parent
	tight := whole.Parent.Is(model.Index) && whole.Parent.X == whole || whole.Parent.Is(model.Number) || whole.Has(model.Embedded) && stringAround(whole) != ""
	return model.Spelling{Name: name, Edits: []source.Edit{{Span: span, Text: call}}}, !tight
}

// code is a value as it is written outside a string.
func code(f *model.File, e *model.Expr) string {
	switch key := e.Arg(0); {
	case e.Is(model.Name) && strings.HasPrefix(f.Source(e), "${"):
		return e.Name
	case e.Is(model.Index) && key.Is(model.Literal) && !key.Text.Written():
		return f.Source(e.X) + "['" + key.Text.Value + "']"
	}
	return f.Source(e)
}

// throughVariable makes the call in a new statement above a heredoc, and puts its result in the place of span.
func throughVariable(f *model.File, c model.Change, name string, span source.Span, call string) (model.Spelling, bool) {
	statement := c.Outer
	for ; statement.Parent.Name != statements || !statement.Parent.Is(model.Block); statement = statement.Parent {
		if kind := statement.Parent.Kind; kind == model.Choice || kind == model.Branch || kind == model.Function || kind == model.Class {
			return model.Spelling{}, false
		}
	}
	variable, indent := variableFor(f, c), f.Text[lang.LineStart(f.Text, statement.Start):statement.Start]
	return model.Spelling{Name: name, Edits: []source.Edit{
		source.Insert(statement.Start, "$"+variable+" = "+call+";"+lang.Newline(f.Text)+indent),
		{Span: span, Text: "{$" + variable + "}"},
	}}, strings.TrimSpace(indent) == "" && !lang.HasWord(f, variable)
}

// variableFor names a result after the whole value and the encoder, so that two fixes never share a name.
func variableFor(f *model.File, c model.Change) string {
	name := "encoded"
	switch c.Want {
	case model.BuildQuery:
		name = "queryWith"
	case model.EncodePath:
		name = "pathEncoded"
	case model.EncodeSegment, model.EncodeUserinfo, model.EncodeComponent, model.EncodeStrict:
		name = "rawEncoded"
	}
	for _, word := range model.WordsOf(f.Source(c.Value)) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

func entries(f *model.File, pairs []model.Pair) string {
	written := make([]string, len(pairs))
	for i, pair := range pairs {
		written[i] = "'" + pair.Name + "' => " + code(f, pair.Value)
	}
	return strings.Join(written, ", ")
}
