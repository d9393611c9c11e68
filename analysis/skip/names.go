package skip

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/outline"
	"urlls/analysis/source"
)

// names finds the words that are cues, in one pass whatever their number.
type names struct {
	listed  map[string][]name // by their last words
	stemmed []Cue
	starts  [1 << 15]uint8 // by trigram: whether a listed word or a stem starts with it
}

const (
	startsListed = 1 << iota
	startsStem
)

// name is what it takes for a word to mean an API.
type name struct {
	member     bool // it is read from a value
	module     bool // it ends the name of a package, such as url-join
	joined     bool // more is joined to its value
	inFileWith model.Vocabulary
	needs      [2]string // words that the file must hold too; either may be empty
}

// trigram keeps five bits of each of the last three bytes, which folds the case of letters.
func trigram(before uint16, c byte) uint16 { return (before<<5 | uint16(c&31)) & (1<<15 - 1) }

func (n *names) mark(word string, starts uint8) {
	if len(word) >= 3 {
		n.starts[trigram(trigram(uint16(word[0]&31), word[1]), word[2])] |= starts
		return
	}
	for c := range byte(32) {
		n.mark(word+string(c), starts)
	}
}

func (n *names) add(cue Cue, apis []model.API) {
	if cue.Stems != "" {
		n.stemmed = append(n.stemmed, cue)
		for stem := range strings.FieldsSeq(string(cue.Stems)) {
			n.mark(stem, startsStem)
		}
	}
	for _, qualified := range namesOf(apis, func(api *model.API) bool {
		return slices.Contains(cue.Roles, api.Role) || slices.Contains(cue.Parts, api.Part) || cue.Facts&api.Facts != 0
	}) {
		owner, word := split(qualified)
		if word == "" {
			continue // an operator
		}
		n.mark(word, startsListed)
		if strings.HasSuffix(qualified, "-"+word) {
			n.list(word, name{module: true})
			continue
		}
		// A member of a type can be read where the type is never named, from a function that returns it.
		makers := namesOf(apis, func(api *model.API) bool { return owner != "" && outline.LastWord(api.Returns) == owner })
		member := qualified[0] == '.' || makers != nil || owner == "" && strings.Contains(qualified, ".")
		meaning := name{member: member, joined: cue.Joined, inFileWith: cue.InFileWith, needs: [2]string{owner}}
		n.list(word, meaning)
		for _, maker := range makers {
			makersOwner, makersWord := split(maker)
			meaning.needs = [2]string{makersWord, makersOwner}
			n.list(word, meaning)
		}
	}
}

func (n *names) list(word string, meaning name) {
	if !slices.Contains(n.listed[word], meaning) {
		n.listed[word] = append(n.listed[word], meaning)
	}
}

// namesOf lists the qualified names of the APIs that pass a test.
func namesOf(apis []model.API, test func(*model.API) bool) (all []string) {
	for i := range apis {
		if test(&apis[i]) {
			all = slices.AppendSeq(all, strings.FieldsSeq(apis[i].Names))
		}
	}
	return all
}

// split gives the last two words of a qualified name.
func split(qualified string) (owner, word string) {
	qualified = strings.TrimRight(qualified, "=!?[]<~%.")
	word = outline.LastWord(qualified)
	if before, dotted := strings.CutSuffix(qualified[:len(qualified)-len(word)], "."); dotted {
		owner = before[strings.LastIndexAny(before, "./$:")+1:]
	}
	return owner, word
}

// find adds the first byte of each word that is a cue.
func (n *names) find(c *Cues) {
	start := 0
	for _, comment := range c.outline.Comments {
		n.findIn(c, source.Span{Start: start, End: comment.Start})
		start = max(start, comment.End)
	}
	n.findIn(c, source.Span{Start: start, End: len(c.text)})
}

// findIn reads one byte past a span, which a word of two letters needs.
func (n *names) findIn(c *Cues, span source.Span) {
	var last uint16
	for i, text := span.Start, c.text[:min(span.End+1, len(c.text))]; i < len(text); i++ {
		last = trigram(last, text[i])
		starts := n.starts[last]
		if starts == 0 || i < span.Start+2 || starts == startsListed && !outline.IsWholeWord(text, i-2, len(text)) {
			continue
		}
		word := source.Span{Start: outline.WordStart(text, i-2), End: outline.WordEnd(text, i-2)}
		if word.Len() > maxName {
			i = word.End
		} else if (word.Start == i-2 && n.isListed(c, word) || starts&startsStem != 0 && n.hasStem(c, word, i-2)) && c.isCode(word.Start) {
			c.spans = append(c.spans, source.Span{Start: word.Start, End: word.Start + 1})
		}
	}
}

// maxName keeps a long run of letters, such as base64, from being measured again and again.
const maxName = 200

func (n *names) isListed(c *Cues, word source.Span) bool {
	if c.text[word.Start] >= 'a' && strings.HasSuffix(c.text[:word.Start], "$") {
		return false // PHP's $url is not its url()
	}
	return slices.ContainsFunc(n.listed[word.Of(c.text)], func(meaning name) bool {
		if meaning.module {
			return strings.HasSuffix(c.text[:word.Start], "-")
		}
		return (!meaning.member || isMemberAt(c.text, word)) && (!meaning.joined || c.mayBeExtended(word)) &&
			c.hasWord(meaning.needs[0]) && c.hasWord(meaning.needs[1]) && c.mentions(meaning.inFileWith)
	})
}

// isMemberAt reports whether a word could name a member: after an operator, as a key, or in a pattern.
func isMemberAt(text string, word source.Span) bool {
	before, after := outline.TrimEnd(text[:word.Start]), outline.TrimStart(text[word.End:])
	return endsWithAny(before, ".", "->", ":", `"`, "'") || endsWithAny(before, "{", ",", "(") && startsWithAny(after, ":", "=") ||
		endsWithAny(before, "{", ",") && startsWithAny(after, ",", "}")
}

func (n *names) hasStem(c *Cues, word source.Span, at int) bool {
	rest := c.text[at:word.End]
	for i := range n.stemmed {
		cue := &n.stemmed[i]
		for stem := range strings.SplitSeq(string(cue.Stems), " ") {
			if len(rest) >= len(stem) && strings.EqualFold(rest[:len(stem)], stem) &&
				(cue.Name == nil || cue.Name(word.Of(c.text), c.text[word.End:])) && c.mentions(cue.InFileWith) {
				return true
			}
		}
	}
	return false
}
