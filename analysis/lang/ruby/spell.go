package ruby

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// method is a function of the standard library, and the library that holds it.
type method struct{ constant, name, library string }

func methodFor(f *model.File, want model.Want) method {
	switch cgi := uses(f, "CGI") || requires(f, "cgi"); {
	case want == model.EncodeQueryValue && cgi:
		return method{"CGI", "CGI.escape", ""}
	case want == model.DecodeForm && cgi:
		return method{"CGI", "CGI.unescape", ""}
	case want == model.EncodeQueryValue:
		return method{"URI", "URI.encode_www_form_component", "uri"}
	case want == model.DecodeForm:
		return method{"URI", "URI.decode_www_form_component", "uri"}
	case want == model.DecodeComponent:
		return method{"URI", "URI::DEFAULT_PARSER.unescape", "uri"}
	case want == model.BuildQuery:
		return method{"URI", "URI.encode_www_form", "uri"}
	}
	return method{"ERB", "ERB::Util.url_encode", "erb"}
}

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	if strings.HasPrefix(f.Source(c.Value), "<<") { // a heredoc does not end where it starts
		return model.Spelling{}, false
	}
	m := methodFor(f, c.Want)
	before, after, loading := m.name+"(", ")", requirement(f, c.Outer, m)
	if f.PathAt(m.constant, c.Outer) != m.constant {
		before = "::" + before
	}
	switch {
	case c.Want == model.BuildQuery:
		return c.Replace(m.name, before+keywords(f, c.Pairs)+after, loading...), !isShorthand(f, c.Outer) && !isShorthand(f, c.Value)
	case c.Want == model.EncodePath:
		after += ".gsub('%2F', '/')"
	case m.constant == "CGI" && !isText(f, c):
		opener, closer := c.Value.Receiver()
		if isCommand(f, c.Value) {
			opener, closer = "(", ")"
		}
		before, after = before+opener, closer+".to_s"+after
	}
	if isShorthand(f, c.Outer) {
		before, after = "{"+before, after+"}"
	}
	return c.Wrap(m.name, before, after, loading...), true
}

// isCommand reports whether e is a call with no parentheses, which takes whatever follows it as its own.
func isCommand(f *model.File, e *model.Expr) bool {
	return e.Is(model.Call) && len(e.Args) > 0 && !strings.HasPrefix(f.Text[e.X.End:], "(")
}

func unwraps(f *model.File, c model.Change) bool { return !isCommand(f, c.Value) }

// isShorthand reports whether e is interpolated without braces, as in "#@name".
func isShorthand(f *model.File, e *model.Expr) bool {
	return e.Has(model.Embedded) && f.Text[e.Start-1] == '#'
}

// isText reports whether the value is surely a string. CGI raises on a number or nil, which interpolation prints.
func isText(f *model.File, c model.Change) bool {
	e := c.Value
	if c.Outer != e {
		return strings.HasPrefix(f.Source(c.Outer), "CGI") || strings.Contains(f.Source(c.Outer), "escape")
	}
	if e.Parent.Is(model.Concat) && !e.Has(model.Embedded) {
		return true
	}
	e = f.Resolve(e)
	return e.Is(model.Literal) || e.Is(model.Concat) || textMethods.Has(model.NameOf(e)) && e.Is(model.Call)
}

const textMethods model.Vocabulary = "to_s join strip downcase upcase gsub sub format sprintf encode64 strict_encode64"

func keywords(f *model.File, pairs []model.Pair) string {
	written := make([]string, len(pairs))
	for i, pair := range pairs {
		key := pair.Name
		if strings.ContainsAny(key, "-.[]~") || strings.ContainsAny(key[:1], "0123456789") {
			key = "'" + key + "'"
		}
		written[i] = key + ": " + f.Source(pair.Value)
	}
	return strings.Join(written, ", ")
}

// uses reports whether the file's code calls into one of the library's constants, which is then loaded.
func uses(f *model.File, constant string) bool {
	return isWritten(f, constant, func(before, after string) bool {
		inComment := strings.Contains(strings.ReplaceAll(before, "#{", ""), "#")
		return !inComment && !strings.HasSuffix(before, "::") && strings.IndexAny(after, ".:(") == 0
	})
}

func requires(f *model.File, library string) bool {
	return isWritten(f, library, func(before, _ string) bool { return strings.TrimRight(before, ` ('"`) == "require" })
}

// isWritten reports whether one of the first places where a word is written passes a test of the text
// before it on its line, and of the text after it.
func isWritten(f *model.File, word string, test func(before, after string) bool) bool {
	const maxLooks = 16
	looks := 0
	for at := range f.Occurrences(word, 0) {
		if test(f.Text[lang.LineStart(f.Text, at):at], f.Text[at+len(word):]) {
			return true
		}
		if looks++; looks == maxLooks {
			break
		}
	}
	return false
}

// requirement is the edit that loads a method's library, unless the file or Rails does so.
func requirement(f *model.File, at *model.Expr, m method) []source.Edit {
	if m.library == "" || uses(f, m.constant) || requires(f, m.library) || lang.HasWord(f, "ApplicationController") || lang.HasWord(f, "ApplicationRecord") {
		return nil
	}
	statements := lang.TopLevel(at)
	var after *model.Expr
	for _, e := range statements {
		if e.Kind != model.Import || e.End > at.Start {
			break
		}
		if e.Name < "require "+m.library {
			after = e
		}
	}
	first, newline, line := statements[0], lang.Newline(f.Text), "require '"+m.library+"'"
	if first.Is(model.Import) && strings.Contains(f.Source(first), `"`) {
		line = strings.ReplaceAll(line, "'", `"`)
	}
	switch {
	case after != nil:
		return []source.Edit{source.Insert(lang.LineEnd(f.Text, after.End), newline+line)}
	case first.Is(model.Import):
		return []source.Edit{source.Insert(first.Start, line+newline)}
	}
	return []source.Edit{source.Insert(lang.AboveComments(f.Text, first.Start, isMagicComment), line+newline+newline)}
}

func isMagicComment(line string) bool {
	return strings.Contains(line, "coding") || strings.Contains(line, "frozen_string_literal") || strings.Contains(line, "typed:")
}
