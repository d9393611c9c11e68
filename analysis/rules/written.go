package rules

import (
	"iter"
	"path"
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/secret"
	"urlls/analysis/source"
	"urlls/core/weburl"
)

// This file holds what the rules for URLs that are written out share: which texts they leave alone,
// and what they ask of the rest.

// writtenURL is a URL that is a whole string or a link's target.
type writtenURL struct {
	*model.URL
	fate *model.Fate
}

// suspects yields the written URLs in which something looks off.
func (p *pass) suspects() iter.Seq[writtenURL] {
	if p.written == nil {
		p.written = []writtenURL{}
		for _, url := range p.URLs() {
			if url.Setting == model.InProse || url.Confidence != model.Certain || IsCleanURL(url.Text) {
				continue
			}
			if u := (writtenURL{url, p.Fate(url.Root)}); u.isMeantAsURL() && !p.isReplacement(u.Root) {
				p.written = append(p.written, u)
			}
		}
	}
	return slices.Values(p.written)
}

func (u writtenURL) isMeantAsURL() bool {
	switch {
	case u.fate.Encoded, u.fate.Pattern, u.isList(), u.looksLikePattern(), isTestData(u.Root, u.fate):
		return false
	case u.isInMarkup() && u.holdsTemplateCode():
		return false
	case u.Setting == model.InMarkup, u.fate.Requested:
		return !u.isLabel()
	}
	return u.isLocated() && !u.fate.File && !u.isCaptioned() && !u.isRecord() && !shownKeys.Has(strings.ToLower(u.Root.KeyName()))
}

// shownKeys hold text for a person to read, or a list of OAuth scopes.
const shownKeys model.Vocabulary = "title label placeholder description help hint scope scopes"

// isTestData reports whether e is in a test within other code, or in a table of test cases.
func isTestData(e *model.Expr, fate *model.Fate) bool {
	return e.InTest() || !fate.Requested && (fate.Names.Any("tests fixtures") || e.Key != nil && fate.Names.Last() == "test")
}

// isReplacement reports whether e is what a replace looks for or puts in, which is a part of a URL at most.
func (p *pass) isReplacement(e *model.Expr) bool {
	use := p.Meaning(e.Parent)
	return use.Role == model.Replaces && slices.Contains(use.Rest, e)
}

// isLocated reports whether the text has a scheme, a host or a path. An XPath starts with two slashes too.
func (u writtenURL) isLocated() bool {
	if authority, ok := strings.CutPrefix(u.Text, "//"); ok {
		authority = authority[:indexAnyOrEnd(authority, "/?#")]
		return strings.Contains(authority, ".") && !strings.Contains(authority, "[")
	}
	return u.Scheme != "" || u.Host.Len() > 0 || strings.Contains(u.Path.Of(u.Text), "/")
}

// isList reports whether another URL follows this one, as opposed to being nested in it.
func (u writtenURL) isList() bool {
	pieces := strings.Split(u.Text, "://")
	for i := 1; i < len(pieces)-1; i++ {
		before := strings.TrimRight(pieces[i], smallLetters+"+")
		if strings.HasSuffix(before, " ") || !strings.Contains(before, "?") && strings.TrimRight(before, ",;|\t") != before {
			return true
		}
	}
	return false
}

// looksLikePattern reports whether the text is a regular expression, though the file compiles it nowhere.
func (u writtenURL) looksLikePattern() bool {
	weakMarks := []string{`]?`, `)?`, `\/`, `\d{`, `\d` + holeMark, `\1`, `\2`, `\3`, `\g` + holeMark}
	if !u.fate.Requested && (model.HasPatternMark(u.Text) || slices.ContainsFunc(weakMarks, func(mark string) bool { return strings.Contains(u.Text, mark) })) {
		return true
	}
	_, group, _ := strings.Cut(u.Text[:max(u.Path.End, u.Host.End)], "(")
	group, _, closed := strings.Cut(group, ")")
	return closed && strings.Contains(group, "|")
}

// holdsTemplateCode reports whether an attribute holds an engine's expression, as in @Url.Action(…), or
// seems to end at a quote that opens a string inside a tag, as in {{ url("…") }}.
func (u writtenURL) holdsTemplateCode() bool {
	if strings.HasPrefix(u.Text, `\"`) || len(u.Text) > 1 && u.Text[0] == '@' && isLetter(u.Text[1]) && strings.Contains(u.Text, "(") {
		return true
	}
	return strings.LastIndexByte(u.Text, '{') > strings.LastIndexByte(u.Text, '}') && strings.ContainsAny(u.Text[len(u.Text)-1:], "({[,.=?:|")
}

// isRecord reports whether the text has a control character that is written by its number, as a program
// marks fields and blanks of its own. The others, such as \t and \b, are what a stray backslash makes.
func (u writtenURL) isRecord() bool {
	at := strings.IndexFunc(u.Text, func(r rune) bool { return r < '\a' || '\r' < r && r < ' ' })
	if at < 0 {
		return false
	}
	place, _ := u.place(source.Span{Start: at, End: at + 1})
	return place.Len() > 1 && u.Text[at] != 0
}

