package baseline

import (
	"fmt"
	"hash/fnv"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/lines"
	"urlls/analysis/secret"
	"urlls/analysis/source"
)

// Fingerprints are stored in users' repositories. They depend on the text alone, never on a parser or
// a message, and any change to how they are made needs a new format version.

const (
	spaces = " \t\r\n"
	quotes = "\"'`"
	// layout is what formatters add, drop and swap.
	layout = spaces + quotes + `\,;()`
	// joints stand between a URL's text and a value put into it.
	joints = spaces + "+.,%({$#"
	// reach bounds the text that is read on each side of a finding, and within it.
	reach = 256
)

// Fingerprint identifies a finding within its file by the marked text and the URL around it,
// wherever it stands and however it is laid out. Passwords are left out, as a hash of one can be guessed.
func Fingerprint(text string, passwords secret.Spans, f finding.Finding) string {
	before, literal := urlBefore(text, f.Span.Start)
	after := source.At(f.Span.End)
	if literal {
		after = wordFrom(text, f.Span.End)
	}
	hash := fnv.New64a()
	for _, span := range []source.Span{before, f.Span, after} {
		span.End = min(span.End, span.Start+64*reach)
		hash.Write(append(withoutLayout(passwords.Show(text, span)), 0))
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// urlBefore finds the piece of URL that leads up to offset, and reports whether offset lies in its text
// and not in code joined to it. Other code is no context, since formatters and edits nearby change it.
func urlBefore(text string, offset int) (url source.Span, literal bool) {
	from := max(0, offset-reach)
	end := from + len(strings.TrimRight(text[from:offset], joints))
	literal = !strings.ContainsAny(text[end:offset], spaces+"({$")
	if end > 0 && strings.ContainsAny(text[end-1:end], quotes) {
		if end == offset {
			return source.At(offset), false // the finding opens its string
		}
		end, literal = end-1, false
	}
	from = max(0, end-reach)
	url = source.Span{Start: from + strings.LastIndexAny(text[from:end], spaces+quotes) + 1, End: end}
	url.Start = end - len(strings.TrimPrefix(url.Of(text), lines.BOM))
	if !strings.ContainsAny(url.Of(text), "/?&") {
		return source.At(offset), false
	}
	return url, literal
}

func wordFrom(text string, offset int) source.Span {
	rest := text[offset:min(len(text), offset+reach)]
	if end := strings.IndexAny(rest, spaces+quotes); end >= 0 {
		rest = rest[:end]
	}
	return source.Span{Start: offset, End: offset + len(rest)}
}

func withoutLayout(text string) []byte {
	kept := make([]byte, 0, len(text)+1)
	for i := range len(text) {
		if strings.IndexByte(layout, text[i]) < 0 {
			kept = append(kept, text[i])
		}
	}
	return kept
}
