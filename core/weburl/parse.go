package weburl

import (
	"errors"
	"strconv"
	"strings"

	"urlls/core/host"
	"urlls/core/percent"
)

// Error says which part of a URL the parser rejects, and why.
type Error struct {
	Part   Part
	Reason string
}

func (e *Error) Error() string { return e.Reason }

// ErrRelative is the error for a URL that has no scheme and was given no base.
var ErrRelative = &Error{Scheme, "it has no scheme, and there is no base to resolve it against"}

// The printable ASCII that the parser escapes in each part.
const (
	fragmentSet     = " \"<>`"
	querySet        = " \"#<>"
	specialQuerySet = querySet + "'"
	pathSet         = querySet + "?^`{}"
	userinfoSet     = pathSet + `/:;=@[\]|`
)

// Parse reads raw as new URL(raw, base) does. The base may be nil. An error is an *Error.
func Parse(raw string, base *URL) (*URL, error) {
	l := SplitAgainst(Clean(raw), base)
	u := &URL{Scheme: strings.ToLower(l.Text(Scheme))}
	if !l.Has(Scheme) {
		if base == nil {
			return nil, ErrRelative
		}
		if base.Opaque && !strings.HasPrefix(l.Raw, "#") {
			return nil, &Error{Path, "only a fragment can be resolved against a " + base.Scheme + ": URL"}
		}
		u.Scheme = base.Scheme
	}
	switch {
	case l.Has(Host):
		if err := u.setAuthority(l); err != nil {
			return nil, err
		}
		u.setPath(nil, l.Text(Path))
	case !l.Has(Scheme) || IsSpecial(u.Scheme) && u.Scheme == base.schemeOrNone():
		*u = *base
		u.resolvePath(l.Text(Path))
	case l.IsOpaque():
		u.setOpaquePath(l)
	default:
		u.HasAuthority = u.Scheme == "file"
		u.setPath(nil, l.Text(Path))
	}
	u.setQueryAndFragment(l)
	return u, nil
}

// Clean removes what the parser ignores: spaces and controls at the ends, and tabs and line breaks
// anywhere. Bytes that are not UTF-8 become U+FFFD.
func Clean(raw string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' || r == '\n' || r == '\r' {
			return -1
		}
		return r
	}, strings.TrimFunc(raw, isPadding))
}

func (u *URL) schemeOrNone() string {
	if u == nil {
		return ""
	}
	return u.Scheme
}

func (u *URL) setAuthority(l Layout) error {
	username, password, _ := strings.Cut(l.Text(Userinfo), ":")
	u.Username, u.Password, u.HasAuthority = escape(username, userinfoSet), escape(password, userinfoSet), true
	if err := u.setHost(l); err != nil {
		return &Error{Host, err.Error()}
	}
	if l.Text(Port) == "" {
		return nil
	}
	number, err := strconv.ParseUint(l.Text(Port), 10, 16)
	if err != nil {
		return &Error{Port, "the port is not a number from 0 to 65535"}
	}
	if port := strconv.FormatUint(number, 10); port != DefaultPort(u.Scheme) {
		u.Port = port
	}
	return nil
}

func (u *URL) setHost(l Layout) (err error) {
	text := l.Text(Host)
	switch {
	case text == "" && (IsWeb(u.Scheme) || l.Has(Userinfo) || l.Has(Port)):
		return errors.New("the host is missing")
	case text != "" && IsSpecial(u.Scheme):
		u.Host, err = host.Parse(text)
	default:
		u.Host, err = host.ParseOpaque(text)
	}
	if u.Scheme == "file" && u.Host.Name == "localhost" {
		u.Host = host.Host{}
	}
	return err
}

func (u *URL) setOpaquePath(l Layout) {
	u.Opaque, u.Path = true, escape(l.Text(Path), "")
	// A final space would be trimmed once the query and fragment were taken off.
	if body, ok := strings.CutSuffix(u.Path, " "); ok {
		u.Path = body + "%20"
	}
}

func (u *URL) setQueryAndFragment(l Layout) {
	if l.Has(Query) || l.Text(Path) != "" { // otherwise a base's query stays
		set := querySet
		if IsSpecial(u.Scheme) {
			set = specialQuerySet
		}
		u.Query, u.HasQuery = escape(l.Text(Query), set), l.Has(Query)
	}
	u.Fragment, u.HasFragment = escape(l.Text(Fragment), fragmentSet), l.Has(Fragment)
}

// escape encodes controls, all that is not ASCII, and the characters in set.
func escape(text, set string) string {
	return percent.Escape(text, func(c byte) bool { return c < ' ' || c > '~' || strings.IndexByte(set, c) >= 0 })
}
