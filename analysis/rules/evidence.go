package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/core/percent"
)

// This file is all the weighing behind unencoded-value. Signals add up; no one name is enough for a warning.
const (
	hintFrom    = 2
	warningFrom = 5

	decisive = warningFrom + 10 // outweighs any name
)

// signal is one piece of evidence on whether a raw value can hold a delimiter.
type signal struct {
	weight  int
	reason  string
	related *model.Expr
}

// signals are read in order, and the message gives the first two that speak for a fault.
var signals = []func(*scales, *suspect) signal{
	fromRequest, isPassword, isStructured, joinedPairs, afterFreeTextKey, byName, besideEncoded, encodedElsewhere, inCollection,
	searchedFor, byScheme, byShape,
}

func fromRequest(sc *scales, s *suspect) signal {
	switch {
	case s.facts&model.Input != 0 && s.Position == percent.QueryName && strings.HasPrefix(s.After(), "="+holeMark):
		return signal{2, "it comes from a request or a form", s.Hole.Origin} // its value has the warning
	case s.facts&model.Input != 0 && sc.isBoundNumber(s):
	case s.facts&model.Input != 0:
		return signal{decisive, "it comes from a request or a form", s.Hole.Origin}
	case s.facts&model.Argument != 0:
		return signal{1, "it comes from the command line", s.Hole.Origin}
	case isPathAfterHost(s.Slot):
		return signal{4, "it has been decoded, so it may hold `?`, `#` or `%`", s.Hole.Source}
	case s.isFormField() && !s.names.endFirst(tokenWords):
		return signal{2, "it is read from a form's field", s.Hole.Origin} // which may be a list or take only numbers
	case s.facts&model.Decoded != 0:
		return signal{3, "it has been decoded", s.Hole.Source}
	}
	return signal{}
}

func isPassword(_ *scales, s *suspect) signal {
	written, _ := s.Key()
	switch key := model.WordsOf(written); {
	case s.isTransformed() && !s.names.end(passwordWords):
	case s.Position == percent.Password && !s.names.end(tokenWords):
		return signal{weight: decisive, reason: "a password may hold `/`, `#` or `@`"}
	case s.Position == percent.Username && s.names.end(userWords):
		return signal{weight: 1, reason: "a user name may be an e-mail address"}
	case passwordWords.Has(key.Last()) && key.Last() != "pass" && (s.isText() || s.names.end(passwordWords)):
		return signal{weight: decisive, reason: "a password may hold `&`, `+` or `#`"}
	case s.Position == percent.QueryValue && s.names.end(passwordWords):
		return signal{weight: warningFrom, reason: "a password may hold `&`, `+` or `#`"}
	case slices.Equal(key, model.Words{"client", "secret"}):
		return signal{weight: 2, reason: "a client's secret may hold `+`"}
	}
	return signal{}
}

func isStructured(_ *scales, s *suspect) signal {
	if s.Position != percent.QueryValue && s.Position != percent.Opaque {
		return signal{}
	}
	switch part := s.Hole.Part; {
	case s.facts&model.Structured != 0:
		return signal{warningFrom, "it is text with punctuation of its own", s.Hole.Origin}
	case s.facts&model.Zoned != 0:
		return signal{warningFrom, "a time's offset from UTC may hold `+`", s.Hole.Origin}
	case s.names.end(wholeURLWords) && strings.HasPrefix(s.After(), "?"):
		return signal{weight: -warningFrom} // only the start of a nested URL, which ambiguous-query judges whole
	case s.names.any(siteWords): // which has no query of its own
	case part == model.WholeURL, part == model.QuestionQuery:
		return signal{warningFrom, "it is a URL, whose `&` and `#` the outer one takes", s.Hole.Origin}
	case s.names.end(wholeURLWords) && !s.isTransformed():
		return signal{weight: 1 + count(s.fromCaller || s.isTypedIn()), reason: "it is named as a URL, whose `&` and `#` the outer one takes"}
	}
	return signal{}
}

