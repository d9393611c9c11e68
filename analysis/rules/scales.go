package rules

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/core/percent"
)

// scales holds what is gathered once for a file in order to weigh its raw holes.
type scales struct {
	*pass
	encodedNames  map[string]*model.Expr // from a value's name to a call that encodes it
	encodedPlaces map[string]*model.Expr // from the text before a hole to the call that encodes the hole
	neighbours    map[*model.URL]*model.Slot
}

func newScales(p *pass) *scales {
	sc := &scales{p, map[string]*model.Expr{}, map[string]*model.Expr{}, map[*model.URL]*model.Slot{}}
	keepFirst := func(index map[string]*model.Expr, key string, call *model.Expr) {
		if known := index[key]; key != "" && (known == nil || call.Start < known.Start) {
			index[key] = call
		}
	}
	for _, slot := range p.Slots() {
		if isEncodedValue(slot) {
			call := slot.Hole.Encoding().Call
			keepFirst(sc.encodedNames, namesOf(slot).key(), call)
			keepFirst(sc.encodedPlaces, placeKey(slot), call)
		}
	}
	return sc
}

func isEncodedValue(slot *model.Slot) bool {
	layer := slot.Hole.Encoding()
	return layer != nil && !layer.Around && holdsValue(slot.Position)
}

// placeKey names a hole's place by the query key or the path segment before it; it is empty if that is not fixed.
func placeKey(slot *model.Slot) string {
	key, before := slot.Key()
	if key != "" && before == "" {
		key += "="
	} else if path, ok := strings.CutSuffix(slot.Before(), "/"); ok && slot.Position == percent.Segment {
		path = path[max(0, len(path)-maxQuoted):]
		key = path[strings.LastIndexByte(path, '/')+1:]
	} else {
		return ""
	}
	if strings.IndexByte(key, model.HoleMark) >= 0 {
		return ""
	}
	return key
}

func (sc *scales) encodedIn(url *model.URL) *model.Slot {
	neighbour, known := sc.neighbours[url]
	if !known {
		slots := url.Slots()
		if i := slices.IndexFunc(slots, isEncodedValue); i >= 0 {
			neighbour = slots[i]
		}
		sc.neighbours[url] = neighbour
	}
	return neighbour
}

// isBoundNumber reports whether a value is a quantity in an object that a framework fills from the request,
// where its type, which another file declares, is a number.
func (sc *scales) isBoundNumber(s *suspect) bool {
	field := s.Hole.Origin
	return field.Is(model.Member) && !s.Hole.Is(model.String) && s.names.end(quantityWords) &&
		sc.Meaning(field).Role == model.NoRole && sc.Resolve(field.X).IsParameter()
}

// isOwnJSON reports whether a value is JSON of a map that is written here and has no free text. JSON's own
// punctuation is no delimiter.
func (sc *scales) isOwnJSON(s *suspect) bool {
	data := s.Hole.Origin
	for hops := 0; s.Hole.Is(model.Structured) && data.Is(model.Call) && hops < maxOperators; hops++ {
		data = sc.Resolve(data.Arg(0))
	}
	entries := sc.Entries(data)
	return s.facts&model.Structured != 0 && len(entries) > 0 && !slices.ContainsFunc(entries, func(entry *model.Expr) bool {
		named := names{model.WordsOf(entry.KeyName()), model.WordsOf(model.NameOf(entry))}
		return named.end(freeTextWords+" "+slashedWords) || entry.Is(model.Map) || entry.Is(model.List) ||
			sc.Value(entry).Any(func(hole *model.Hole) bool { return hole.Is(model.Input) })
	})
}

// investigate gathers the facts on a raw hole, or gives nil if the rest of the file clears it.
func (sc *scales) investigate(slot *model.Slot) *suspect {
	s := &suspect{slot, namesOf(slot), slot.Hole.Facts, sc.Fate(slot.URL.Root), sc.isFromCaller(slot.Hole.Origin)}
	isURLText := slot.Hole.Part != model.NoPart && slot.Position != percent.QueryValue
	// Text on its way into an encoder needs none of its own, unless it is a URL to be nested in another.
	encodedLater := s.fate.Encoded && (slot.URL.Query.Start == 0 || !slot.Position.InQuery())
	if isURLText || encodedLater || s.fate.Hashed && !s.fate.Requested && !s.fate.Given || sc.isValidated(slot) || sc.isDecodedBeside(slot.Site) {
		return nil
	}
	args := sc.Arguments(slot.Hole.Origin)
	harmless := 0
	for _, arg := range args {
		if sc.isDecodedBeside(arg) {
			return nil
		}
		text, _ := sc.Constant(arg)
		switch hole := sc.Value(arg).Hole(); {
		case hole == nil && strayDelimiter(text, slot.Position) == "", hole != nil && hole.Is(model.Plain|model.Environment):
			harmless++
		case hole == nil:
		case hole.Encoding() != nil || hole.Is(model.Serialized|model.HandEncoded|model.Cleaned):
			return nil // the callers do the encoding
		default:
			s.facts |= hole.Facts & (model.Input | model.Structured | model.Zoned)
		}
	}
	if harmless > 0 && harmless == len(args) {
		return nil
	}
	return s
}
