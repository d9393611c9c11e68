package rules

import (
	"slices"
	"strings"

	"urlls/analysis/model"
)

// This file traces a value back to the text that it was split from.

// maxHops bounds a walk back along bindings.
const maxHops = 16

// split is a call that cuts a text at a separator.
type split struct {
	*model.Meaning
	separator string
}

func (p *pass) asSplit(use *model.Meaning) split {
	pattern, regexp := p.Pattern(use, use.Operand(0))
	return split{use, model.Replacement{From: pattern, Regexp: regexp}.Text()}
}

// splitsAt lists the calls that split a text at a character.
func (p *pass) splitsAt(separator string) (splits []split) {
	for _, use := range slices.Concat(p.Meanings(model.Splits), p.Meanings(model.Cuts)) {
		if s := p.asSplit(use); use.Subject != nil && s.isAt(separator) {
			splits = append(splits, s)
		}
	}
	return splits
}

// isAt reports whether the separator is a character, or a short set such as [&;] that holds it.
func (s split) isAt(character string) bool {
	return s.separator == character || character == "&" && len(s.separator) <= len("&|;") && strings.Count(s.separator, "&") == 1 &&
		consistsOf(s.separator, "&;?|")
}

// elementGetters take one element of a list or an iterator.
const elementGetters model.Vocabulary = "pop shift at get first last next nth"

// splitOf is the split of which e is a piece. Its Meaning is nil if there is none.
func (p *pass) splitOf(e *model.Expr) split {
	for range maxHops {
		e = p.Resolve(e)
		switch use := p.Meaning(e); {
		case e == nil:
			return split{}
		case use.Role == model.Splits, use.Role == model.Cuts:
			return p.asSplit(use)
		case use.Role == model.Passes, use.Role == model.Slices, use.Role == model.Replaces:
			e = use.Subject
		case e.Kind == model.Index, e.Kind == model.Slice:
			e = e.X
		case e.Kind == model.Choice:
			e = e.Arg(0)
		case e.IsParameter() && p.Meaning(e.Parent.Parent).Role == model.Maps:
			e = p.Meaning(e.Parent.Parent).Subject
		case e.Kind == model.Call && e.X.Is(model.Member) && elementGetters.Has(strings.ToLower(e.X.Name)):
			e = e.X.X
		default:
			return split{}
		}
	}
	return split{}
}

// isWholeQuery reports whether e is all of a raw query: a parsed URL's, what follows a "?", or named as one.
func (p *pass) isWholeQuery(e *model.Expr) bool {
	hole := p.Value(e).Hole()
	if hole == nil || hole.Is(model.Decoded) {
		return false
	}
	if from := p.splitOf(e); from.Meaning != nil {
		return from.isAt("?")
	}
	switch hole.Part {
	case model.RawQuery, model.QuestionQuery, model.RawFragment, model.HashFragment, model.WholeURL:
		return true
	}
	words := model.WordsOf(model.NameOf(hole.Origin))
	return model.Vocabulary("query querystring qs").Has(words.Last()) || words.Any("query") && words.Any("string str")
}
