package rules

import (
	"fmt"
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

var wrongEncoder = &Rule{
	Name:    "wrong-encoder",
	Level:   finding.Warning,
	Summary: "An encoder that does not fit the part of the URL in which its result lands.",
	Why: `An encoder keeps some characters and has a rule for space, and each part of a URL has characters that break it.
The verdict is computed from the two. A whole-URL encoder leaves the delimiters in a value, a form encoder writes a space as a
plus sign that a path keeps, and an HTML escaper or base64 protects nothing in a query. Where nothing says whether a value is one
path segment or several, an encoder that fits either passes. It is a hint where the value hardly holds the one character at
fault, as an id holds no space, in a fragment, and where the code replaces that character afterwards.

The fix swaps the encoder. It is safe unless the value may hold slashes that are meant, or the result is signed, compared or also used
elsewhere. Moving an encoder from around a template onto its holes is unsafe.`,
	Wrong:       js("fetch(`/find?q=${encodeURI(term)}`);"),
	Right:       js("fetch(`/find?q=${encodeURIComponent(term)}`);"),
	Cues:        []*skip.Cue{builtURL, anyEncoder},
	CuesInTests: []*skip.Cue{anyEncoder, {Roles: []model.Role{model.EscapesHTML, model.Base64}, InURL: true}},
	check:       checkEncoders,
}

func checkEncoders(p *pass) {
	placed := map[*model.Expr]bool{}
	for _, slot := range p.Slots() {
		for _, layer := range slot.Hole.Layers {
			placed[layer.Call] = true
		}
		if holdsValue(slot.Position) && !slot.Hole.Is(model.Plain) && len(slot.Hole.Layers) > 0 {
			p.checkLayers(slot)
		}
		p.checkQueryAsValue(slot)
		p.checkValueAsQuery(slot)
	}
	for _, use := range p.Meanings(model.Encodes) {
		if use.Encoder != nil && use.Subject != nil && !p.checkWholeURL(use) && !placed[use.Expr] {
			p.checkUnplaced(use)
		}
	}
}

// holdsValue reports whether a position takes one value, as opposed to URL text with delimiters of its own.
func holdsValue(position percent.Position) bool {
	switch position {
	case percent.Unknown, percent.Base, percent.Host, percent.Port, percent.Query:
		return false
	}
	return true
}

func (p *pass) checkLayers(slot *model.Slot) {
	layer := slot.Hole.Encoding()
	if layer == nil {
		p.checkNonEncoder(slot, &slot.Hole.Layers[0])
		return
	}
	for _, each := range slot.Hole.Layers {
		if each.Kind == model.Percent && (each.Encoder == nil || each.Repaired || misfit(each.Encoder, slot).OK()) {
			return
		}
	}
	verdict := misfit(layer.Encoder, slot)
	if text, ok := slot.Hole.Inner.Constant(); ok && slot.Hole.Inner != nil && !damages(verdict, text) {
		return
	}
	if verdict.Leaks != "" && (isRestOfURL(slot) || mayHoldPairs(slot) && namesOf(slot).end(queryWords)) || layer.Around && p.isSafeByName(slot) {
		return
	}
	f := finding.Finding{Span: layer.Call.Span, Message: misfitMessage(layer, verdict, slot), Example: example(verdict)}
	if slot.Position == percent.Fragment || slot.Position == percent.Opaque && layer.Legacy && p.usesAny(model.Decodes, isLegacy) {
		f.Severity = finding.Hint // the page's own script decides how it is read
	}
	if p.isHardlyHit(verdict, slot) || layer.Around && p.isPatchedAfter(layer.Call, verdict.Leaks) || p.inTest(slot.Site) && !slot.Hole.Is(model.Input) && slot.Position == percent.Segment {
		f.Severity = finding.Hint
	}
	if !slot.Site.Contains(layer.Call.Span) && !layer.Around {
		f.Related = []finding.Related{{Span: slot.Site.Span, Message: "the result lands in a " + slot.Position.String() + " here"}}
	}
	if layer.Around {
		f.Fixes = []finding.Fix{p.moveOntoHoles(layer, slot.URL)}
	} else {
		f.Fixes = p.swaps(layer, verdict, slot)
	}
	p.report(f)
}

func isLegacy(use *model.Meaning) bool { return use.Legacy }

// isPatchedAfter reports whether an encoder's result goes on to have one of some characters replaced.
func (p *pass) isPatchedAfter(call *model.Expr, chars string) bool {
	for step := range p.Follow(call) {
		if use := p.Meaning(step.Into); use.Role == model.Replaces &&
			slices.ContainsFunc(p.Replacements(use), func(r model.Replacement) bool { return strings.ContainsAny(r.Text(), chars) }) {
			return true
		}
	}
	return false
}

// isHardlyHit reports whether an encoder's one fault in a path is a character that the value hardly holds.
func (p *pass) isHardlyHit(verdict percent.Verdict, slot *model.Slot) bool {
	onlySpace := verdict.Space && verdict.Leaks == ""
	if !onlySpace && verdict.Leaks != "/" || slot.Position != percent.Segment || slot.Hole.Is(model.Input) {
		return false
	}
	nestedURL := slices.ContainsFunc(slot.Hole.Inner, func(piece model.Piece) bool {
		if piece.Text == nil {
			return wholeURLWords.Has(model.WordsOf(model.NameOf(piece.Site)).Last())
		}
		return strings.Contains(piece.Text.Value, "/") && !strings.Contains(piece.Text.Value, " ")
	})
	names := namesOf(slot)
	// What another function returns is an unknown value, unless it is named as text and its place is fixed.
	isText := names.end(freeTextWords+" "+slashedWords+" "+pathWords) && placeKey(slot) != ""
	unknown := slot.Hole.Origin.Is(model.Call) && !slot.Hole.Is(model.Structured|model.Zoned|model.Decoded) && !isText
	return nestedURL || unknown || names.endFirst(spacelessWords) || names.end("name") && names.any(spacelessWords+" "+machineWords)
}

// misfit judges an encoder in a slot.
func misfit(encoder *percent.Encoder, slot *model.Slot) percent.Verdict {
	if slot.Position.InQuery() && encoder.SpaceAsPlus() && isMail(slot.URL) {
		return percent.Judge(encoder, percent.Opaque)
	}
	if slot.URL.Userinfo.Has(slot.At.Start) && strings.HasPrefix(slot.URL.Scheme, "mongodb") && strings.HasPrefix(encoder.ID, "py.") {
		return percent.Judge(encoder, percent.QueryValue) // PyMongo asks for quote_plus, and undoes it
	}
	if slot.Position != percent.Segment {
		return percent.Judge(encoder, slot.Position)
	}
	one, several := percent.Judge(encoder, percent.Segment), percent.Judge(encoder, percent.Path)
	switch segmentsOf(slot) {
	case oneSegment:
		return one
	case severalSegments:
		return several
	}
	if one.OK() || several.Slash {
		return one
	}
	return several
}

// isMail reports whether a URL is read by a program that does not take "+" in a query for a space.
func isMail(url *model.URL) bool { return url.Scheme == "mailto" || url.Scheme == "sms" }

func damages(verdict percent.Verdict, text string) bool {
	return strings.ContainsAny(text, verdict.Leaks) || verdict.Space && strings.Contains(text, " ") ||
		verdict.Slash && strings.Contains(text, "/") || verdict.NonASCII && strings.ContainsFunc(text, func(r rune) bool { return r > 0x7f })
}

func misfitMessage(layer *model.Layer, verdict percent.Verdict, slot *model.Slot) string {
	name, position := layer.Encoder.Name, slot.Position
	switch {
	case verdict.Leaks != "" && layer.Around:
		return fmt.Sprintf("%s around the whole text leaves %s alone, so a %s in it can be cut short", name, spaced(verdict.Leaks), position)
	case verdict.Leaks != "":
		return fmt.Sprintf("%s leaves %s alone, so this %s can be cut short", name, spaced(verdict.Leaks), position)
	case verdict.Space && position.InQuery():
		return fmt.Sprintf("%s writes a space as +, which stays a + in a %s: URL", name, slot.URL.Scheme)
	case verdict.Space:
		return fmt.Sprintf("%s writes a space as +, which stays a + in a %s", name, position)
	case verdict.Slash:
		return name + " escapes the slashes between the segments of this path"
	}
	return name + " does not write text outside ASCII as UTF-8"
}

// spaced lists characters for a message.
func spaced(chars string) string {
	var list []string
	for _, r := range chars {
		switch {
		case r == ' ':
			list = append(list, "space")
		case percent.IsVisible(r):
			list = append(list, string(r))
		default:
			list = append(list, fmt.Sprintf("%U", r))
		}
	}
	return strings.Join(list, " ")
}

func example(verdict percent.Verdict) string {
	if verdict.Sent == "" {
		return ""
	}
	return fmt.Sprintf("%q arrives as %q", verdict.Sent, verdict.Arrives)
}

// checkNonEncoder reports an HTML escaper or base64 that stands where percent-encoding is needed.
func (p *pass) checkNonEncoder(slot *model.Slot, layer *model.Layer) {
	f := finding.Finding{Span: layer.Call.Span}
	switch {
	case layer.Around || layer.Repaired || slot.URL.Confidence < model.Likely || p.Fate(slot.URL.Root).Encoded:
		return
	case layer.Kind == model.HTML && slot.Position == percent.QueryValue && !p.isSafeByName(slot) && !p.isValidated(rawValueOf(slot)):
		f.Message, f.Example = "an HTML escaper leaves & + # in the URL, so this query value can be cut short", example(percent.Judge(nil, slot.Position))
		key, _ := slot.Key()
		if !slot.Hole.Is(model.Input) && !slot.Hole.Origin.IsParameter() && !append(namesOf(slot), model.WordsOf(key)).end(freeTextWords+" "+returnKeys) {
			f.Severity = finding.Hint // nothing says that the value needs any encoding
		}
		f.Fixes = []finding.Fix{p.spelled("Encode with NAME first", false, model.Change{Want: model.EncodeQueryValue, Outer: layer.Subject, Value: layer.Subject})}
	case layer.Kind == model.Base64Text && slot.Position == percent.QueryValue:
		f.Message, f.Example = "base64 text holds +, which a query reads as a space", `"a+b=" arrives as "a b="`
		f.Span, f.Fixes = slot.Site.Span, p.wraps(slot)
	case layer.Kind == model.Base64Text && slot.Position == percent.Segment:
		f.Message, f.Example = "base64 text holds /, which ends a path segment", `"a/b=" arrives as "a"`
		f.Span, f.Fixes = slot.Site.Span, []finding.Fix{p.spelled("Encode with NAME", false, model.Change{Want: model.EncodeSegment, Outer: slot.Site, Value: slot.Site})}
	default:
		return
	}
	// Base64 of plain ASCII holds + and / only where the text has one of ? > ~ in just the right place.
	if layer.Kind == model.Base64Text && (p.wordsIn(layer.Subject).Any(wholeURLWords+" host agent") || p.inTest(slot.Site)) {
		f.Severity = finding.Hint
	}
	p.report(f)
}
