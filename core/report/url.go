package report

import (
	"errors"
	"strconv"
	"strings"

	"urlls/core/host"
	"urlls/core/percent"
	"urlls/core/weburl"
)

// NoCursor is the cursor of a report that no place in the URL asked for.
const NoCursor = -1

// URL is what can be read from a text that is meant as a URL.
type URL struct {
	Layout weburl.Layout
	Base   *weburl.URL // may be nil
	Parsed *weburl.URL // nil if Err is not
	Err    error
	Host   host.Host // also of an invalid URL, and of a text that is only a host

	schemeless bool // the text starts with a host, as example.com/a does
}

// Read reads raw against a base, which may be nil.
func Read(raw string, base *weburl.URL) *URL {
	u := &URL{Layout: weburl.SplitAgainst(raw, base), Base: base}
	u.Parsed, u.Err = weburl.Parse(raw, base)
	switch {
	case u.Parsed != nil && u.Parsed.HasAuthority:
		u.Host = u.Parsed.Host
	case u.Layout.Has(weburl.Host):
		u.Host, _ = host.Parse(u.Layout.Text(weburl.Host)) // Err has the reason
	case base == nil:
		u.Host, u.schemeless = leadingHost(weburl.Clean(raw))
	}
	return u
}

// leadingHost reads the host of a text that lacks its "https://".
func leadingHost(text string) (host.Host, bool) {
	if h, err := host.Parse("[" + text + "]"); err == nil {
		return h, true
	}
	l := weburl.Split("//" + strings.TrimPrefix(text, "."))
	h, err := host.Parse(l.Text(weburl.Host))
	_, portErr := strconv.ParseUint(l.Text(weburl.Port), 10, 16)
	if err != nil || l.Span(weburl.Host).Start != len("//") || l.Has(weburl.Port) && portErr != nil || !looksLikeHost(h, l) {
		return host.Host{}, false
	}
	return h, true
}

// looksLikeHost tells example.com/a and db.internal:5432 from docs.v2/a, tel:123 and 1.5.
func looksLikeHost(h host.Host, l weburl.Layout) bool {
	site, ok := host.SiteOf(h.Name)
	hasPath := l.Text(weburl.Path) != ""
	switch {
	case !ok:
		return h.Kind == host.IPv6 || h.Kind == host.IPv4 && strings.Count(l.Text(weburl.Host), ".") == 3
	case site.Domain == "":
		return h.Name == "localhost" || site.Listing != host.Unlisted && !hasPath && !l.Has(weburl.Port)
	}
	return site.Listing != host.Unlisted || !hasPath || l.Has(weburl.Port)
}

// Report describes the URL. The cursor is an offset in it, or NoCursor.
func (u *URL) Report(cursor int) *Report {
	r := &Report{Title: u.title(), Host: u.Host}
	shown := u.shown()
	if !u.IsBareHost() {
		r.Diagram = &shown
		r.add(Parts, partRows(shown, cursor)...)
	}
	r.add(Facts, u.outcomeRows()...)
	if !isData(u.Layout) {
		r.add(Facts, characterRows(shown, cursor)...)
	}
	r.add(Facts, schemeRows(u.Layout)...)
	r.add(Site, hostRows(u.Host, u.takesCookies())...)
	r.add(Params, paramRows(shown, cursor)...)
	r.add(Facts, u.changeRows()...)
	r.add(Facts, oddEscapeRows(shown.Raw)...)
	return r
}

// shown is the layout to put before a reader: that of the URL, less the body of a data: URL.
func (u *URL) shown() weburl.Layout {
	if head, _, ok := strings.Cut(u.Layout.Raw, ","); ok && isData(u.Layout) {
		return weburl.Split(head + ",…")
	}
	return u.Layout
}

func (u *URL) isRelative() bool { return !u.Layout.Has(weburl.Scheme) }

// IsBareHost reports whether the text is a host and nothing more.
func (u *URL) IsBareHost() bool {
	return u.schemeless && u.Err != nil && !strings.ContainsAny(u.Layout.Raw, "/?#")
}

