package report

import (
	"slices"
	"strings"
	"unicode/utf8"

	"urlls/core/host"
	"urlls/core/percent"
	"urlls/core/weburl"
)

// changeRows tell how the parsed URL differs from what was written.
func (u *URL) changeRows() []Row {
	if u.Parsed == nil || isData(u.Layout) {
		return nil
	}
	l := weburl.SplitAgainst(weburl.Clean(u.Layout.Raw), u.Base)
	var changes []string
	note := func(happens bool, change string) {
		if happens {
			changes = append(changes, change)
		}
	}
	scheme, path := l.Text(weburl.Scheme), l.Text(weburl.Path)
	special := weburl.IsSpecial(u.Parsed.Scheme)
	note(len(l.Raw) < len(u.Layout.Raw), "drops spaces at the ends, tabs and line breaks")
	note(scheme != strings.ToLower(scheme), "lower-cases the scheme")
	note(special && scheme != "" && u.Base == nil && !hasTwoSlashes(l), `writes "//" after the scheme`)
	if l.Has(weburl.Host) {
		changes = append(changes, hostChanges(l.Text(weburl.Host), u.Parsed.Host)...)
	}
	note(l.Text(weburl.Port) != "" && u.Parsed.Port == "", "drops the default port, "+weburl.DefaultPort(u.Parsed.Scheme))
	note(special && l.Has(weburl.Host) && path == "", `adds the path "/"`)
	note(special && strings.Contains(path, `\`), `reads "\" as "/"`)
	note(!u.Parsed.Opaque && slices.ContainsFunc(strings.FieldsFunc(path, isSlash), weburl.IsDotSegment), "resolves . and .. segments")
	changes = append(changes, escapeChanges(l, u.Parsed)...)

	rows := notes("the parser", changes...)
	if href := u.Parsed.String(); href != u.Layout.Raw && !u.isRelative() {
		rows = append(rows, Row{Label: "parsed as", Value: href})
	}
	return rows
}

func isSlash(r rune) bool { return r == '/' || r == '\\' }

func hasTwoSlashes(l weburl.Layout) bool {
	runs := l.Runs()
	return len(runs) > 1 && l.Raw[runs[1].Start:runs[1].End] == "://"
}

func hostChanges(written string, parsed host.Host) []string {
	switch {
	case written == parsed.Name:
		return nil
	case parsed.Kind == host.Empty:
		return []string{"drops the host localhost"}
	case parsed.Kind == host.IPv4 || parsed.Kind == host.IPv6:
		return []string{"writes the address as " + parsed.Name}
	case parsed.Kind == host.Opaque:
		return []string{"percent-encodes the host, as it does not know the scheme"}
	case strings.ToLower(written) == parsed.Name:
		return []string{"lower-cases the host"}
	case strings.Contains(parsed.Name, "xn--"):
		return []string{"writes the host in Punycode"}
	}
	return []string{"normalises the host to " + Quote(parsed.Name)}
}

func escapeChanges(l weburl.Layout, parsed *weburl.URL) []string {
	var changes []string
	for part, after := range [...]string{
		weburl.Userinfo: parsed.Userinfo(), weburl.Path: parsed.Path, weburl.Query: parsed.Query, weburl.Fragment: parsed.Fragment,
	} {
		if names := escapedBetween(l.Text(weburl.Part(part)), after); names != "" {
			changes = append(changes, "encodes "+names+" in the "+weburl.Part(part).String())
		}
	}
	return changes
}

// escapedBetween names the first few characters that are raw before, and only escapes after.
func escapedBetween(before, after string) string {
	const most = 8
	var names []string
	var seen []rune
	for _, r := range before {
		if slices.Contains(seen, r) || len(seen) > utf8.RuneSelf+most {
			continue
		}
		seen = append(seen, r)
		if !strings.ContainsRune(after, r) && strings.Contains(after, percent.Strict.Encode(string(r))) {
			names = append(names, nameOf(r))
		}
	}
	if len(names) > most {
		names = append(names[:most], "…")
	}
	return strings.Join(names, " ")
}
