package rules

import (
	"errors"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/weburl"
)

var invalidURL = &Rule{
	Name:    "invalid-url",
	Level:   finding.Warning,
	Summary: "A web URL that the URL Standard rejects, or whose scheme is mistyped.",
	Why: `A port past 65535 or a host that cannot exist fails in every client, and is an error where the URL is given to a parser that throws.
With a slash or the colon missing after the scheme, most clients refuse the URL and a page reads it as a relative one. An IPv6 zone, a
list of hosts, a wildcard and a stand-in such as host:port are left alone.

The fix restores the text after a mistyped scheme. It is unsafe, as the URL then points somewhere else.`,
	Wrong:   js("fetch('https:/example.com/status');"),
	Right:   js("fetch('https://example.com/status');"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkValidity,
}

func checkValidity(p *pass) {
	for e := range p.Exprs() {
		if e.Kind == model.Literal && e.Text.Written() && !e.Has(model.Prose) {
			p.checkScheme(e)
		}
	}
	for u := range p.suspects() {
		if !weburl.IsWeb(u.Scheme) || u.fate.Compared && !u.fate.Requested {
			continue
		}
		span, reason := u.rejection()
		if place, ok := u.place(span); ok && reason != "" && (span.Len() > 0 || p.isParsedAsIs(u.Root)) {
			f := finding.Finding{Span: place, Message: "this URL is not valid: " + reason}
			if span.Len() == 0 {
				f.Span = u.Root.Span
			}
			if u.fate.Throws {
				f.Severity = finding.Error
			}
			p.report(f)
		}
	}
}

// isParsedAsIs reports whether e is the whole argument of a parser that throws, with no base to help it.
func (p *pass) isParsedAsIs(e *model.Expr) bool {
	use := p.Meaning(e.Parent)
	return use.Role == model.ParsesURL && use.Subject == e && use.Facts&model.Throws != 0 && len(use.Rest) == 0
}

// mistypedScheme finds what stands where "://" should, after the web scheme with which text starts.
func mistypedScheme(text string) (span source.Span, scheme string, ok bool) {
	if len(text) < len("http:/") || !strings.EqualFold(text[:len("http")], "http") {
		return span, "", false
	}
	span.Start = len("http")
	if text[span.Start] == 's' || text[span.Start] == 'S' {
		span.Start++
	}
	rest := strings.TrimLeft(text[span.Start:], `:;/\`)
	span.End = len(text) - len(rest)
	name := rest[:indexAnyOrEnd(rest, `/:?#\ `)]
	switch span.Of(text) {
	case "://":
		if weburl.IsWeb(name) && strings.HasPrefix(rest[len(name):], "://") { // pasted after a scheme that was there
			span.End += len(name) + len("://")
			return span, name, true
		}
	case ":/", "//", ";//", "//:", ":://", `:\\`, `:\`:
		ok = name != "" && (isLetter(name[0]) || isDigit(name[0]))
	case ":///":
		ok = strings.Contains(name, ".")
	case ":":
		ok = strings.Contains(name, ".") && consistsOf(name, smallLetters+digits+".-") && (strings.HasPrefix(name, "www.") || len(name) < len(rest) && rest[len(name)] == '/')
	}
	return span, text[:span.Start], ok
}

func (p *pass) checkScheme(literal *model.Expr) {
	text := literal.Text
	span, scheme, ok := mistypedScheme(text.Value)
	if !ok || literal.Parent.Is(model.Concat) && literal.Parent.Args[0] != literal {
		return
	}
	fate := p.Fate(literal)
	if fate.Encoded || fate.Pattern || fate.File || isTestData(literal, fate) || p.isReplacement(literal) ||
		!fate.Requested && (fate.Compared || strings.ContainsAny(text.Value, " \n")) {
		return
	}
	f := finding.Finding{Span: text.Source(0, span.End), Message: "this URL does not start with " + scheme + "://, so clients refuse it or read it as relative"}
	if strings.Count(span.Of(text.Value), "://") > 1 {
		f.Message = "this URL has its scheme twice, so the second is read as the host"
	}
	if !strings.HasPrefix(span.Of(text.Value), ":") && p.isParsedAsIs(literal) {
		f.Severity = finding.Error
	}
	if edit, ok := text.Replace(0, span.End, scheme+"://"); ok {
		f.Fixes = []finding.Fix{{Title: "Write " + scheme + "://", Edits: []source.Edit{edit}}}
	}
	p.report(f)
}

// rejection is the part of the URL's authority that the parser rejects, and why.
func (u writtenURL) rejection() (span source.Span, reason string) {
	name, port := u.hostAndPort()
	if isStandInHost(name.Of(u.Text)) {
		return span, ""
	}
	authority := name.Of(u.Text)
	switch {
	case strings.Contains(authority, holeMark):
		authority = "host"
	case authority == "" && (u.Path.Len() > 1 || port.Len() > 0 && !u.fate.Requested):
		// The parser skips a third slash, and a port alone is an address to listen on.
		return span, ""
	}
	if !isStandInPort(port.Of(u.Text)) {
		authority += ":" + port.Of(u.Text)
	}
	var rejected *weburl.Error
	if _, err := weburl.Parse(u.Scheme+"://"+authority, nil); !errors.As(err, &rejected) {
		return span, ""
	}
	switch {
	case !u.mayQuote(port) && port.Len() > 0:
		return port, "a delimiter in the password must be percent-encoded, or the host ends there"
	case rejected.Part == weburl.Port:
		return port, rejected.Reason
	case name.Len() == 0:
		return u.Host, rejected.Reason
	}
	return name, rejected.Reason
}

func (u writtenURL) hostAndPort() (name, port source.Span) {
	name = u.Host
	name.End = name.Start + indexAnyOrEnd(name.Of(u.Text), `\`)
	text := name.Of(u.Text)
	address := strings.IndexByte(text, ']') + 1
	colon := strings.IndexByte(text[address:], ':')
	if colon < 0 || strings.HasPrefix(text, "[") && address == 0 {
		return name, source.At(name.End)
	}
	colon += name.Start + address
	return source.Span{Start: name.Start, End: colon}, source.Span{Start: colon + 1, End: name.End}
}

// isStandInHost reports whether a host is for a program that reads more than the standard does, or for a person to fill in.
func isStandInHost(name string) bool {
	if inner, bracketed := strings.CutPrefix(name, "["); bracketed {
		return strings.Contains(inner, holeMark) || strings.ContainsAny(inner, "%[") || !strings.Contains(inner, ":")
	}
	return strings.ContainsAny(name, "*+,[…") || strings.Contains(name, "...") || strings.Contains(strings.ToLower(name), "x.x") ||
		strings.HasPrefix(name, "%") || name == "unix"
}

func isStandInPort(port string) bool {
	return strings.Contains(port, holeMark) || strings.ContainsAny(port, "*,[%") || strings.Contains(strings.ToLower(port), "port") ||
		consistsOf(port, capitals+"_") || consistsOf(strings.TrimLeft(port, digits), "xX.") && !consistsOf(port, digits)
}
