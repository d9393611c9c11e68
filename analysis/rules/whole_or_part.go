package rules

import (
	"fmt"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/core/percent"
)

// This file is the part of wrong-encoder that finds a whole URL or query encoded as one value, and the reverse.

// checkQueryAsValue reports a query builder's name=value pairs in the place of one value.
func (p *pass) checkQueryAsValue(slot *model.Slot) {
	key, before := slot.Key()
	if key == "" || before != "" || len(slot.Hole.Layers) > 0 || slot.URL.Setting == model.InProse {
		return
	}
	// A builder with no encoder of its own is a router's, which most often gives a path.
	if builder := p.Meaning(p.Resolve(slot.Site)); builder.Role == model.BuildsQuery && builder.Encoder != nil {
		p.report(finding.Finding{
			Span:    slot.Site.Span,
			Message: "this writes name=value pairs, but it stands in the place of one query value",
			Example: `"a" arrives as "name=a"`,
		})
	}
}

// checkValueAsQuery reports a component encoder on a builder's pairs, where they stand as the query.
func (p *pass) checkValueAsQuery(slot *model.Slot) {
	layer := surelyEncoded(slot.Hole)
	if slot.Position != percent.Query || !slot.Hole.Is(model.Serialized) || layer == nil || layer.Encoder == nil || layer.Encoder.Keeps('=') {
		return
	}
	if fate := p.Fate(slot.URL.Root); !fate.Hashed && strings.HasSuffix(slot.Before(), "?") && !isInInnerURL(slot) {
		p.report(finding.Finding{
			Span:    layer.Call.Span,
			Message: layer.Encoder.Name + " escapes the = and & of this whole query, so it arrives as one name with no value",
			Example: `"a=1" arrives as "a%3D1"`,
			Fixes:   []finding.Fix{p.unwrapInner(layer, slot.Site)},
		})
	}
}

// checkWholeURL reports a component encoder on all of a URL that is then requested.
func (p *pass) checkWholeURL(use *model.Meaning) bool {
	if use.Encoder.Keeps(':') && use.Encoder.Keeps('/') || !p.isRequestedAsIs(use.Expr) {
		return false
	}
	value := p.Value(use.Subject)
	absolute := value[0].Text != nil && strings.Contains(value[0].Text.Value, "://")
	named := value.Hole() != nil && (value.Hole().Part == model.WholeURL || wholeURLWords.Has(model.WordsOf(model.NameOf(use.Subject)).Last()))
	rooted := value[0].Text != nil && strings.HasPrefix(value[0].Text.Value, "/")
	if !absolute && (use.Encoder.Keeps('/') || !named && !rooted) {
		return false
	}
	p.report(finding.Finding{
		Span:    use.Expr.Span,
		Message: use.Encoder.Name + " escapes the delimiters of this whole URL, so it no longer points where it did",
		Example: fmt.Sprintf("%q becomes %q", "https://h/a", use.Encoder.Encode("https://h/a")),
		Fixes:   []finding.Fix{p.spelled("Remove the encoder", false, model.Change{Want: model.Unwrap, Outer: use.Expr, Value: use.Subject})},
	})
	return true
}

// isRequestedAsIs reports whether the value of e, with nothing joined to it, is requested or linked.
func (p *pass) isRequestedAsIs(e *model.Expr) bool {
	for step := range p.Follow(e) {
		switch use := p.Meaning(step.Into); {
		case step.Into.Is(model.Link), use.Role == model.Requests && use.Subject == step.From:
			return true
		case step.Into.Is(model.Concat) && len(step.Into.Args) > 1, step.Into.Is(model.Call):
			return false
		}
	}
	return false
}

// checkUnplaced hints at a whole-URL encoder on what is evidently no URL.
func (p *pass) checkUnplaced(use *model.Meaning) {
	if use.Legacy || !use.Encoder.Keeps('&') || !use.Encoder.Keeps('?') {
		return
	}
	text, constant := p.Constant(use.Subject)
	if constant && (!strings.ContainsAny(text, "&+#") || strings.ContainsAny(text, "/?=")) ||
		!constant && !freeTextWords.Has(model.WordsOf(model.NameOf(use.Subject)).Last()) {
		return
	}
	verdict := percent.Judge(use.Encoder, percent.QueryValue)
	p.report(finding.Finding{
		Severity: finding.Hint,
		Span:     use.Expr.Span,
		Message:  fmt.Sprintf("%s is for whole URLs and leaves %s alone, but %s is no URL", use.Encoder.Name, spaced(verdict.Leaks), p.code(use.Subject)),
		Example:  "in a query, " + example(verdict),
		Fixes:    []finding.Fix{p.spelled("Use NAME", false, model.Change{Want: model.EncodeComponent, Outer: use.Expr, Value: use.Subject})},
	})
}
