package percent

import "strings"

// EncodeFor escapes what is unsafe at p in text that is already part of a URL. It leaves alone the
// delimiters that are legal there, existing escapes, and a "+" that may stand for a space.
func EncodeFor(p Position, text string) string {
	legal := p.legal()
	out := make([]byte, 0, len(text))
	for i, c := range []byte(text) {
		if StartsWithEscape(text[i:]) || isAlphanumeric(c) || strings.IndexByte(legal, c) >= 0 {
			out = append(out, c)
		} else {
			out = appendEscape(out, c, upperHex)
		}
	}
	return string(out)
}
