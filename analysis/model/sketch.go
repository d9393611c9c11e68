package model

import (
	"slices"
	"strings"

	"urlls/core/percent"
)

// This file judges source text before anything is parsed. It errs towards yes, and has to keep step
// with URLsOf and judge.

// Sketch says what a string, or a part of one, could be in a URL.
type Sketch uint8

// Sketches.
const (
	NoURL       Sketch = iota
	IfUsedAsURL        // it has a delimiter, but also what only a link or a request would excuse
	IfJoined           // it is a relative path or a pair, which says nothing until more is joined to it
	MayBeURL
)

// SketchOf reads a string as it is written, with its escapes.
func SketchOf(text string) Sketch {
	beforeValues, _, _ := strings.Cut(text, "=")
	switch trimmed := strings.Trim(text, padding); {
	case !hasDelimiter(text):
		if first := placeholderLen(text); first > 0 && text[0] != '<' && placeholderLen(text[first:]) > 0 {
			return MayBeURL // "%s%s" may extend a URL
		}
		return NoURL
	case len(text) > 1 && text[0] == '/' && hasByte(`^\(`, text[1]): // a pattern in PHP
		return IfUsedAsURL
	case holdsLinkAttribute(text):
		return MayBeURL
	case strings.HasPrefix(text, "https?:"), HasPatternMark(beforeValues), isEntity(text):
		return IfUsedAsURL
	case trimmed == "=" && text != trimmed:
		return NoURL
	case startsAsURL(trimmed):
		return MayBeURL
	default:
		return sketchPath(trimmed)
	}
}

func hasDelimiter(text string) bool {
	for i := range len(text) {
		if c := text[i]; c == '/' || c == '?' || c == '&' || c == ':' || c == '=' {
			return true
		}
	}
	return false
}

var patternMarks = []string{`\.`, `\?`, `\d+`, `\d*`, `\w+`, `\w*`, `\S+`, `\S*`, `\s+`, `\s*`, `.*`, `.+`, `(?`, `[^`, `]+`, `]*`, `-9]`, `-z]`}

// HasPatternMark reports whether a text holds what a regular expression does, and a URL hardly ever.
func HasPatternMark(text string) bool {
	return strings.ContainsAny(text, `\*+()[]`) && slices.ContainsFunc(patternMarks, func(mark string) bool { return strings.Contains(text, mark) })
}

// isEntity reports whether a text is only character references, other than the &amp; between parameters.
func isEntity(text string) bool {
	return len(text) > len("&x;") && text[0] == '&' && text[len(text)-1] == ';' && !strings.ContainsAny(text, "=/?${%") && !strings.HasSuffix(text, "amp;")
}

func startsAsURL(text string) bool {
	start := text[:min(len(text), maxScheme)]
	return schemeLen(start+"_") > 0 || strings.HasPrefix(text, "//") && strings.Contains(text, "@") ||
		len(text) > len("http") && strings.EqualFold(text[:len("http")], "http") && strings.ContainsAny(start, `:/`) ||
		strings.Contains(start, `:\/\/`)
}

const maxScheme = 32

func holdsLinkAttribute(text string) bool {
	for at := 0; ; {
		next := strings.IndexByte(text[at:], '=')
		if next < 0 {
			return false
		}
		end := at + next
		start := end
		for start > 0 && isLetter(text[start-1]) {
			start--
		}
		if at = end + 1; (at == len(text) || hasByte(`"'\`, text[at])) && linkAttributes.Has(strings.ToLower(text[start:end])) {
			return true
		}
	}
}

// sketchPath reads up to the query. A space is excused in what starts as a path does.
func sketchPath(text string) Sketch {
	sketch, open := NoURL, hasByte("/?&=#:", text[len(text)-1])
	for i := 0; i < len(text); i++ {
		if length := placeholderLen(text[i:]); length > 0 {
			i, open = i+length-1, true
			continue
		}
		switch c, rest := text[i], text[i+1:]; {
		case c == '/' && (i == 0 || open), c == '?' && (rest != "" || sketch != NoURL || i == 0), c == '&' && (rest == "" || keyLen(rest) > 0 || i == 0):
			return MayBeURL
		case c == '/':
			sketch = IfJoined
		case c == '?':
			return IfJoined
		case c == '=' && (i == 0 && rest == "" || keyLen(text) > 0 && text[0] != '-' || placeholderLen(text) > 0) && strings.IndexAny(rest, `"'\`) != 0:
			if strings.Contains(rest, "&") {
				return MayBeURL
			}
			return IfJoined
		case c == '\\' && strings.HasPrefix(rest, "/"), c == '>' && i > 0 && text[i-1] == '-': // "$this->base/x" in PHP
		case c == '\n':
			return NoURL
		case hasByte(untidy, c):
			return untidySketch(text)
		}
	}
	if first, _, _ := strings.Cut(text, "/"); sketch == IfJoined && open && !notURLRoots.Has(first) {
		return MayBeURL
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
func IsSegmentWord(text string) bool {
	return text != "" && isLower(text[0]) && percent.IsUnreserved(text)
}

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
func MayExtendURL(name, after string) bool { return IsJoinedToValue(after) && namesURL(name) }

// IsJoinedToValue reports whether the source after a name joins it to more than a string.
func IsJoinedToValue(after string) bool {
	after = strings.TrimLeft(strings.TrimLeft(after, `'"]()`), padding)
	for _, operator := range []string{"+=", "+", ".=", ". ", "<<", ".$", "}{", "}$", "}#", "$"} {
		if operand, ok := strings.CutPrefix(after, operator); ok {
			return strings.IndexAny(strings.TrimLeft(operand, padding), `'"`) != 0
		}
	}
	return false
}