func (u *URL) takesCookies() bool {
	return u.isRelative() || u.schemeless || weburl.IsWeb(u.Layout.Text(weburl.Scheme))
}

func (u *URL) title() string {
	switch {
	case u.IsBareHost():
		return "Host"
	case errors.Is(u.Err, weburl.ErrRelative), u.Err == nil && u.isRelative():
		return "Relative URL"
	case u.Err != nil:
		return "Invalid URL"
	case isURN(u.Layout):
		return "URN, with no authority"
	case u.Parsed.HasAuthority:
		return "URL with an authority"
	}
	return "URL with no authority"
}

func partRows(l weburl.Layout, cursor int) []Row {
	var rows []Row
	for p := weburl.Scheme; p <= weburl.Fragment; p++ {
		row := Row{Label: p.String(), Value: l.Text(p), Part: p, Current: l.PartAt(cursor) == p}
		if !l.Has(p) || p == weburl.Path && row.Value == "" {
			continue
		}
		row.Reading = ifDifferent(decoded(l, p), row.Value)
		if row.Value == "" {
			row.Note = "empty"
		}
		rows = append(rows, row)
	}
	return rows
}

// decoded is a part as people read it. Escapes that are not UTF-8 stay as they are.
func decoded(l weburl.Layout, p weburl.Part) string {
	switch p {
	case weburl.Query:
		return decodeParam(l.Text(p))
	case weburl.Host:
		if name := percent.Readable(l.Text(p)); !strings.Contains(name, "xn--") {
			return name
		}
		return host.ToUnicode(l.Text(p))
	}
	return percent.Readable(l.Text(p))
}

func decodeParam(raw string) string { return percent.ReadableAt(percent.Query, raw) }

// outcomeRows say what a parser makes of the text as a whole.
func (u *URL) outcomeRows() []Row {
	var rows []Row
	switch {
	case u.IsBareHost():
		return []Row{{Label: "host", Value: u.Layout.Raw, Part: weburl.Host, Note: "with no scheme, a parser takes it for a relative path"}}
	case u.schemeless && u.isRelative():
		rows = notes("no scheme", "a parser takes this host for part of a path; put https:// before it")
	case u.schemeless:
		rows = notes("no scheme", "a parser takes this host for the scheme; put http:// before it")
	case u.isRelative():
		rows = notes("relative", relativeKind(u.Layout))
	}
	switch {
	case u.Err != nil && !errors.Is(u.Err, weburl.ErrRelative):
		return append(rows, notes("invalid", u.Err.Error()+failureHint(u.Layout))...)
	case u.Err != nil:
		return rows
	case u.isRelative():
		rows = append(rows, Row{Label: "base", Value: u.Base.String()}, Row{Label: "lands at", Value: u.Parsed.String()})
	}
	origin := Row{Label: "origin", Value: u.Parsed.Origin()}
	if origin.Value == "null" {
		origin.Note = "opaque: the same as no other"
	}
	return append(rows, origin)
}

// failureHint names the usual cause of a bad port, where the URL bears it out.
func failureHint(l weburl.Layout) string {
	authority := l.Text(weburl.Host) + l.Text(weburl.Port)
	switch {
	case !l.Has(weburl.Port):
	case !l.Has(weburl.Userinfo) && strings.Contains(l.Raw[l.Span(weburl.Port).End:], "@"):
		return "; if this is a password, its / ? and # must be encoded"
	case strings.Contains(authority, ",") && !weburl.IsWeb(l.Text(weburl.Scheme)):
		return "; database drivers may still take this list of hosts"
	}
	return ""
}

func relativeKind(l weburl.Layout) string {
	path := l.Text(weburl.Path)
	switch {
	case l.Has(weburl.Host):
		return "scheme-relative: keeps only the base's scheme"
	case strings.IndexAny(path, `/\`) == 0:
		return "root-relative: keeps the base's origin and replaces its whole path"
	case path != "":
		return "path-relative: starts from the base's last slash"
	case l.Has(weburl.Query):
		return "query only: keeps the base's path"
	case l.Has(weburl.Fragment):
		return "fragment only: stays in the same document"
	}
	return "empty: the base itself, less its fragment"
}