// joinedPairs is k + "=" + v: code that serialises any parameters cannot know what they hold.
func joinedPairs(_ *scales, s *suspect) signal {
	if !s.hasVariableKey() || !strings.Contains(s.URL.Text, "&") && !s.fate.Query {
		return signal{}
	}
	weight := 3
	inURL := s.fate.Requested || s.URL.Query.Start > 0 && (strings.Contains(s.Before(), "?") || s.fate.Names.Any(wholeURLWords))
	if inURL && s.isEntry() && s.fromCaller {
		weight = warningFrom
	}
	return signal{weight: weight, reason: "any parameter's value may hold `&`, `+` or `#`"}
}

func afterFreeTextKey(_ *scales, s *suspect) signal {
	key, before := s.Key()
	words := model.WordsOf(key)
	word := subjectOf(words)
	takes := func(weight int, what string) signal { return signal{weight: weight, reason: "`" + key + "=` " + what} }
	// The name of a thing, as in record_name=, most often has an alphabet that its service sets.
	ofThing := word == "name" && len(words) > 1 || words.Any(machineWords) && !searchKeys.Has(word)
	typed := (typedKeys.Has(word) || languageKeys.Has(word)) && !ofThing
	switch {
	case strings.IndexByte(key, model.HoleMark) >= 0 || strings.Contains(key, "`"):
	case typed && s.isText() && (before == "" || s.names.end(searchKeys)):
		return takes(decisive, "takes free text")
	case typed && word != "name" && s.isTypedIn():
		return takes(warningFrom, "takes free text, here from a field or an input")
	case typed && word != "name":
		return takes(3, "takes free text")
	case s.names.end(slashedWords) && (slashedWords.Has(word) || word == "name"), s.names.isFile() && slashedWords.Has(word):
		return takes(1, "takes free text") // which only repeats what its name says
	case word == "ref" && s.names.end(wholeURLWords): // a referrer, of which the start is enough
		return takes(2, "takes a URL")
	case word == "error" && (s.names.end("message msg") || s.names.end("error") && s.Hole.Origin.Is(model.Call)):
		return takes(3, "takes a message")
	case punctuatedKeys.Has(word) && s.isText():
		return takes(2, "may take a `#` or a `+`")
	case cursorWords.Has(word):
		return takes(2, "often takes base64")
	case freeTextWords.Has(word), slashedWords.Has(word), pathWords.Has(word):
		return takes(2+count(s.isText() && !ofThing), "takes free text")
	case words.Any(returnKeys) && !s.names.end(pathWords):
		return takes(3, "takes a URL")
	case words.Any(returnKeys):
		return takes(2, "takes a URL") // of which a path holds no & or #
	case wholeURLWords.Has(word): // a name that says the same adds nothing
		return takes(2+count(s.isText() && !s.names.end(wholeURLWords)), "takes a URL")
	case numberWords.Has(word) && !s.names.end(typedKeys) && s.facts&model.Zoned == 0:
		return signal{weight: -2}
	}
	return signal{}
}

func byName(_ *scales, s *suspect) signal {
	inQuery, chars := s.Position.InQuery(), "`/`, `?` or `#`"
	if inQuery {
		chars = "`&`, `+` or `#`"
	}
	switch names := s.names; {
	case s.hasVariableKey():
	case names.any(encodedWords):
		return signal{weight: -2 * decisive}
	case !inQuery && names.end(wholeURLWords+" "+queryWords+" "+baseWords):
		return signal{weight: -2 * warningFrom} // URL text, which only request input outweighs
	case names.endFirst(numberWords), names.start(flagWords):
		return signal{weight: -4}
	case names.endFirst("slug"), names.end(pathWords) && names.any("base root"):
		return signal{weight: -1} // a slug may be nested, as a wiki's is
	case !inQuery && s.isObjectKey():
		return signal{weight: 2, reason: "an object's key may hold `?`, `#` or `%`"}
	case names.endFirst(plainWords):
		return signal{weight: -2}
	case s.isCaptured(), names.end("tag") && s.isOfImage():
		return signal{weight: -1} // a pattern or a registry limits what it holds
	case s.isOwnName():
		return signal{weight: 1, reason: "it may hold " + chars}
	case names.end(slashedWords), names.isFile(), s.isInRange(), !inQuery && names.isSearch():
		return signal{weight: 3, reason: "it may hold " + chars}
	case names.end(freeTextWords) && !names.any(machineWords), inQuery && names.end(pathWords), names.end(resourceWords) && s.isText() && s.isSent():
		return signal{weight: 2, reason: "it may hold " + chars}
	case names.end(pathWords) && (s.followsFixedSegment() || s.isFieldOfData()):
		return signal{weight: 2, reason: "it may hold `?` or `#`"}
	case names.end(pathWords):
		return signal{weight: -2} // most often the rest of a URL, which a wrapper adds to its base
	}
	return signal{}
}

