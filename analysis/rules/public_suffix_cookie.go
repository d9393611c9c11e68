package rules

import (
	"fmt"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/analysis/source"
	"urlls/core/host"
)

var publicSuffixCookie = &Rule{
	Name:    "public-suffix-cookie",
	Level:   finding.Warning,
	Summary: "A cookie's domain is a public suffix.",
	Why: `Unrelated sites live under co.uk, github.io and the other names on the Public Suffix List, so browsers drop a cookie that is set for one,
and say nothing. Name the site's own domain, or leave the domain out to keep the cookie to one host.`,
	Wrong: js("res.cookie('session', id, { domain: '.github.io' });"),
	Right: js("res.cookie('session', id, { domain: 'project.github.io' });"),
	Cues: []*skip.Cue{
		{Roles: []model.Role{model.SetsCookie}, Text: hasDomainAttribute},
		{Stems: "domain", Name: endsInDomain, InFileWith: "cookie"},
	},
	CuesInTests: silent,
	check:       checkCookies,
}

func checkCookies(p *pass) {
	if p.isTest {
		return // the tests of a cookie jar do this on purpose
	}
	for _, use := range p.Meanings(model.SetsCookie) {
		p.checkCookieDomain(p.Option(use.Expr, "domain"))
		p.checkCookieDomain(p.Option(use.Expr, "Domain"))
		// Some calls take the cookie's name first, and many plain words are top-level domains.
		if text, _ := p.Constant(use.Subject); strings.Contains(text, ".") || use.Expr.Is(model.Assign) {
			p.checkCookieDomain(use.Subject)
		}
	}
	for e := range p.Exprs() {
		if e.Kind != model.Literal || !e.Text.Written() || e.Has(model.Prose) {
			continue
		}
		if span, ok := domainAttribute(e.Text.Value); ok && (span.End < len(e.Text.Value) || endsText(e)) {
			p.reportIfPublic(span.Of(e.Text.Value), e.Text.Source(span.Start, span.End))
		} else if namesCookieDomain(e) {
			p.checkCookieDomain(e)
		}
	}
}

// endsText reports whether nothing is joined on after a literal.
func endsText(e *model.Expr) bool {
	return !e.Parent.Is(model.Concat) || e.Parent.Args[len(e.Parent.Args)-1] == e
}

// namesCookieDomain reports whether e is a setting such as SESSION_COOKIE_DOMAIN, or the domain in options named cookie.
func namesCookieDomain(e *model.Expr) bool {
	name := e.KeyName()
	if e.Parent.Is(model.Assign) {
		name = model.NameOf(e.Parent.X)
	}
	if len(name) < len("domain") || !strings.EqualFold(name[len(name)-len("domain"):], "domain") {
		return false
	}
	return model.WordsOf(name + " " + e.Parent.KeyName()).Any("cookie")
}

// domainAttribute finds the value in a Set-Cookie header's "; Domain=".
func domainAttribute(text string) (source.Span, bool) {
	const name = "domain="
	for at := 0; ; {
		next := strings.IndexByte(text[at:], ';')
		if next < 0 {
			return source.Span{}, false
		}
		rest := strings.TrimLeft(text[at+next+1:], " ")
		at = len(text) - len(rest)
		if len(rest) > len(name) && strings.EqualFold(rest[:len(name)], name) {
			return source.Span{Start: at + len(name), End: at + indexAnyOrEnd(rest, "; ")}, true
		}
	}
}

func (p *pass) checkCookieDomain(e *model.Expr) {
	if domain, ok := p.Constant(e); ok {
		span := e.Span
		if e.Is(model.Literal) {
			span = e.Text.Span
		}
		p.reportIfPublic(domain, span)
	}
}

func (p *pass) reportIfPublic(domain string, span source.Span) {
	if host.IsPublicSuffix(domain) {
		p.report(finding.Finding{Span: span, Message: fmt.Sprintf("%s is a public suffix, so browsers drop this cookie", strings.TrimPrefix(domain, "."))})
	}
}
