package percent

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Encoder is a set of kept characters plus a rule for space. Letters and digits are always kept.
// An Encoder is never changed once it is made.
type Encoder struct {
	ID       string // such as "js.encodeURI"; empty for one that is not in the table
	Name     string // as a message names it, such as "url.QueryEscape"
	Language string

	kept        string // punctuation, in ASCII order
	spaceAsPlus bool
	lowerHex    bool
	codeUnits   bool // writes UTF-16 code units (%E9, %u51F9) in place of UTF-8 bytes
	pathOnly    bool // leaves a URL's origin and query as they are
}

// NewEncoder describes an encoder that is not in the table.
func NewEncoder(name, keptPunctuation string, spaceAsPlus bool) *Encoder {
	return (&Encoder{Name: name, spaceAsPlus: spaceAsPlus}).Keeping(keptPunctuation)
}

// Keeps reports whether e writes c as it is.
func (e *Encoder) Keeps(c byte) bool {
	return isAlphanumeric(c) || strings.IndexByte(e.kept, c) >= 0 && (c != ' ' || !e.spaceAsPlus)
}

// Kept is the punctuation that e keeps, in ASCII order.
func (e *Encoder) Kept() string { return e.kept }

// SpaceAsPlus reports whether e writes a space as "+", as HTML forms do.
func (e *Encoder) SpaceAsPlus() bool { return e.spaceAsPlus }

// IsStrict reports whether e's output is always that of Strict, byte for byte.
func (e *Encoder) IsStrict() bool { return e.SameAs(Strict) }

// SameAs reports whether the two give the same bytes for every text, so that a signature made with
// one can be checked with the other.
func (e *Encoder) SameAs(other *Encoder) bool {
	renamed := *e
	renamed.ID, renamed.Name, renamed.Language = other.ID, other.Name, other.Language
	return renamed == *other
}

// Keeping is a copy of e, with no ID, that also keeps the ASCII characters in chars.
func (e *Encoder) Keeping(chars string) *Encoder {
	return e.derive(e.kept+chars, e.spaceAsPlus)
}

// Escaping is a copy of e, with no ID, that escapes the punctuation in chars.
func (e *Encoder) Escaping(chars string) *Encoder {
	kept := slices.DeleteFunc([]byte(e.kept), func(c byte) bool { return strings.IndexByte(chars, c) >= 0 })
	return e.derive(string(kept), e.spaceAsPlus)
}

// WithSpaceAsPlus is a copy of e, with no ID, that has the given rule for space.
func (e *Encoder) WithSpaceAsPlus(plus bool) *Encoder { return e.derive(e.kept, plus) }

func (e *Encoder) derive(kept string, spaceAsPlus bool) *Encoder {
	set := slices.DeleteFunc([]byte(kept), func(c byte) bool { return isAlphanumeric(c) || c >= utf8.RuneSelf })
	slices.Sort(set)
	derived := *e
	derived.ID, derived.kept, derived.spaceAsPlus = "", string(slices.Compact(set)), spaceAsPlus
	return &derived
}

// Encode gives what the runtime gives for s.
func (e *Encoder) Encode(s string) string {
	switch {
	case e.codeUnits:
		return e.encodeCodeUnits(s)
	case e.pathOnly:
		start, end := pathBounds(s)
		return s[:start] + e.encodeBytes(s[start:end]) + s[end:]
	}
	return e.encodeBytes(s)
}

func (e *Encoder) encodeBytes(s string) string {
	digits := upperHex
	if e.lowerHex {
		digits = lowerHex
	}
	out := make([]byte, 0, len(s))
	for _, c := range []byte(s) {
		switch {
		case e.Keeps(c):
			out = append(out, c)
		case c == ' ' && e.spaceAsPlus:
			out = append(out, '+')
		default:
			out = appendEscape(out, c, digits)
		}
	}
	return string(out)
}

func (e *Encoder) encodeCodeUnits(s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		if unit > 0xFF {
			out = fmt.Appendf(out, "%%u%04X", unit)
		} else {
			out = append(out, e.encodeBytes(string([]byte{byte(unit)}))...)
		}
	}
	return string(out)
}

// pathBounds finds the text that .NET's UrlPathEncode takes for the path.
func pathBounds(s string) (start, end int) {
	terminators := "?"
	if scheme, rest, ok := strings.Cut(s, "://"); ok && scheme != "" && !strings.ContainsAny(scheme, " /?#") {
		start = len(s) - len(rest) + indexAnyOrEnd(rest, "/?#")
		terminators = "?#"
	}
	return start, start + indexAnyOrEnd(s[start:], terminators)
}

func indexAnyOrEnd(s, chars string) int {
	if i := strings.IndexAny(s, chars); i >= 0 {
		return i
	}
	return len(s)
}