// besideEncoded: whoever encoded one value in this URL knew that it takes encoded ones.
func besideEncoded(sc *scales, s *suspect) signal {
	if neighbour := sc.encodedIn(s.URL); neighbour != nil {
		weight := 2
		if s.isText() || s.names.end(slashedWords) || s.names.isFile() {
			weight = 3 // the caller chooses it, or it is sure to hold punctuation some day
		}
		if neighbour.Position.InQuery() != s.Position.InQuery() || s.Position == percent.QueryName {
			weight = 1
		}
		if s.names.endFirst("id") && namesOf(neighbour).end("id") && weight > 1 {
			weight = 6 // which shows that ids here are not numbers
		}
		layer := neighbour.Hole.Encoding()
		return signal{weight, sc.code(layer.Subject) + " beside it is encoded", layer.Call}
	}
	return signal{}
}

func encodedElsewhere(sc *scales, s *suspect) signal {
	byName, byPlace := sc.encodedNames[s.names.key()], sc.encodedPlaces[placeKey(s.Slot)]
	// A function that sends a request takes raw values. One that only returns a URL often takes encoded ones.
	weight := 2 + count(s.Hole.Origin.IsParameter() && s.isSent())
	switch {
	case byName != nil && byPlace != nil && s.Hole.Origin.IsParameter() && s.names.end(numberWords+" "+plainWords):
		return signal{6, "it is encoded in the same place elsewhere in this file", byPlace} // which belies its name
	case byName != nil && byPlace != nil:
		return signal{weight, "it is encoded in the same place elsewhere in this file", byPlace}
	case byPlace != nil:
		return signal{weight, "the value in this place is encoded elsewhere in this file", byPlace}
	case byName != nil && sc.encodedIn(s.URL) != nil:
		return signal{1, "it is encoded elsewhere in this file", byName} // two weak signs make no warning
	case byName != nil:
		return signal{weight, "it is encoded elsewhere in this file", byName}
	}
	return signal{}
}

// inCollection is to a path what afterFreeTextKey is to a query. It asks for a plain request, as a
// builder that is given a path may well encode it.
func inCollection(_ *scales, s *suspect) signal {
	if s.Position != percent.Segment || !s.names.end(slashedWords+" name") || !s.isText() || !s.fate.Requested && !s.fate.Verb {
		return signal{}
	}
	segment := placeKey(s.Slot)
	if kind := model.WordsOf(segment).Last(); freelyNamed.Has(kind) || kind == "tags" && s.wordsBefore().Any(repositoryWords) && !s.isOfImage() {
		return signal{weight: 3, reason: "`" + segment + "/` takes names that people choose"}
	}
	return signal{}
}

// searchedFor is a search whose terms are a segment of the path.
func searchedFor(_ *scales, s *suspect) signal {
	if s.Position == percent.Segment && !isGlued(s.Slot) && (s.isText() || s.isTypedIn()) && s.isSent() &&
		(s.names.isSearch() || s.names.end(searchKeys) && s.wordsBefore().Any("search")) {
		return signal{weight: 3, reason: "people type what they search for"}
	}
	return signal{}
}