// isLabel reports whether an attribute that links in HTML holds words, as a component's may: to="Next page".
func (u writtenURL) isLabel() bool {
	link := u.Root.Parent
	return link.Is(model.Link) && model.Vocabulary("to action cite").Has(link.Name) && !strings.ContainsAny(u.Text, "/?")
}

// isCaptioned reports whether a space ends the URL, and what follows is a word or two about it.
func (u writtenURL) isCaptioned() bool {
	at := strings.IndexAny(u.Text, " \t")
	if at < 0 || u.Userinfo.Has(at) {
		return false
	}
	link, rest := u.Text[:at], strings.TrimLeft(u.Text[at:], " \t")
	switch {
	case u.fate.Logged, rest == "", strings.HasPrefix(rest, "HTTP/"), u.Scheme == "" && u.fate.Compared:
		return true
	case u.Host.Has(at):
		name, _, _ := strings.Cut(rest, "/")
		return looksLikeHost(link[u.Host.Start:]) || !strings.Contains(name, ".") || strings.Contains(name, " ")
	case u.Query.Has(at), hasExtension(rest):
		return false
	}
	return hasExtension(link[min(u.Path.Start, at):]) || strings.ContainsAny(link[at-1:], "/:,.") || strings.IndexByte("-([<|#"+holeMark, rest[0]) >= 0
}

func looksLikeHost(text string) bool {
	return strings.ContainsAny(text, ".:") || strings.Contains(text, holeMark) || text == "localhost"
}

// hasExtension reports whether a path ends as a file's name does.
func hasExtension(name string) bool {
	extension := path.Ext(name[:indexAnyOrEnd(name, "?#")])
	return len(extension) > 1 && len(extension) <= len(".xhtml") && consistsOf(extension[1:], alphanumerics) && !consistsOf(extension[1:], digits)
}

// isWeb reports whether the URL is relative or has a scheme that browsers fetch.
func (u writtenURL) isWeb() bool {
	return u.Scheme == "" || weburl.IsWeb(u.Scheme[strings.LastIndexByte(u.Scheme, '+')+1:])
}

// isEncodedAt reports whether the reader of a URL is known to undo escapes at an offset. The path of
// s3://bucket/a b or of a database's address is often taken as it stands, and a data: URL holds anything.
func (u writtenURL) isEncodedAt(offset int) bool {
	switch {
	case u.Scheme == "data":
		return false
	case u.isWeb(), u.Scheme == "file":
		return true
	}
	return u.Userinfo.Has(offset) || u.Query.Has(offset) && !strings.HasPrefix(u.Scheme, "jdbc")
}

// isInMarkup reports whether the URL is an attribute's value or a Markdown link's target.
func (u writtenURL) isInMarkup() bool {
	return u.Setting == model.InMarkup || u.Root.Parent.Is(model.Link) && u.Root.Parent.Has(model.Markup)
}

// mayRespell reports whether escaping a character leaves the program's meaning as it is.
func (u writtenURL) mayRespell() bool {
	used := u.fate.Requested || u.Setting == model.InMarkup
	return used && !u.fate.Hashed && !u.fate.Compared && (u.fate.Formatted || !u.isTemplate())
}

// unmasked is the text of the piece that holds an offset, from there on, with its placeholders as written.
func (u writtenURL) unmasked(offset int) string {
	piece := u.PieceAt(offset)
	if piece.Text == nil {
		return ""
	}
	return piece.Text.Value[piece.Skip+offset-piece.At.Start:]
}

// isTemplate reports whether the text is a printf template that is filled elsewhere, in which %% is one %.
func (u writtenURL) isTemplate() bool {
	for i := range len(u.Text) {
		if u.Text[i] != model.HoleMark {
			continue
		}
		if verb, ok := strings.CutPrefix(u.unmasked(i), "%"); ok {
			verb = strings.TrimLeft(verb, digits+"$[]")
			if strings.HasPrefix(verb, "(") || verb != "" && strings.Contains("sdv", verb[:1]) && (len(verb) == 1 || !isLetter(verb[1])) {
				return true
			}
		}
	}
	return u.fate.Formatted
}

// mayQuote reports whether a message may repeat a stretch of the URL, as it is no part of a password.
func (u writtenURL) mayQuote(span source.Span) bool {
	return !u.Userinfo.Has(span.Start) && len(secret.Find(u.Text).In(span)) == 0
}

// place is where a stretch of the URL is written, if it is in one literal of the URL's own.
func (u writtenURL) place(span source.Span) (source.Span, bool) {
	text, from, to, ok := u.Written(span)
	if !ok {
		return source.Span{}, false
	}
	return text.Source(from, to), true
}

// partAt names the part of the URL that holds an offset.
func (u writtenURL) partAt(offset int) string {
	switch {
	case u.Userinfo.Has(offset):
		return u.PositionAt(offset).String()
	case u.Host.Has(offset):
		return "host"
	case u.Query.Has(offset):
		return "query"
	case u.Fragment.Has(offset):
		return "fragment"
	}
	return "path"
}
