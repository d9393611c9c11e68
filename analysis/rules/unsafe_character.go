package rules

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

var unsafeCharacter = &Rule{
	Name:    "unsafe-character",
	Level:   finding.Warning,
	Summary: "A character that a URL cannot hold raw, such as a space.",
	Why: `Browsers repair a space, a quote or an angle bracket, but curl, Java's URI and many servers refuse the URL, and text that is
searched for links cuts it there. A control or invisible character is usually pasted in by accident. Placeholders, regular
expressions, lists of URLs, sentences that start with a link and text on its way into an encoder are left alone, and so are the paths
of schemes such as s3: that are not decoded.

It is a hint where the URL most likely works: brackets or a bar in a path (they pass in a query and in markup), a caret in a fragment
or a version range, a space or a quote in the query of an app's own route, JSON that code fills in as a value, a space between OAuth
scopes in a URL that the file does not request, a space in a relative link within a string of HTML, and the quotes, carets and angle
brackets that a Markdown renderer encodes.

The fix percent-encodes every such character and keeps the escapes that are there. It is safe where the URL is requested or linked, and
is not signed or compared. For a backslash in a path it first offers a slash, and for an invisible character, to remove it.`,
	Wrong:   js("fetch('https://example.com/files/annual report.pdf');"),
	Right:   js("fetch('https://example.com/files/annual%20report.pdf');"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkCharacters,
}

const unsafePunctuation = "\"<>\\^`{}"

func checkCharacters(p *pass) {
	marked := map[*model.Expr]bool{}
	for u := range p.suspects() {
		if found := u.unsafeCharacters(); found != nil && !p.handlesSpaces(u.Root) {
			f, span := found.finding(u)
			f.Message, f.Fixes = u.unsafeMessage(span), u.characterFixes(found)
			marked[u.Root] = true
			p.report(f)
		}
	}
	for _, url := range p.URLs() {
		if !marked[url.Root] {
			p.checkPadding(url)
		}
	}
}

func (u writtenURL) unsafeCharacters() (found flaws) {
	start := len(u.Text) - len(strings.TrimLeft(u.Text, " \t"))
	text, tolerated := strings.TrimRight(u.Text, " \t"), u.encodedByRenderer()
	if u.isFilledJSON() {
		tolerated += `{"}`
	}
	for i := start; i < len(text); {
		r, length := utf8.DecodeRuneInString(text[i:])
		if r == '[' {
			length = max(length, u.bracketedNameLen(i))
		}
		span := source.Span{Start: i, End: i + length}
		if level := u.levelOf(r, i); level != finding.Off && length == utf8.RuneLen(r) {
			if strings.ContainsRune(tolerated, r) {
				level = finding.Hint
			}
			found.add(u, span, percent.Strict.Encode(string(r)), level)
		}
		i += length
	}
	return found
}

func (u writtenURL) levelOf(r rune, offset int) finding.Severity {
	switch {
	case !u.isEncodedAt(offset):
	case u.Host.Has(offset): // the parser rejects the others there, which is invalid-url
		if r == '\\' || r == '\t' || r >= utf8.RuneSelf && isInvisible(r) && !unicode.IsSpace(r) || strings.ContainsRune("\"`{}", r) {
			return finding.Warning
		}
	case (r == ' ' || r == '"') && !u.Path.Has(offset) && u.isInAppRoute(),
		r == ' ' && !u.fate.Requested && u.isInScopes(offset),
		r == ' ' && u.Setting == model.InMarkup && u.Scheme == "" && u.Host.Len() == 0,  // only a browser resolves it
		r == '^' && (u.Fragment.Has(offset) || strings.HasSuffix(u.Text[:offset], "@")): // never sent, or a CDN's version range
		return finding.Hint
	case r == ' ', isInvisible(r) && !u.joinsLetters(r, offset), strings.ContainsRune(unsafePunctuation, r):
		return finding.Warning
	case strings.ContainsRune("[]|", r) && u.Path.Has(offset) && !u.isInMarkup():
		return finding.Hint
	}
	return finding.Off
}

// isInAppRoute reports whether the URL is one of the page's own, which its router or the browser
// encodes before any other client can see it.
func (u writtenURL) isInAppRoute() bool {
	return u.Scheme == "" && u.Host.Len() == 0 && (u.Text[0] == '#' || u.Text[0] == '/' && u.fate.Routed)
}

// isInScopes reports whether an offset is in a list of OAuth scopes, which a library parses and writes again.
func (u writtenURL) isInScopes(offset int) bool {
	before := u.Text[max(0, offset-10*maxQuoted):offset]
	return u.Query.Has(offset) && strings.HasPrefix(before[strings.LastIndexAny(before, "?&")+1:], "scope=")
}

// isFilledJSON reports whether code fills in JSON as a parameter's value, and gives it to no parser. That
// is a service's own format, and works with the client that the code was written for.
func (u writtenURL) isFilledJSON() bool {
	return (strings.Contains(u.Text, `={"`) || strings.Contains(u.Text, `=["`)) && u.HasHoles() && !u.fate.Parsed
}

// encodedByRenderer lists what a Markdown target may hold and still work. A lone quote is more likely a slip.
func (u writtenURL) encodedByRenderer() string {
	switch link := u.Root.Parent; {
	case !link.Has(model.Markup) || link.Name != "":
		return ""
	case strings.Count(u.Text, `"`)%2 == 0:
		return `<>^"`
	}
	return "<>^"
}

func isInvisible(r rune) bool {
	return r != ' ' && r != utf8.RuneError && !percent.IsVisible(r) && !unicode.In(r, unicode.Co, unicode.Cn)
}

// joinsLetters reports whether r is a joiner within a Persian word or an emoji, where it is part of the spelling.
func (u writtenURL) joinsLetters(r rune, offset int) bool {
	return unicode.Is(unicode.Join_Control, r) && offset > 0 && u.Text[offset-1] >= utf8.RuneSelf && u.Text[offset-1] != model.HoleMark
}

// bracketedNameLen is the length of the placeholder at an offset, such as a route's [id] or [API_KEY], or 0.
func (u writtenURL) bracketedNameLen(offset int) int {
	rest := u.Text[offset:min(len(u.Text), offset+maxQuoted)]
	name, _, closed := strings.Cut(strings.TrimLeft(rest, "["), "]")
	if !closed || name == "" || !consistsOf(name, smallLetters+capitals+"_-. ") {
		return 0
	}
	if u.Host.Len() > 0 && consistsOf(name, smallLetters) && u.Text[offset-1] != '/' {
		return 0
	}
	after := rest[strings.IndexByte(rest, ']'):]
	return len(rest) - len(strings.TrimLeft(after, "]"))
}

// handlesSpaces reports whether the program goes on to split the text at its spaces, or to replace them.
func (p *pass) handlesSpaces(e *model.Expr) bool {
	handles := func(use *model.Meaning) bool {
		if use.Role != model.Splits && use.Role != model.Cuts && use.Role != model.Replaces {
			return false
		}
		pattern, _ := p.Pattern(use, use.Operand(0))
		return use.Operand(0) == nil || strings.Contains(pattern, " ") || strings.Contains(pattern, `\s`)
	}
	for step := range p.Follow(e) {
		if handles(p.Meaning(step.Into)) {
			return true
		}
	}
	return handles(p.Meaning(e))
}

func (u writtenURL) unsafeMessage(span source.Span) string {
	r, _ := utf8.DecodeRuneInString(span.Of(u.Text))
	part := u.partAt(span.Start)
	switch {
	case !u.mayQuote(span):
		return "this " + part + " holds a character that must be percent-encoded"
	case r == ' ':
		return "a raw space in this " + part + " is not valid: curl and strict parsers refuse the URL"
	case r == '\\' && u.readsAsSlash(span.Start):
		return "browsers read a backslash in this " + part + " as a slash, and other clients do not"
	case unicode.IsControl(r):
		return fmt.Sprintf("this %s holds the control character %U, which clients drop or refuse", part, r)
	case isInvisible(r):
		return fmt.Sprintf("this %s holds the invisible character %U, so the URL is not what it looks like", part, r)
	}
	return fmt.Sprintf("a raw %c in this %s is not valid: strict parsers and some servers refuse the URL", r, part)
}

func (u writtenURL) readsAsSlash(offset int) bool { return u.Path.Has(offset) || u.Host.Has(offset) }

// characterFixes offers what was probably meant, and then the escapes for what is written.
func (u writtenURL) characterFixes(found flaws) []finding.Fix {
	meant, title := slices.Clone(found), ""
	safe, encodable, repairable := u.mayRespell(), true, true
	for i, flaw := range found {
		r, _ := utf8.DecodeRuneInString(flaw.Of(u.Text))
		inHost := u.Host.Has(flaw.Start)
		switch {
		case r == '\\' && u.readsAsSlash(flaw.Start):
			meant[i].Text, title = "/", `Write / for \`
		case isInvisible(r):
			meant[i].Text, title = "", "Remove the invisible character"
		case inHost:
			repairable = false
		}
		// Brackets and braces may be a glob or half of a placeholder.
		safe, encodable = safe && !strings.ContainsRune("[]{}", r), encodable && !inHost
	}
	var fixes []finding.Fix
	if title != "" && repairable {
		fixes = append(fixes, meant.fix(u, title, false))
	}
	if encodable {
		fixes = append(fixes, found.fix(u, "Percent-encode", safe && title == ""))
	}
	return fixes
}

// checkPadding reports spaces around a URL in a string. Browsers trim them, and other clients do not.
func (p *pass) checkPadding(url *model.URL) {
	if !url.Root.Is(model.Literal) || url.Setting != model.Alone || url.Host.Len() == 0 || len(url.Root.Text.Value) == len(url.Text) {
		return
	}
	u, text := writtenURL{url, p.Fate(url.Root)}, url.Root.Text
	if len(strings.Trim(text.Value, " ")) != len(url.Text) || !u.isWeb() || u.isInMarkup() || !u.isMeantAsURL() ||
		!u.fate.Requested && (!u.fate.Names.Any(wholeURLWords) || u.fate.Logged) {
		return
	}
	f, fix := finding.Finding{Message: "this URL is padded with a space, which only browsers trim"}, finding.Fix{Title: "Remove the space"}
	start := url.Pieces[0].Skip
	for _, padding := range []source.Span{text.Source(start+len(url.Text), len(text.Value)), text.Source(0, start)} {
		if padding.Len() > 0 {
			f.Span, fix.Edits = padding, append(fix.Edits, source.Edit{Span: padding})
		}
	}
	f.Fixes = []finding.Fix{fix}
	p.report(f)
}
