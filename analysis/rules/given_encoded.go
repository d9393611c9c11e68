package rules

import (
	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/core/percent"
)

// This file is the part of double-encoding that looks at what builders and request options are given.

// checkWrappedRequests takes a project's own get(url, params) to encode its parameters, as the client under it does.
func (p *pass) checkWrappedRequests() {
	for e := range p.Exprs() {
		if e.Kind != model.Call || len(e.Args) < 2 || p.Meaning(e).Role != model.NoRole {
			continue
		}
		last := e.Args[len(e.Args)-1]
		if last.Key == nil && last.Kind != model.Map || !model.WordsOf(model.NameOf(e.X)).Any(requestWords) {
			continue
		}
		for _, option := range []string{"params", "query"} {
			p.checkEntries(&model.Meaning{Expr: e}, p.Option(e, option))
		}
	}
}

const requestWords model.Vocabulary = "get post put patch delete request fetch"

func (p *pass) checkEntries(use *model.Meaning, entries *model.Expr) {
	if entries == nil {
		return
	}
	if mapped := p.Resolve(entries); p.Meaning(mapped).Role == model.Maps {
		p.checkGivenValue(use, mapped, p.Element(mapped, mapped))
	}
	for _, entry := range p.Entries(entries) {
		if entry.Is(model.List) {
			for _, item := range entry.Args {
				p.checkGivenEncoded(use, item)
			}
		} else {
			p.checkGivenEncoded(use, entry)
		}
	}
}

// Neither layer changes one of a few fixed words, or what a standard confines to unreserved characters.
// Cookies have escapes of their own, which their reader undoes.
const harmlessTwice = choiceWords + " challenge verifier uuid sha cookie"

// checkGivenEncoded reports an encoded value that is given to something which encodes.
func (p *pass) checkGivenEncoded(use *model.Meaning, given *model.Expr) {
	if given != nil {
		p.checkGivenValue(use, given, p.Value(given))
	}
}

func (p *pass) checkGivenValue(use *model.Meaning, given *model.Expr, value model.Value) {
	if use.Role == model.BuildsQuery && p.Fate(use.Expr).Decoded {
		return // which takes the builder's layer off again
	}
	if value.Hole() == nil && use.Position != percent.Path {
		return // a URL of its own, with its own layer
	}
	for _, piece := range value {
		layer := surelyEncoded(piece.Hole)
		if layer == nil || use.Position != percent.Path && isWholeURL(piece.Hole) {
			continue
		}
		taker := p.callee(use.Expr)
		f := finding.Finding{
			Span:    layer.Call.Span,
			Message: taker + " encodes this value again",
			Example: doubleExample,
			Related: []finding.Related{{Span: use.Expr.Span, Message: "it is encoded again here"}},
			Fixes:   []finding.Fix{p.unwrapInner(layer, piece.Site, given)},
		}
		if (names{model.WordsOf(model.NameOf(layer.Subject))}).end(harmlessTwice) && !piece.Hole.Is(model.Input) {
			f.Severity = finding.Hint
		}
		p.report(f)
	}
}
