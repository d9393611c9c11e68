package model

import "strings"

// This file judges a string's source before anything is parsed. It errs towards yes, and has to keep
// step with URLsOf and judge.

// Sketch says whether a string, or a part of one, could make a URL of a text that holds it.
type Sketch uint8

// Sketches.
const (
	NoURL       Sketch = iota
	IfUsedAsURL        // it has a delimiter, but also what only a link or a request would excuse
	MayBeURL
)

// SketchOf reads a string as it is written, with its escapes.
func SketchOf(text string) Sketch {
	if !hasDelimiter(text) {
		if fillsTwoSlots(text) {
			return MayBeURL
		}
		return NoURL
	}
	if holdsLink(text) {
		return MayBeURL
	}
	text = strings.Trim(text, padding)
	if schemeLen(text+"_") > 0 || strings.HasPrefix(text, "//") && strings.Contains(text, "@") || strings.HasPrefix(strings.ToLower(text[:min(len(text), len("http"))]), "http") {
		return MayBeURL
	}
	return sketchPath(text)
}

func hasDelimiter(text string) bool {
	for i := range len(text) {
		if c := text[i]; c == '/' || c == '?' || c == '&' || c == ':' || c == '=' {
			return true
		}
	}
	return false
}

// fillsTwoSlots reports whether text starts as "%s%s" and "{}{}" do, which may extend a URL.
func fillsTwoSlots(text string) bool {
	first := placeholderLen(text)
	return first > 0 && placeholderLen(text[first:]) > 0
}

// holdsLink reports whether text has a link attribute. A link in prose is never a finding, but one with a
// hole shows how a value is encoded, and so does the start of one that is joined to more.
func holdsLink(text string) bool {
	for i := range len(text) {
		switch text[i] {
		case ':':
			if strings.HasPrefix(text[i+1:], "//") || strings.HasPrefix(text[i+1:], `\/\/`) {
				return true
			}
		case '=':
			start := i
			for start > 0 && isLetter(text[start-1]) {
				start--
			}
			if i+1 < len(text) && hasByte(`"'\`, text[i+1]) && linkAttributes.Has(strings.ToLower(text[start:i])) {
				return true
			}
		}
	}
	return false
}

// sketchPath reads up to the query. A space is excused in what starts as a path does.
func sketchPath(text string) Sketch {
	sketch := NoURL
	for i := 0; i < len(text); i++ {
		if length := placeholderLen(text[i:]); length > 0 {
			i += length - 1
			continue
		}
		switch c, rest := text[i], text[i+1:]; {
		case c == '/':
			sketch = MayBeURL
		case c == '?' || c == '&':
			return MayBeURL
		case c == '=' && (i == 0 && rest == "" || keyLen(text) > 0 || placeholderLen(text) > 0) && strings.IndexAny(rest, `"'\`) != 0:
			return MayBeURL
		case c == ' ' && sketch == MayBeURL, c == '\\' && strings.HasPrefix(rest, "/"):
		case c == '$' || c == '>' && i > 0 && text[i-1] == '-': // "$this->base/x" in PHP
		case c == '\n':
			return NoURL
		case hasByte(untidy, c):
			return untidySketch(text)
		}
	}
	return sketch
}

func untidySketch(text string) Sketch {
	if strings.ContainsAny(text, "/?&") {
		return IfUsedAsURL
	}
	return NoURL
}

// IsSegmentWord reports whether a string could be one of those in get("projects", id, "tags").
func IsSegmentWord(text string) bool { return text != "" && isLower(text[0]) && isPlainText(text) }

// TakesSegments reports whether a function's name says that it could take a path as a list of segments.
func TakesSegments(name string) bool {
	verb := WordsOf(name)
	return len(verb) > 0 && httpVerbs.Has(verb[0]) && (len(verb) == 1 || verb[1] == "with")
}

// NamesURLEncoder reports whether a function's name alone says that it percent-encodes.
func NamesURLEncoder(name string) bool {
	words := WordsOf(name)
	return saysEncodes(words) && words.Any(urlNouns+" "+urlVerbs)
}

// MayExtendURL reports whether a name, with the source that follows it, could be the start of url + value.
func MayExtendURL(name, after string) bool {
	after = strings.TrimLeft(strings.TrimLeft(after, `'"]()`), padding)
	joins := strings.HasPrefix(after, ". ") || strings.HasPrefix(after, ".=") || strings.HasPrefix(after, "<<") ||
		len(after) > 1 && (hasByte("+$", after[0]) || hasByte(".}", after[0]) && hasByte("$#{", after[1]))
	return joins && namesURL(name)
}
