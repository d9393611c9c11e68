package rules

import (
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/core/percent"
)

// What a name says of a value is read from its last word: branchName is a name, and nameID an id.
const (
	// People type these, so they can hold any character. After one of typedKeys, that is all but sure.
	searchKeys    model.Vocabulary = "q query search searchterm searchquery term terms keyword keywords phrase"
	typedKeys                      = searchKeys + " text title subject body message msg comment description name email address phone label"
	freeTextWords                  = typedKeys + " note caption username nickname displayname fullname mail city location place artist album " +
		"author category topic filter expression input prompt word words question sentence summary"
	// These keys take text in a language of its own.
	languageKeys model.Vocabulary = "querystring sql jql cql soql xpath regex cron"
	// These often take a # or a +, and as often a plain word.
	punctuatedKeys model.Vocabulary = "color colour timezone tz pattern selector track song reason"

	// These hold slashes, or other punctuation, as a matter of course.
	slashedWords model.Vocabulary = "branch ref tag tagname branchname label email filename filepath"
	// A segment after one of these holds such a name, as it does after tags/ in a repository's API.
	freelyNamed     model.Vocabulary = "branches labels"
	repositoryWords model.Vocabulary = "repos repository releases refs"
	// Users of a service name these, where its rules often allow a slash or a space.
	resourceWords model.Vocabulary = "namespace queue vhost group role workflow room"
	fileWords     model.Vocabulary = "file attachment upload document font"
	passwordWords model.Vocabulary = "password passwd pass pwd passphrase"
	userWords     model.Vocabulary = "user username login email"

	// These are URL text, with delimiters of their own.
	wholeURLWords model.Vocabulary = "url uri href link endpoint src"
	returnKeys    model.Vocabulary = "redirect next return returnto returnurl continue referer referrer goto"
	queryWords    model.Vocabulary = "params parameters querystring qs args options opts suffix extra rest"
	pathWords     model.Vocabulary = "path pathname fullpath subpath dir directory folder"
	baseWords     model.Vocabulary = "base root prefix host hostname domain origin server route"
	siteWords     model.Vocabulary = "base root site home"

	// These are numbers, or one of a few fixed words.
	choiceWords model.Vocabulary = "type kind mode format ext extension lang language locale status action method sort order direction region level quality"
	numberWords                  = choiceWords + " id ids iid uuid guid uid cid gid pid tid pk page pageno limit offset count size num number index idx no " +
		"version ver rev revision port year month day time timestamp ts width height state lat lon lng long latitude longitude zoom x y z i n"
	quantityWords model.Vocabulary = "page limit offset count size width height"
	flagWords     model.Vocabulary = "is has should can num max min"

	// Programs make these, most often from letters, digits and hyphens.
	tokenWords   model.Vocabulary = "token key apikey sha hash digest checksum nonce"
	ownerWords   model.Vocabulary = "owner repo org"
	plainWords                    = tokenWords + " " + ownerWords + " slug code"
	machineWords model.Vocabulary = "host domain class method type action module plugin theme table column field service resource " +
		"controller bucket region app component event property model provider variable secret ip mac"

	// These may hold punctuation, but hardly a space.
	spacelessWords = numberWords + " " + plainWords + " " + wholeURLWords + " branch ref tag base head username login organization repository channel host hostname domain"

	// A server makes these, often in base64, for its client to send back.
	cursorWords model.Vocabulary = "cursor marker continuation signature"

	encodedWords model.Vocabulary = "encoded escaped quoted safe sanitized enc esc urlencoded"
)

// names are what a hole is called where it is used, and where its value comes from.
type names []model.Words