// byScheme weighs the URLs that hold a path on disk or a whole document.
func byScheme(_ *scales, s *suspect) signal {
	switch {
	case isFilePath(s.Slot) && !s.names.isHost():
		return signal{weight: 4, reason: "a path on disk may hold `#`, `?` or `%`"}
	case s.Position != percent.Opaque || s.isTransformed() && s.Site == s.Hole.Origin:
	case s.isSent() && s.wordsBefore().Any("csv html plain json"):
		return signal{weight: warningFrom, reason: "the first `#` in it ends the document"}
	default:
		return signal{weight: 2, reason: "the first `#` in it ends the document"}
	}
	return signal{}
}

// byShape weighs how sure it is that this is a URL, and that the hole is a whole value in it.
func byShape(_ *scales, s *suspect) signal {
	_, before := s.Key()
	switch {
	case s.Position == percent.Fragment:
		return signal{weight: -3}
	case !s.Position.InQuery() && isGlued(s.Slot) && s.names.end("query search"):
		return signal{weight: -decisive} // a whole query, with its own "?"
	case s.URL.Confidence == model.Possible:
		return signal{weight: -1}
	case strings.HasSuffix(before, string([]byte{model.HoleMark})):
		return signal{weight: -4} // more likely further parameters than more of the value
	case before != "":
		return signal{weight: -1} // a term in the service's own syntax, such as user:NAME
	}
	return signal{}
}

// mayWarn reports whether it is sure enough that the text is a URL and the value is text. Short of
// that, only a decisive signal warns.
func (sc *scales) mayWarn(s *suspect, decided bool) bool {
	url, isID := s.URL, s.names.end(numberWords+" "+plainWords)
	switch {
	case s.Position == percent.Unknown, s.Position == percent.Host, !s.isSent() && consistsOf(url.Text[:min(len(url.Text), maxQuoted)], "/"+holeMark):
		return false
	case strings.HasSuffix(s.names.key(), "nonce"), isID && sc.isLookedUp(s.Slot): // the program made this one, and has seen that it did
		return false
	case isID && s.Position == percent.Segment && s.isDescribed(): // an id from the route, in a link back to it
		return false
	case s.Position == percent.Segment && isGlued(s.Slot) && s.names.end(wholeURLWords+" "+returnKeys): // its slashes are meant
		return false
	case s.fate.Compared && !s.fate.Leaves: // the key of a cache
		return false
	case s.fate.Compared && !s.isSent(), sc.isOwnJSON(s):
		return decided
	case url.Confidence == model.Possible:
		return decided && placeKey(s.Slot) != ""
	case url.Query.Start == 0 && url.Query.Len() > 0 && !s.fate.Requested && !s.fate.Query, s.names.endFirst(numberWords):
		return decided // name=value pairs are a format for much besides queries
	}
	return true
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

type verdict struct {
	severity finding.Severity
	reason   string
	related  []finding.Related
}

func (sc *scales) weigh(slot *model.Slot) (v verdict) {
	s := sc.investigate(slot)
	if s == nil {
		return v
	}
	score, decided := 0, false
	var reasons []string
	for _, read := range signals {
		found := read(sc, s)
		score, decided = score+found.weight, decided || found.weight >= decisive
		if found.weight > 0 && len(reasons) < 2 {
			reasons = append(reasons, found.reason)
			if e := found.related; e != nil && !slot.Site.Contains(e.Span) {
				v.related = append(v.related, finding.Related{Span: e.Span, Message: strings.ReplaceAll(found.reason, "`", "")})
			}
		}
	}
	switch {
	case score < hintFrom:
	case s.facts&model.Input == 0 && sc.inTest(slot.Site): // a test chooses its own values
	case score >= warningFrom && sc.mayWarn(s, decided):
		v.severity = finding.Warning
	default:
		v.severity = finding.Hint
	}
	v.reason = strings.Join(slices.Compact(reasons), ", and ")
	return v
}
