package inspect

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/host"
	"urlls/core/report"
	"urlls/core/weburl"
)

const (
	// maxText bounds the bytes that are searched around a cursor, and those that an action rewrites.
	maxText = 64 << 10

	// opaqueSchemes have no "//", so only a list tells them from other words before a colon.
	opaqueSchemes model.Vocabulary = "mailto data tel urn magnet blob jdbc"

	// commonSuffixes tell a host from a dotted name such as user.name or readme.md.
	commonSuffixes model.Vocabulary = "com org net edu gov io dev"
)

// assume gives the shape of a URL to a text that the model has not judged to be one.
func assume(root *model.Expr, s stretch) *model.URL {
	whole := source.Span{End: s.len()}
	u := &model.URL{Root: root, Text: s.String(), Pieces: []model.Placed{{Piece: model.Piece{Text: s.text}, At: whole, Skip: s.from}}}
	if report.Read(u.Text, nil).IsBareHost() {
		u.Host = whole
		return u
	}
	l := weburl.Split(u.Text)
	part := func(p weburl.Part) source.Span { return source.Span(l.Span(p)) }
	u.Scheme = strings.ToLower(l.Text(weburl.Scheme))
	u.Userinfo, u.Host, u.Path = part(weburl.Userinfo), part(weburl.Host), part(weburl.Path)
	u.Query, u.Fragment = part(weburl.Query), part(weburl.Fragment)
	u.Host.End = max(u.Host.End, part(weburl.Port).End)
	return u
}

// looksLikeURL reports whether a whole string is a path, a host or a mistyped web URL. The model
// passes these over, as it has nothing to find in them.
func looksLikeURL(text string) bool {
	switch {
	case len(text) > maxText || strings.ContainsAny(text, "\n*"):
		return false
	case strings.HasPrefix(strings.TrimLeft(text, "."), "/"):
		return strings.ContainsFunc(text, unicode.IsLetter)
	case weburl.IsWeb(weburl.Split(text).Text(weburl.Scheme)):
		return strings.Count(text, " ") < 3 && !strings.HasSuffix(text, ":")
	}
	site, _ := host.SiteOf(text)
	isListed := site.Domain != "" && site.Listing != host.Unlisted
	return isListed && (commonSuffixes.Has(site.Suffix) || strings.Contains(site.Suffix, ".") ||
		strings.HasPrefix(text, "www.") || strings.Contains(site.Domain+site.Subdomain, "xn--"))
}

// scannedAt is the URL in running text at the start of a selection. It takes in the rest of the
// selection, which is how a user says that a space is part of it.
func (v view) scannedAt(selection source.Span) *model.URL {
	for span := range scan(v.text, v.linesAround(source.At(selection.Start))) {
		isLabel := v.isCode(span.Start) && !strings.Contains(span.Of(v.text), "://") // as in {data:1}
		if span.Touches(source.At(selection.Start)) && !isLabel {
			if !strings.Contains(selection.Of(v.text), "\n") {
				span.End = max(span.End, selection.End)
			}
			return v.scanned(span)
		}
	}
	return nil
}

func (v view) scanned(span source.Span) *model.URL {
	u := assume(&model.Expr{Span: span}, all(v.prose(span)))
	if v.isMarkup() {
		u.Setting = model.InMarkup
	}
	return u
}

// linesAround widens span to whole lines, by at most maxText at each end.
func (v view) linesAround(span source.Span) source.Span {
	wide := source.Span{Start: max(0, span.Start-maxText), End: min(len(v.text), span.End+maxText)}
	wide.Start += strings.LastIndexByte(v.text[wide.Start:span.Start], '\n') + 1
	if i := strings.IndexByte(v.text[span.End:wide.End], '\n'); i >= 0 {
		wide.End = span.End + i
	}
	return wide
}

// scan yields the URLs within a stretch of running text.
func scan(text string, within source.Span) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		text := text[:within.End]
		for at := within.Start; ; {
			i := strings.IndexByte(text[at:], ':')
			if i < 0 {
				return
			}
			colon := at + i
			start := schemeStart(text, at, colon)
			at = colon + 1
			if start == colon || !strings.HasPrefix(text[at:], "//") && !opaqueSchemes.Has(strings.ToLower(text[start:colon])) {
				continue
			}
			quoted := start > 0 && text[start-1] == '\''
			end := at + linkLen(text[at:], quoted)
			if strings.Trim(text[at:end], "/") != "" && !yield(source.Span{Start: start, End: end}) {
				return
			}
			at = end
		}
	}
}

// schemeStart is the start of the scheme that ends at colon, but not before floor.
func schemeStart(text string, floor, colon int) int {
	start := colon
	for i := colon - 1; i >= floor; i-- {
		c := rune(text[i])
		if c < utf8.RuneSelf && unicode.IsLetter(c) {
			if start = i; weburl.IsWeb(text[i:colon]) && (i == floor || text[i-1] != '+' && !unicode.IsLetter(rune(text[i-1]))) {
				break // in "see.https://…", the scheme is https
			}
		} else if !strings.ContainsRune("0123456789+-.", c) {
			break
		}
	}
	return start
}

// linkLen is the length of the link with which text starts. A bracket that the link did not open ends
// it, and final punctuation belongs to the sentence.
func linkLen(text string, quoted bool) int {
	depth := 0
	end := strings.IndexFunc(text, func(r rune) bool {
		switch r {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		isWidePunctuation := r >= utf8.RuneSelf && (unicode.IsPunct(r) || r == utf8.RuneError)
		return depth < 0 || r <= ' ' || unicode.IsSpace(r) || isWidePunctuation || strings.ContainsRune("\"<>`\\", r) || quoted && r == '\''
	})
	if end < 0 {
		end = len(text)
	}
	if strings.HasPrefix(text[end:], `"`) || quoted {
		return end
	}
	return len(strings.TrimRight(strings.TrimSuffix(text[:end], "*/"), ".,:;!?'*"))
}
