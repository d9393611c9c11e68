package rules

import (
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/analysis/source"
	"urlls/core/percent"
)

var doubleEncoding = &Rule{
	Name:    "double-encoding",
	Level:   finding.Warning,
	Summary: "A value is percent-encoded twice.",
	Why: `The second encoder escapes the percent signs of the first, and the receiver decodes once, so it reads escapes in place of the
text. The rule finds nested encoders, an encoded value given to a builder or an option that encodes, and a whole-URL encoder over
encoded parameters or a parsed URL. A %2520 in a literal is a hint. A URL nested in a parameter rightly has two layers, and so has text
that is signed. It is a hint on a value that neither layer changes, such as a type or a UUID, on cookies, and where a branch chooses
between one layer and two.

The fix removes one layer. It is unsafe, as the receiver may have been made to decode twice.`,
	Wrong:       js("url.searchParams.set('q', encodeURIComponent(term));"),
	Right:       js("url.searchParams.set('q', term);"),
	Cues:        []*skip.Cue{builtURL, anyEncoder, {Text: func(written string) bool { return strings.Contains(written, twice) }}},
	CuesInTests: []*skip.Cue{anyEncoder},
	check:       checkDoubleEncoding,
}

const doubleExample = `"a b" arrives as "a%20b"`

func checkDoubleEncoding(p *pass) {
	nested := map[*model.Expr]bool{} // encoders of a value in a URL that is written inside a parameter
	for _, slot := range p.Slots() {
		if isInInnerURL(slot) && slot.Hole.Encoding() != nil {
			nested[slot.Hole.Encoding().Call] = true
		} else if layer := surelyEncoded(slot.Hole); layer != nil && layer.Indirect && layer.Call.Is(model.Call) && layer.Subject != nil {
			// The project's own encoder, which no table lists.
			p.checkEncodedAgain(&model.Meaning{Expr: layer.Call, Subject: layer.Subject, Encoder: layer.Encoder})
		}
		p.checkRawPathEncoded(slot)
	}
	for _, use := range p.Meanings(model.Encodes) {
		if use.Subject != nil && !nested[use.Expr] && (use.Encoder == nil || !use.Encoder.Keeps('%')) {
			p.checkEncodedAgain(use)
		}
	}
	for _, use := range p.Meanings(model.TakesRaw) {
		p.checkGivenEncoded(use, use.Subject)
	}
	for _, use := range p.Meanings(model.BuildsQuery) {
		p.checkEntries(use, use.Subject)
		for _, arg := range use.Rest {
			if arg.Key != nil && use.Subject == nil {
				p.checkGivenEncoded(use, arg)
			}
		}
	}
	for _, use := range p.Meanings(model.Requests) {
		for option := range strings.FieldsSeq(use.Params) {
			p.checkEntries(use, p.Option(use.Expr, option))
		}
		if next := use.Operand(0); use.Next && next != nil && next.Key == nil {
			p.checkEntries(use, next)
		}
	}
	p.checkWrappedRequests()
	if !p.isTest {
		for _, url := range p.URLs() {
			p.checkWrittenTwice(url)
		}
	}
}

// checkRawPathEncoded hints at the path of a parsed URL, which still has its escapes, on its way
// through an encoder into another path.
func (p *pass) checkRawPathEncoded(slot *model.Slot) {
	if layer := surelyEncoded(slot.Hole); layer != nil && slot.Hole.Part == model.RawPath && slot.Position == percent.Segment {
		p.report(finding.Finding{
			Severity: finding.Hint,
			Span:     layer.Call.Span,
			Message:  "the path of a parsed URL is encoded already, and " + p.callee(layer.Call) + " encodes it again",
			Example:  doubleExample,
		})
	}
}

// isInInnerURL reports whether a slot is a part of a URL that is written inside a parameter.
func isInInnerURL(slot *model.Slot) bool {
	_, before := slot.Key()
	query := slot.URL.Text[min(slot.URL.Query.Start, slot.At.Start):slot.At.Start]
	return holdsInnerQuery(before) || slot.Position.InQuery() && strings.Contains(query[max(0, len(query)-2*maxQuoted):], "?")
}

func holdsInnerQuery(value string) bool {
	return strings.ContainsAny(percent.Unescape(value), "?=/")
}

// surelyEncoded is the layer that has percent-encoded a hole, or nil.
func surelyEncoded(hole *model.Hole) *model.Layer {
	if hole == nil || hole.Is(model.Plain) || len(hole.Layers) == 0 {
		return nil
	}
	if text, ok := hole.Inner.Constant(); ok && hole.Inner != nil && percent.IsUnreserved(text) {
		return nil
	}
	if layer := &hole.Layers[len(hole.Layers)-1]; layer.SaysURLEncodes() && !layer.Repaired {
		return layer
	}
	return nil
}

