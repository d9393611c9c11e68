package shell

import (
	"path"
	"strings"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/model"
)

// client is a program that requests each of its arguments that is no option's value.
type client struct {
	valued   string           // the short options that take a value
	switches model.Vocabulary // the long options that take none, apart from those that start with --no-

	urls, forms, raw, files model.Vocabulary // options by what their value is

	globs literal.Style // reads what it expands in a URL
}

var (
	curl = &client{
		valued: "AbcCdDeEFHKmoPQrtTuUwxXyYz",
		switches: "--silent --show-error --fail --fail-with-body --fail-early --location --location-trusted --insecure --compressed --get --head " +
			"--include --verbose --remote-name --remote-name-all --remote-header-name --remote-time --create-dirs --globoff --progress-bar --netrc " +
			"--http1.1 --http2 --ipv4 --ipv6 --tlsv1.2 --tlsv1.3 --retry-all-errors --retry-connrefused --path-as-is --basic --digest --negotiate",
		globs: literal.Style{Starts: "[", Unescape: rangeAsPlaceholder},
		urls:  "--url -x --proxy",
		forms: "-d --data --data-raw --data-ascii",
		raw:   "--data-urlencode --url-query",
		files: "-o --output --output-dir -T --upload-file -K --config -D --dump-header -c --cookie-jar -E --cert --key --cacert --unix-socket",
	}
	wget = &client{
		valued:   "aABDeiIloOPQRtTUwX",
		switches: "--quiet --verbose --continue --spider --show-progress --timestamping --recursive --mirror --content-disposition --https-only --server-response",
		forms:    "--post-data --body-data",
		files:    "-O --output-document -o --output-file -P --directory-prefix -i --input-file",
	}
)

// rangeAsPlaceholder reads curl's [1-9] or [a-z:2] as {1-9}.
func rangeAsPlaceholder(text string) (string, int) {
	c := scan.Cursor{Text: text, At: len("[")}
	if c.SkipAll(scan.Alphanumeric) > 0 && c.Accept("-") && c.SkipAll(scan.Alphanumeric+":") > 0 && c.Accept("]") {
		return "{" + text[1:c.At-1] + "}", c.At
	}
	return "", 0
}

func clientNamed(name string) *client {
	switch path.Base(name) {
	case "curl":
		return curl
	case "wget":
		return wget
	}
	return nil
}

// option reads a word that starts with a dash. It gives the option whose value the next word is, if any.
func (c *client) option(word string) string {
	if strings.HasPrefix(word, "--") {
		if word == "--" || strings.Contains(word, "=") || strings.HasPrefix(word, "--no-") || c.switches.Has(word) {
			return ""
		}
		return word
	}
	if i := strings.IndexAny(word, c.valued); i == len(word)-1 {
		return "-" + word[i:]
	}
	return ""
}

func (l *lowerer) request(c command, client *client) *model.Expr {
	output := group(model.Unknown, c.Span, c.input)
	option := ""
	for _, word := range c.args {
		written := l.span(word).Of(l.text)
		var arg *model.Expr
		switch {
		case option == "" && strings.HasPrefix(written, "-"):
			option = client.option(written)
			output.Args = append(output.Args, prose(l.word(word)))
			continue
		case option == "" || client.urls.Has(option):
			url := l.wholeWord(word)
			reread(url, client.globs)
			arg = use(takesURL, url)
		case client.forms.Has(option):
			arg = use(takesForm, l.wholeWord(word))
		case client.raw.Has(option):
			arg = use(takesRaw, prose(l.word(word)))
		case client.files.Has(option):
			arg = use(takesFile, l.word(word))
		default:
			arg = l.word(word)
		}
		output.Args, option = append(output.Args, arg), ""
	}
	return output
}

// wholeWord lowers a word that is known to be a URL or a query, so that any unquoted "&" cuts it short.
func (l *lowerer) wholeWord(word *sh.Word) *model.Expr {
	value := l.join(word, unquoted)
	if _, cut := l.beforeAmpersand(word); cut {
		return severed(l.span(word), value)
	}
	return value
}