func namesOf(slot *model.Slot) (all names) {
	site := slot.Site
	if layers := slot.Hole.Layers; len(layers) > 0 && !layers[0].Around {
		site = layers[0].Subject
	}
	site = site.Bare()
	for _, e := range []*model.Expr{site, slot.Hole.Origin} {
		if e == slot.Hole.Origin && slot.Hole.Is(model.Structured|model.Zoned) {
			continue // the name of a formatter, such as Format
		}
		words := model.WordsOf(model.NameOf(e))
		// A bare name or path says little; what it belongs to says more, as in branch.name.
		if len(words) == 1 && e.Is(model.Member) && (words[0] == "name" || words[0] == "path") {
			words = append(model.WordsOf(model.NameOf(e.X)), words...)
		} else if e.Is(model.Call) && e.X.Is(model.Member) && e.X.Name == "getName" {
			words = append(model.WordsOf(model.NameOf(e.X.X)), "name")
		}
		if len(words) > 0 && (e == site || !e.Is(model.Call) || len(all) == 0 || e.Arg(0).Is(model.Literal)) {
			all = append(all, words)
		}
	}
	return all
}

// subjectOf is the word that says what a name stands for. The name of a branch is as a branch is.
func subjectOf(words model.Words) string {
	last := words.Last()
	if len(words) > 1 && (last == "name" && (slashedWords+" "+ownerWords).Has(words[len(words)-2]) || last == "str" || last == "string" || last == "value" || last == "param") {
		if before := words[len(words)-2]; before != "query" {
			return before
		}
		return "querystring"
	}
	return last
}

// end reports whether one of the names stands for a word of the vocabulary.
func (n names) end(v model.Vocabulary) bool {
	return slices.ContainsFunc(n, func(words model.Words) bool { return v.Has(subjectOf(words)) })
}

// endFirst is like end, for the name nearest to the URL alone.
func (n names) endFirst(v model.Vocabulary) bool { return n[:min(1, len(n))].end(v) }

func (n names) start(v model.Vocabulary) bool { return len(n) > 0 && len(n[0]) > 1 && v.Has(n[0][0]) }

func (n names) any(v model.Vocabulary) bool {
	return slices.ContainsFunc(n, func(words model.Words) bool { return words.Any(v) })
}

// isFile reports whether the value is named as the name or path of a file.
func (n names) isFile() bool { return n.end("name path") && n.any(fileWords) }

// isSearch reports whether the value is named as what a person searches for, in more than one word.
func (n names) isSearch() bool {
	return slices.ContainsFunc(n, func(words model.Words) bool {
		return len(words) == 2 && words[0] == "search" && model.Vocabulary("term text phrase keyword query").Has(words[1])
	})
}

// isHost reports whether the value is named as a host, a domain or a DNS zone, in one word or several.
func (n names) isHost() bool {
	return slices.ContainsFunc(n[:min(1, len(n))], func(words model.Words) bool {
		return (hostWords + " zone").Has(words.Last()) || strings.HasSuffix(words.Last(), "domain")
	})
}

// key is the same for two holes that are called the same.
func (n names) key() string {
	if len(n) == 0 {
		return ""
	}
	return strings.Join(n[len(n)-1], " ")
}

// isSafeByName reports whether a value is the operator's or the program's own, by all that is known.
func (p *pass) isSafeByName(slot *model.Slot) bool {
	return slot.Hole.Is(model.Plain|model.Environment) || namesOf(slot).end(numberWords+" "+plainWords) && !slot.Hole.Is(model.Input)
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
	case names.end(pathWords) && isGlued(slot):
		return severalSegments
	case names.end(pathWords + " key ref branch file filepath"):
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

// wordsIn are the words with which an expression starts, for one that has no single name.
func (p *pass) wordsIn(e *model.Expr) model.Words {
	return model.WordsOf(p.Text[e.Start:min(e.End, e.Start+2*maxQuoted)])
}

// enclosingWords are those of the nearest named function around e.
func enclosingWords(e *model.Expr) model.Words {
	for hops := 0; e != nil && hops < maxLinks; e, hops = e.Parent, hops+1 {
		if e.Is(model.Function) && e.Func.Name != "" {
			return model.WordsOf(e.Func.Name)
		}
	}
	return nil
}
