package rules

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/core/percent"
)

// What a name says of a value is read from its last word: branchName is a name, and nameID an id.
const (
	// People type these, so they can hold any character.
	freeTextWords model.Vocabulary = "q query search searchterm term terms keyword keywords phrase text title subject body message " +
		"comment description note caption name username nickname displayname fullname filename email mail address city " +
		"artist album author label tag tagname category topic filter expression input prompt word words"

	// Programs make these, from letters, digits and hyphens, or they are one of a few fixed words.
	plainWords model.Vocabulary = "id ids uuid guid uid pk slug token key sha hash digest checksum nonce owner repo org page " +
		"limit offset count size num number index idx no version ver rev revision port year month day time timestamp ts " +
		"width height type kind mode format ext extension lang language locale code status state action method sort order " +
		"direction region level lat lon lng latitude longitude zoom x y z i n"

	// These are URL text, with delimiters of their own.
	wholeURLWords model.Vocabulary = "url uri href link endpoint src"
	queryWords    model.Vocabulary = "params parameters querystring qs args options opts suffix extra rest"
	pathWords     model.Vocabulary = "path pathname filepath fullpath subpath dir directory folder prefix route"
)

// names are what a hole is called where it is used, and where its value comes from.
type names []model.Words

func namesOf(slot *model.Slot) (all names) {
	site := slot.Site
	if layers := slot.Hole.Layers; len(layers) > 0 && site.Contains(layers[0].Call.Span) {
		site = layers[0].Subject
	}
	for _, e := range []*model.Expr{site, slot.Hole.Origin} {
		if words := model.WordsOf(model.NameOf(e)); len(words) > 0 {
			all = append(all, words)
		}
	}
	return all
}

// end reports whether one of the names ends in a word of the vocabulary.
func (n names) end(v model.Vocabulary) bool {
	return slices.ContainsFunc(n, func(words model.Words) bool { return v.Has(words.Last()) })
}

// isSafeByName reports whether a value is the operator's or the program's own, by all that is known.
func (p *pass) isSafeByName(slot *model.Slot) bool {
	return slot.Hole.Is(model.Plain|model.Environment) || namesOf(slot).end(plainWords) && !slot.Hole.Is(model.Input)
}

// isRestOfURL reports whether a hole ends a path and is named as if it went on into a query.
func isRestOfURL(slot *model.Slot) bool {
	return slot.Position == percent.Segment && slot.After() == "" && namesOf(slot).end(wholeURLWords+" "+queryWords+" route")
}

type segments uint8

const (
	unknownSegments segments = iota
	oneSegment
	severalSegments
)

// segmentsOf weighs whether a hole in a path is one segment or several.
func segmentsOf(slot *model.Slot) segments {
	after, names := slot.After(), namesOf(slot)
	switch {
	case slot.Hole.Is(model.Joined):
	case slot.Hole.Part == model.RawPath, names.end(pathWords) && isGlued(slot):
		return severalSegments
	case names.end(pathWords + " key ref branch file"):
	case names.end(freeTextWords+" id user") && len(after) > 1 && after[0] == '/' && after[1] != model.HoleMark:
		return oneSegment
	}
	return unknownSegments
}

// isGlued reports whether a hole follows a word with no slash between, so that it must bring its own.
func isGlued(slot *model.Slot) bool {
	before := slot.Before()
	return before != "" && !strings.ContainsAny(before[len(before)-1:], "/-_.:~@=,;")
}
