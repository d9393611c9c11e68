package shell

import (
	"path"
	"slices"
	"strings"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// command is a simple command, after any that only run it.
type command struct {
	source.Span
	name  string // without its folder
	head  *sh.Word
	args  []*sh.Word
	input *model.Expr // what is piped into it, or nil
}

const (
	wrappers        model.Vocabulary = "sudo doas command builtin exec env nice nohup timeout retry xargs"
	openers         model.Vocabulary = "xdg-open open start sensible-browser"
	plainCommands   model.Vocabulary = "uname arch id whoami hostname nproc seq wc expr bc uuidgen dpkg lsb_release"
	folderCommands  model.Vocabulary = "pwd dirname mktemp realpath readlink"
	hashCommands    model.Vocabulary = "md5 md5sum sha1sum sha256sum sha512sum shasum cksum"
	patternCommands model.Vocabulary = "grep egrep fgrep rg awk gawk find test ["
	webWords        model.Vocabulary = "url uri api http curl wget get post request fetch download encode urlencode uriencode escape quote"
)

func (l *lowerer) simpleCommand(c *sh.CallExpr, input *model.Expr) *model.Expr {
	span := l.span(c)
	var assigns []*model.Expr
	for _, assign := range c.Assigns {
		if assign.Name != nil {
			assigns = append(assigns, l.assignment(model.Existing, assign))
		}
	}
	if len(c.Args) == 0 {
		return group(model.Unknown, span, append(assigns, input)...)
	}
	words := unwrapped(c.Args)
	output := l.run(command{span, l.commandName(words[0]), words[0], words[1:], input})
	if len(assigns) == 0 {
		return output
	}
	return group(model.Block, span, append(assigns, output)...)
}

// unwrapped drops the words of sudo and its kin from before a curl or a wget.
func unwrapped(words []*sh.Word) []*sh.Word {
	if wrappers.Has(words[0].Lit()) {
		if i := slices.IndexFunc(words, func(w *sh.Word) bool { return clientNamed(w.Lit()) != nil }); i > 0 {
			return words[i:]
		}
	}
	return words
}

// commandName takes "$CURL" and /usr/bin/curl for curl.
func (l *lowerer) commandName(word *sh.Word) string {
	written := l.span(word).Of(l.text)
	name := path.Base(strings.Trim(written, `"'\${}`))
	if strings.Contains(written, "$") {
		return strings.ToLower(name)
	}
	return name
}

func (l *lowerer) run(c command) *model.Expr {
	if l.defined[c.name] {
		return l.callByName(c)
	}
	if output := l.builtin(c); output != nil {
		return output
	}
	if output := l.filter(c); output != nil {
		return output
	}
	switch client := clientNamed(c.name); {
	case client != nil:
		return l.request(c, client)
	case openers.Has(c.name):
		return l.useAll(c, takesURL)
	case plainCommands.Has(c.name):
		return call(c.Span, givesPlain, l.useAll(c, takesFile))
	case folderCommands.Has(c.name):
		return call(c.Span, givesFile, l.useAll(c, takesFile))
	case patternCommands.Has(c.name):
		return l.useAll(c, takesPattern)
	case model.WordsOf(c.name).Any(webWords):
		return l.callByName(c)
	}
	return l.useAll(c, takesFile) // for most commands, a word with slashes and no scheme is a file
}

func (l *lowerer) callByName(c command) *model.Expr {
	output := group(model.Call, c.Span, append(l.words(c.args), c.input)...)
	output.X = model.NewName(l.span(c.head), c.name)
	return output
}

// useAll makes the same use of each argument. Nothing is known of the output.
func (l *lowerer) useAll(c command, api string) *model.Expr {
	output := group(model.Unknown, c.Span, c.input)
	for _, word := range c.args {
		if isDull(word) {
			continue
		}
		arg := l.word(word)
		if api == takesPattern {
			arg = prose(arg)
		}
		output.Args = append(output.Args, use(api, arg))
	}
	return output
}

// isDull reports whether a word is plain text that can be no URL, as most are.
func isDull(word *sh.Word) bool {
	text := word.Lit()
	return text != "" && !strings.ContainsAny(text, ":?") && !strings.Contains(text, "//")
}

// builtin lowers those of the shell's own commands that matter, and returns nil for any other.
func (l *lowerer) builtin(c command) *model.Expr {
	switch c.name {
	case "echo":
		return l.echo(c)
	case "printf":
		return l.printf(c)
	case "read":
		return l.read(c)
	case "exit", "return", "continue", "break":
		return group(model.Exit, c.Span, c.input)
	case "shift":
		if l.function != nil {
			l.function.shifted = true
		}
	}
	return nil
}

// echo gives back one word, as a function's result is written. More than that is a message.
func (l *lowerer) echo(c command) *model.Expr {
	for len(c.args) > 0 && slices.Contains([]string{"-n", "-e", "-E", "-ne", "-en"}, c.args[0].Lit()) {
		c.args = c.args[1:]
	}
	words := l.words(c.args)
	for _, word := range words {
		readEscapes(word) // the echo of dash and zsh needs no -e
	}
	if len(words) == 1 && c.input == nil && !words[0].Has(model.Prose) && !holds(words[0], " ") {
		return call(c.Span, passes, words[0])
	}
	return call(c.Span, prints, append(words, c.input)...)
}

// holds reports whether a word's fixed text has some text in it.
func holds(word *model.Expr, text string) bool {
	return slices.ContainsFunc(partsOf(word), func(part *model.Expr) bool {
		return part.Kind == model.Literal && strings.Contains(part.Text.Value, text)
	})
}

func (l *lowerer) printf(c command) *model.Expr {
	var target *sh.Lit
	if len(c.args) > 1 && c.args[0].Lit() == "-v" {
		target, c.args = nameIn(c.args[1]), c.args[2:]
	}
	if len(c.args) > 0 && c.args[0].Lit() == "--" {
		c.args = c.args[1:]
	}
	words := l.words(c.args)
	if len(words) > 0 {
		readEscapes(words[0])
	}
	output := call(c.Span, printf, append(words, c.input)...)
	if target != nil {
		return l.assign(c.Span, model.Existing, target, output)
	}
	return output
}

func nameIn(word *sh.Word) *sh.Lit {
	if name, ok := word.Parts[0].(*sh.Lit); ok && sh.ValidName(word.Lit()) {
		return name
	}
	return nil
}

func (l *lowerer) read(c command) *model.Expr {
	all := group(model.Unknown, c.Span, c.input)
	for i := 0; i < len(c.args); i++ {
		word := c.args[i]
		if option := word.Lit(); strings.HasPrefix(option, "-") && strings.ContainsAny(option[len(option)-1:], "dinNptu") {
			i++
		} else if name := nameIn(word); name != nil {
			all.Args = append(all.Args, l.assign(l.span(word), model.Existing, name, input(source.At(l.span(word).End))))
		}
	}
	return all
}

var printfEscapes = literal.Backslash{Letters: "abefnrtv", Marks: `\"`, Octal: true, Hex: true, Bytes: true, Unicode: true}.Style()

// readEscapes applies the escapes that printf and echo read. Text with a terminal's colours in it is prose.
func readEscapes(word *model.Expr) {
	if reread(word, printfEscapes); holds(word, "\x1b") {
		prose(word)
	}
}

// reread applies what a command makes of a word's text, after the shell has read its own escapes.
func reread(word *model.Expr, style literal.Style) {
	for _, part := range partsOf(word) {
		if part.Kind == model.Literal && part.Text.Written() {
			part.Text = style.Reread(part.Text)
		}
	}
}
