// Package slug turns titles into readable path segments, and makes random ids.
package slug

import (
	"strings"
	"unicode"

	"github.com/gosimple/unidecode"
	nanoid "github.com/matoous/go-nanoid/v2"
	"golang.org/x/text/unicode/norm"
)

const (
	alphabet   = "0123456789abcdefghijklmnopqrstuvwxyz"
	shortIDLen = 8
)

// Make gives the words of title in a-z and 0-9, joined by hyphens. It is empty if there are none.
func Make(title string) string {
	var words strings.Builder
	// NFKC unfolds full-width letters and ligatures. It also composes, so that が is "ga" and not "ka".
	for _, r := range norm.NFKC.String(title) {
		switch {
		case strings.ContainsRune("'’\u00ad\u200c\u200d", r): // these stand inside a word
		case unicode.Is(unicode.Han, r):
			words.WriteString(" " + transliterate(r) + " ")
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			words.WriteString(transliterate(r))
		default:
			words.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(words.String()), "-")
}

func transliterate(r rune) string {
	latin := string(r)
	if r > unicode.MaxASCII { // the table takes milliseconds to load
		latin = unidecode.Unidecode(latin)
	}
	if latin == "" { // the table may still know the letter under the accents
		latin = unidecode.Unidecode(norm.NFD.String(string(r)))
	}
	return strings.Map(func(c rune) rune {
		switch {
		case c == '@': // the table's spelling of ə
			return 'e'
		case strings.ContainsRune(alphabet, c):
			return c
		}
		return -1
	}, strings.ToLower(latin))
}

// Unique is the slug of title with a short random id at its end. It is a slug too, and never empty.
func Unique(title string) string {
	return strings.TrimPrefix(Make(title)+"-"+nanoid.MustGenerate(alphabet, shortIDLen), "-")
}

// ID is a new nanoid: 21 random characters that are safe in any part of a URL.
func ID() string { return nanoid.Must() }