func (p *pass) checkEncodedAgain(outer *model.Meaning) {
	value := p.Value(outer.Subject)
	forWholeURLs := outer.Encoder != nil && outer.Encoder.Keeps('/')
	keepsQuery := outer.Encoder != nil && outer.Encoder.Keeps('?')
	if hole := value.Hole(); (hole == nil || hole.Is(model.Joined)) && !forWholeURLs {
		return // a URL or a list, rightly encoded once more as one value
	}
	for _, piece := range value {
		inner := surelyEncoded(piece.Hole)
		serialized := keepsQuery && forWholeURLs && piece.Hole != nil && piece.Hole.Is(model.Serialized)
		if isParsedURL(value.Hole()) {
			serialized = keepsQuery && forWholeURLs && p.isRequestedAsIs(outer.Expr)
		}
		if inner == nil && !serialized || p.Fate(outer.Expr).Hashed {
			continue
		}
		if !keepsQuery && (isWholeURL(piece.Hole) || value.Hole() == nil && hasQueryMark(value)) {
			return
		}
		f := finding.Finding{Span: outer.Expr.Span, Message: p.callee(outer.Expr) + " encodes text that is encoded already", Example: doubleExample}
		first := piece.Hole.Origin
		if inner != nil {
			first = inner.Call
		}
		if p.isTest || p.isEncodedOnceBeside(outer, inner) {
			f.Severity = finding.Hint
		}
		f.Related = []finding.Related{{Span: first.Span, Message: "it is encoded here first"}}
		if inner != nil && value.Hole() != nil && inner.Encoder != nil && inner.Encoder.Keeps('/') && !forWholeURLs {
			f.Fixes = []finding.Fix{p.unwrapInner(inner, outer.Subject)}
		} else if !hasRawValues(value) {
			f.Fixes = []finding.Fix{p.spelled("Remove the outer encoder", false, model.Change{Want: model.Unwrap, Outer: outer.Expr, Value: outer.Subject})}
		}
		p.report(f)
		return
	}
}

// isParsedURL reports whether a hole is a URL as its parser wrote it, escapes and all.
func isParsedURL(hole *model.Hole) bool {
	return hole != nil && hole.Part == model.WholeURL && len(hole.Layers) == 0 && model.NameOf(hole.Origin) != "origin"
}

// isEncodedOnceBeside reports whether the other arm of a branch gives the same value one layer, so that two are meant.
func (p *pass) isEncodedOnceBeside(outer *model.Meaning, inner *model.Layer) bool {
	return inner != nil && inner.Call == outer.Subject && p.usesAny(model.Encodes, func(other *model.Meaning) bool {
		return other.Expr != inner.Call && other.Subject != nil && p.Source(other.Subject) == p.Source(inner.Subject) &&
			branchAround(other.Expr) != nil && branchAround(other.Expr) == branchAround(outer.Expr)
	})
}

func branchAround(e *model.Expr) *model.Expr {
	for hops := 0; e != nil && hops < maxOperators; e, hops = e.Parent, hops+1 {
		if e.Is(model.Branch) || e.Is(model.Choice) {
			return e
		}
	}
	return nil
}

func hasQueryMark(value model.Value) bool {
	for _, piece := range value {
		if piece.Text != nil && strings.ContainsAny(piece.Text.Value, "?=") {
			return true
		}
	}
	return false
}

// hasRawValues reports whether a text needs an encoder around it for more than its base.
func hasRawValues(value model.Value) bool {
	return value[1:].Any(func(h *model.Hole) bool {
		return h.Encoding() == nil && !h.Is(model.Plain|model.Environment|model.Serialized)
	})
}

// isWholeURL reports whether a hole is a URL that its encoder made valid, and which may yet be nested in another.
func isWholeURL(hole *model.Hole) bool {
	layer := hole.Encoding()
	return layer != nil && layer.Encoder != nil && layer.Encoder.Keeps('/') &&
		(hole.Part != model.NoPart || (wholeURLWords + " " + pathWords).Has(model.WordsOf(model.NameOf(layer.Subject)).Last()))
}

// unwrapInner removes an encoder whose result is used at the given places, unless it has other uses.
func (p *pass) unwrapInner(layer *model.Layer, uses ...*model.Expr) finding.Fix {
	for _, use := range uses {
		if !layer.Indirect && !layer.Around && p.isOnlyUse(layer.Call, use) {
			return p.spelled("Remove the encoder", false, model.Change{Want: model.Unwrap, Outer: layer.Call, Value: layer.Subject})
		}
	}
	return finding.Fix{}
}

const twice = "%2520"

// checkWrittenTwice hints at %2520 in a literal, outside a nested URL.
func (p *pass) checkWrittenTwice(url *model.URL) {
	at := strings.Index(url.Text, twice)
	if at < 0 || url.Setting == model.InProse || url.Root.InTest() {
		return
	}
	if value := url.Text[strings.LastIndexAny(url.Text[:at], "=/")+1 : at]; holdsInnerQuery(value) || strings.Contains(url.Text[:at], "%3F") {
		return
	}
	if text, from, to, ok := url.Written(source.Span{Start: at, End: at + len(twice)}); ok {
		f := finding.Finding{Severity: finding.Hint, Span: text.Source(from, to), Message: "%2520 is a space that was encoded twice", Example: doubleExample}
		if edit, ok := text.Replace(from, len(text.Value), strings.ReplaceAll(text.Value[from:], twice, "%20")); ok && url.Setting == model.Alone {
			f.Fixes = []finding.Fix{{Title: "Write %20", Edits: []source.Edit{edit}}}
		}
		p.report(f)
	}
}
