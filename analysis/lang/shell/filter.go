package shell

import (
	"slices"
	"strings"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/model"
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
	case c.name == "tr", c.name == "sed", c.name == "xxd", c.name == "od":
		return call(c.Span, givesCleaned, l.useAll(c, takesPattern))
	}
	return nil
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
