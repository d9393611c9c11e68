package percent

import "strings"

// Verdict says how values fare that go through an encoder into one position of a URL.
type Verdict struct {
	Leaks    string // printable ASCII that is left raw and breaks the position, the commonest first
	Space    bool   // a space becomes "+" where nothing turns it back
	Slash    bool   // "/" becomes %2F in a path of several segments
	NonASCII bool   // text outside ASCII is not written as UTF-8

	// Sent is a value that is damaged, and Arrives is what the receiver reads in its place.
	Sent, Arrives string
}

// OK reports whether every value survives.
func (v Verdict) OK() bool { return v.Leaks == "" && !v.Space && !v.Slash && !v.NonASCII }

// Judge computes what e does to values at p, by the URL Standard's parser. A nil e is no encoder.
// Nothing is held against Unknown and Base, nor against escaping the separators of a whole Query,
// which may be a single word.
func Judge(e *Encoder, p Position) Verdict {
	if p == Unknown || p == Base {
		return Verdict{}
	}
	v := Verdict{Leaks: leaks(e, p)}
	if e != nil {
		v.Space = e.spaceAsPlus && !p.InQuery()
		v.Slash = p == Path && !e.Keeps('/')
		v.NonASCII = e.codeUnits
	}
	if v.OK() {
		return v
	}
	v.Sent = v.victim()
	written := v.Sent
	if e != nil {
		written = e.Encode(v.Sent)
	}
	v.Arrives = receive(p, written)
	return v
}

func leaks(e *Encoder, p Position) string {
	return strings.Map(func(c rune) rune {
		if e == nil || e.Keeps(byte(c)) {
			return c
		}
		return -1
	}, p.delimiters()+"%")
}

// victim picks an everyday value that shows the verdict's first fault.
func (v Verdict) victim() string {
	switch {
	case v.Leaks != "":
		return valueWith(v.Leaks[0])
	case v.Space:
		return "a b"
	case v.Slash:
		return "a/b"
	}
	return "café"
}

func valueWith(c byte) string {
	switch c {
	case '&':
		return "R&D"
	case '+':
		return "1+1"
	case '#':
		return "C#"
	case '/':
		return "AC/DC"
	case '?':
		return "why?"
	case '%':
		return "a%20b"
	}
	return "a" + string(c) + "b"
}

// A path is split before it is decoded, so an escaped slash never becomes a separator.
var splitFirst = strings.NewReplacer(`\`, "/", "%2F", "%252F", "%2f", "%252f")

// receive reads written text at p as the receiver of the URL does.
func receive(p Position, written string) string {
	terminators := strings.ReplaceAll(p.delimiters(), "+", "")
	if p == Path {
		written = splitFirst.Replace(written)
	}
	end := indexAnyOrEnd(written, terminators)
	if (p == Username || p == Password) && end < len(written) && written[end] != ':' {
		return "" // the authority ends before its "@", so there is no userinfo at all
	}
	return ToText(DecodeAt(p, written[:end]))
}
