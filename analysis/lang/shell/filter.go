package shell

import (
	"slices"
	"strings"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

const interpreters model.Vocabulary = "jq python perl php ruby node"

// filter lowers a command that changes the text that it is given, and returns nil for any other.
func (l *lowerer) filter(c command) *model.Expr {
	switch name := strings.TrimRight(c.name, "0123456789."); {
	case interpreters.Has(name):
		return l.oneLiner(c)
	case hashCommands.Has(c.name):
		return call(c.Span, hashes, c.input, l.useAll(withoutInput(c), takesFile))
	case c.name == "base64" && c.input != nil && !strings.Contains(l.arguments(c), "-d"):
		return call(c.Span, base64, c.input)
	case c.name == "tr" && c.input != nil && keepsPunctuation(l.arguments(c)):
		return call(c.Span, passes, c.input)
	case c.name == "sed" && c.input != nil && len(l.substitutions(c)) > 0:
		output := c.input
		for _, s := range l.substitutions(c) {
			output = call(c.Span, replaces, output, model.NewKey(source.At(c.End), s.from), model.NewKey(source.At(c.End), s.to))
		}
		return output
	case c.name == "tr", c.name == "sed", c.name == "xxd", c.name == "od":
		return call(c.Span, givesCleaned, l.useAll(c, takesPattern))
	}
	return nil
}

type substitution struct{ from, to string }

// substitutions lists the commands of a sed that does nothing but put escapes in the place of characters.
func (l *lowerer) substitutions(c command) (all []substitution) {
	const most = 64
	for _, word := range c.args {
		if word.Lit() == "-e" {
			continue
		}
		for script := range strings.SplitSeq(strings.Trim(l.span(word).Of(l.text), `'"`), ";") {
			if script = strings.TrimSpace(script); len(script) < len("s/") || script[0] != 's' || len(all) == most {
				return nil
			}
			fields := strings.Split(script[len("s/"):], script[1:2])
			if len(fields) != 3 || !strings.HasPrefix(fields[1], "%") {
				return nil
			}
			all = append(all, substitution{strings.TrimPrefix(fields[0], `\`), fields[1]})
		}
	}
	return all
}

func withoutInput(c command) command {
	c.input = nil
	return c
}

// arguments is a command's arguments as they are written.
func (l *lowerer) arguments(c command) string {
	return l.text[min(l.span(c.head).End, c.End):c.End]
}

// keepsPunctuation reports whether tr only changes case or drops line breaks.
func keepsPunctuation(arguments string) bool {
	plain := strings.NewReplacer("[:upper:]", "", "[:lower:]", "", "A-Z", "", "a-z", "", "-d", "", `\n`, "", `\r`, "")
	return strings.Trim(plain.Replace(arguments), ` '"`) == ""
}

// encoders tells an encoder by a text in its program. The first that is found counts.
var encoders = []struct{ text, api string }{
	{"@uri", jqURI},
	{"encodeURIComponent(", encodeURIComponent}, {"encodeURI(", encodeURI},
	{"rawurlencode(", strictEncoder}, {"uri_escape", strictEncoder}, {"url_encode", strictEncoder},
	{"quote_plus(", pythonQuotePlus}, {"CGI.escape", pythonQuotePlus}, {"urlencode($", phpURLEncode},
	{"unquote", ""}, {"quote(", pythonQuote},
}

// oneLiner lowers a program that is written among a command's arguments. One that does more than
// encode a value is trusted to do it well.
func (l *lowerer) oneLiner(c command) *model.Expr {
	for i, word := range c.args {
		program := l.span(word).Of(l.text)
		for _, encoder := range encoders {
			if !strings.Contains(program, encoder.text) {
				continue
			}
			if encoder.api != "" && onlyEncodes(program) {
				if subject := l.encoded(c, i); subject != nil {
					return call(c.Span, encoder.api, subject)
				}
			}
			return call(c.Span, givesCleaned, l.useAll(c, takesPattern))
		}
	}
	if c.name == "jq" {
		return l.useAll(c, takesPattern)
	}
	return nil
}

// onlyEncodes reports whether a program has no text of its own, joins nothing, and sets no option.
func onlyEncodes(program string) bool {
	_, rest, _ := strings.Cut(program, "quote(")
	return !strings.ContainsAny(program, "+?&/") && !strings.Contains(program, `\(`) && !strings.Contains(program, "join") && !strings.Contains(rest, ",")
}

// encoded is the value that the program in the i'th argument is given: its input, jq's --arg or the
// last argument. It is nil if there is none.
func (l *lowerer) encoded(c command, program int) *model.Expr {
	named := slices.IndexFunc(c.args, func(w *sh.Word) bool { return w.Lit() == "--arg" })
	switch last := len(c.args) - 1; {
	case c.input != nil:
		return c.input
	case named >= 0 && named+2 <= last:
		return l.word(c.args[named+2])
	case program < last && c.name != "jq":
		return l.word(c.args[last])
	}
	return nil
}
