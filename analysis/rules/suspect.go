package rules

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/core/percent"
)

// suspect is a raw hole with the facts that the signals in evidence.go read.
type suspect struct {
	*model.Slot
	names names
	facts model.Facts
	fate  *model.Fate

	fromCaller bool // see isFromCaller
}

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

// investigate gathers the facts on a raw hole, or gives nil if the rest of the file clears it.
func (sc *scales) investigate(slot *model.Slot) *suspect {
	s := &suspect{slot, namesOf(slot), slot.Hole.Facts, sc.Fate(slot.URL.Root), sc.isFromCaller(slot.Hole.Origin)}
	isURLText := slot.Hole.Part != model.NoPart && slot.Position != percent.QueryValue
	// Text on its way into an encoder needs none of its own, unless it is a URL to be nested in another.
	encodedLater := s.fate.Encoded && (slot.URL.Query.Start == 0 || !slot.Position.InQuery())
	if isURLText || encodedLater || s.fate.Hashed && !s.fate.Requested || sc.isValidated(slot) || sc.isDecodedBeside(slot.Site) {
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
			s.facts |= hole.Facts & (model.Input | model.Structured)
		}
	}
	if harmless > 0 && harmless == len(args) {
		return nil
	}
	return s
}

// isText reports whether the value is a parameter, of a function or of the program, that may be a string.
func (s *suspect) isText() bool {
	return (s.Hole.Origin.IsParameter() || s.Hole.Is(model.Argument)) && !s.names.endFirst(numberWords+" "+tokenWords) && !s.names.isHost()
}

// isFromCaller reports whether a value is given from outside, as a parameter or a variable that the file
// does not set, or is a field or an element of such a one.
func (p *pass) isFromCaller(e *model.Expr) bool {
	for range maxLinks {
		switch e = p.Resolve(e); {
		case e.IsParameter() && e.Function().Name != "", e.Is(model.Name) && p.Definition(e) == nil && !strings.HasPrefix(e.Name, model.This("")):
			return true
		case e.IsParameter(): // a callback's, which takes the elements of what it is called on
			call := e.Parent.Parent
			if !call.Is(model.Call) {
				return true
			}
			e = call
		case e.Is(model.Call) && e.Arg(0) != nil && !e.Arg(0).Is(model.Function):
			e = e.Args[0]
		case e != nil && e.X != nil && e.Kind != model.Choice && (e.Kind != model.Call || e.X.Is(model.Member)):
			e = e.X
		default:
			return false
		}
	}
	return false
}

// isEntry reports whether the value is any one of a collection's, under a key that is no constant.
func (s *suspect) isEntry() bool {
	if key := s.URL.PieceAt(s.At.Start - len("k=")).Hole; key == nil || key.Is(model.Environment) {
		return false
	}
	return s.Hole.Origin.Is(model.Index) && !s.Site.Is(model.Name) || s.names.endFirst("v val value") || s.Hole.Origin.IsParameter() && !s.names.end(plainWords)
}

// isTypedIn reports whether the value is read from what a person fills in, as by getInput("q") or box.value.
func (s *suspect) isTypedIn() bool {
	origin := s.Hole.Origin
	if origin.Is(model.Member) {
		return origin.Name == "value" && model.WordsOf(model.NameOf(origin.X)).Any("input field box el element")
	}
	return origin.Is(model.Call) && !s.isTransformed() && model.Vocabulary("input param parameter val").Has(model.WordsOf(model.NameOf(origin.X)).Last())
}

// isSent reports whether the URL is requested, linked or redirected to, by a known function or by one that is named so.
func (s *suspect) isSent() bool {
	return s.fate.Requested || s.fate.Verb || s.fate.Names.Any(requestWords+" redirect ajax")
}

// isDescribed reports whether the URL only fills a field of a record.
func (s *suspect) isDescribed() bool { return s.fate.Field && !s.isSent() }

func (s *suspect) hasVariableKey() bool {
	key, before := s.Key()
	return key == string([]byte{model.HoleMark}) && before == ""
}

// followsFixedSegment tells /contents/{path} from {base}/{path} and /api/v1/{path}.
func (s *suspect) followsFixedSegment() bool {
	segment := placeKey(s.Slot)
	if s.Position == percent.Segment && isGlued(s.Slot) {
		before := s.Before()[max(0, s.At.Start-maxQuoted):]
		segment = before[strings.LastIndexAny(before, "/")+1:]
	}
	return s.Position == percent.Segment && strings.Contains(s.Before()[s.URL.Path.Start:max(s.URL.Path.Start, s.At.Start-1)], "/") &&
		len(segment) > 2 && !model.WordsOf(segment).Any("api rest json") && !strings.ContainsAny(segment, "0123456789") &&
		strings.IndexByte(segment, model.HoleMark) < 0
}

// isFieldOfData tells item.path, which is most often a file's, from this.path, which is most often a URL's.
func (s *suspect) isFieldOfData() bool {
	origin := s.Hole.Origin
	return origin.Is(model.Member) && origin.Name != "pathname" && s.At.Start > 0 && !model.WordsOf(model.NameOf(origin.X)).Any("config options opts settings manager route url uri")
}

// isOwnName reports whether a segment is the name of the object that builds the URL, which is most
// often one that the server gave it.
func (s *suspect) isOwnName() bool {
	return s.Position == percent.Segment && s.Site.Is(model.Name) && strings.HasPrefix(s.Site.Name, model.This("")) &&
		s.names.endFirst("name") && !s.names.isFile()
}

// isTransformed reports whether the value is what an unknown function makes of another, which may be to encode it.
func (s *suspect) isTransformed() bool {
	origin := s.Hole.Origin
	return origin.Is(model.Call) && len(origin.Args) > 0 && !origin.Args[0].Is(model.Literal)
}

// isCaptured reports whether the value is a group of a regular expression's match.
func (s *suspect) isCaptured() bool {
	origin := s.Hole.Origin
	if origin.Is(model.Index) {
		origin = origin.X
	}
	return origin.Is(model.Call) && model.WordsOf(model.NameOf(origin.X)).Any("group groups groupdict match")
}

// isOfImage reports whether the URL speaks of container images.
func (s *suspect) isOfImage() bool {
	before := s.Before()
	return model.WordsOf(before[max(0, len(before)-2*maxQuoted):]).Any("registry image images docker")
}
