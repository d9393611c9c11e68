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
	switch cgi := uses(f, "CGI") || strings.Contains(f.Text, "require 'cgi") || strings.Contains(f.Text, `require "cgi`); {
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
	before, after, requires := m.name+"(", ")", requirement(f, c.Outer, m)
	if f.PathAt(m.constant, c.Outer) != m.constant {
		before = "::" + before
	}
	switch {
	case c.Want == model.BuildQuery:
		return c.Replace(m.name, before+keywords(f, c.Pairs)+after, requires...), !isShorthand(f, c.Outer) && !isShorthand(f, c.Value)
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
	return c.Wrap(m.name, before, after, requires...), true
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

// uses reports whether the file's code names one of the library's constants, which is then loaded.
func uses(f *model.File, constant string) bool {
	const maxLooks = 8 // the rest are as likely to be in comments as the first ones were
	looks := 0
	for at := range f.Occurrences(constant, 0) {
		if looks++; looks > maxLooks {
			break
		}
		if e := f.ExprAt(at); e.Is(model.Import) && e.Name == constant || e.Is(model.Name) && f.Path(e) == constant {
			return true
		}
	}
	return false
}

// requirement is the edit that loads a method's library, unless the file or Rails does so.
func requirement(f *model.File, at *model.Expr, m method) []source.Edit {
	if m.library == "" || uses(f, m.constant) || strings.Contains(f.Text, " < Application") {
		return nil
	}
	statements := lang.TopLevel(at)
	var after *model.Expr
	for _, e := range statements {
		if e.Kind != model.Import || e.End > at.Start {
			break
		}
		if e.Name == "require "+m.library {
			return nil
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
