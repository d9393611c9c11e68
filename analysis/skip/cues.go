package skip

import (
	"slices"
	"sort"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/outline"
	"urlls/analysis/source"
)

// Cues are those of one text.
type Cues struct {
	finder  *Finder
	text    string
	outline outline.Outline
	spans   []source.Span // in order

	words map[string]bool           // what hasWord has answered
	stems map[model.Vocabulary]bool // and mentions
	read  map[string]bool           // and isNeverRead
}

// hasWord reports whether a word is in the text's code.
func (c *Cues) hasWord(word string) bool {
	has, known := c.words[word]
	if !known {
		has = c.findWord(word, func(string) bool { return true })
		c.words[word] = has
	}
	return has
}

// findWord reports whether a word is in the text's code, with source after it that passes a test.
func (c *Cues) findWord(word string, test func(after string) bool) bool {
	for start := range model.WordsIn(c.text, source.Span{End: len(c.text)}, word) {
		if test(c.text[start+len(word):]) && c.isCode(start) {
			return true
		}
	}
	return false
}

// mentions reports whether the text holds one of some stems, in small letters, capitals or with one capital.
func (c *Cues) mentions(stems model.Vocabulary) bool {
	if _, known := c.stems[stems]; !known {
		c.stems[stems] = slices.ContainsFunc(strings.Fields(string(stems)), func(stem string) bool {
			upper := strings.ToUpper(stem)
			return strings.Contains(c.text, stem) || strings.Contains(c.text, upper[:1]+stem[1:]) || strings.Contains(c.text, upper)
		})
	}
	return c.stems[stems]
}

// None reports whether the text can hold no finding.
func (c *Cues) None() bool { return len(c.spans) == 0 }

// Within reports whether there is a cue in a span.
func (c *Cues) Within(span source.Span) bool { return overlap(c.spans, span) }

// Is reports whether an expression is itself a cue.
func (c *Cues) Is(e *model.Expr) bool {
	switch e.Kind {
	case model.Literal, model.Regexp, model.Name:
		return c.Within(e.Span)
	case model.Member:
		return c.Within(source.Span{Start: e.X.End, End: e.End})
	case model.Import:
		_, word := split(e.Name)
		return c.finder.names.listed[word] != nil
	}
	return false
}

// isCode reports whether the word that starts at an offset could be a name. In a string it could as a
// hole, or if it ends the name of a module or a key.
func (c *Cues) isCode(offset int) bool {
	texts := c.outline.Texts
	i := sort.Search(len(texts), func(i int) bool { return texts[i].End > offset })
	if i == len(texts) || !texts[i].Has(offset) {
		return !overlap(c.outline.Comments, source.Span{Start: offset, End: offset + 1})
	}
	const longest = 60
	before, rest := c.text[texts[i].Start:offset], c.text[offset:texts[i].End]
	if endsWithAny(before, "$", "{") {
		return true
	}
	return texts[i].Len() <= longest && !strings.Contains(before, " ") && !strings.ContainsAny(rest, " .:") &&
		(before == "" || endsWithAny(before, "-", "/", ":") || strings.Contains(rest, "_"))
}
