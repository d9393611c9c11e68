package rules

import (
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

// isFormField reports whether the value is that of an element which is looked up in the page.
func (s *suspect) isFormField() bool {
	origin := s.Hole.Origin
	return origin.Is(model.Member) && origin.Name == "value" && origin.X.Is(model.Call) &&
		model.Vocabulary("getElementById querySelector").Has(model.NameOf(origin.X.X))
}

// isSent reports whether the URL is requested, linked or redirected to, by a known function or by one that is named so.
func (s *suspect) isSent() bool {
	return s.fate.Requested || s.fate.Verb || s.fate.SaidSent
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
		s.names.endFirst("name fullname") && !s.names.isFile()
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
func (s *suspect) isOfImage() bool { return s.wordsBefore().Any("registry image images docker") }

// wordsBefore are the last of the URL's up to the hole.
func (s *suspect) wordsBefore() model.Words {
	before := s.Before()
	return model.WordsOf(before[max(0, len(before)-2*maxQuoted):])
}

// isObjectKey reports whether the value names an object in a store such as S3.
func (s *suspect) isObjectKey() bool {
	return s.names.endFirst("key") && (s.names.any("object blob s3") || s.After() == "" && s.wordsBefore().Any("s3"))
}

// isInRange reports whether the value is one end of a range of revisions, as in base...head.
func (s *suspect) isInRange() bool {
	return strings.HasPrefix(s.After(), "..."+holeMark) || strings.HasSuffix(s.Before(), holeMark+"...")
}
