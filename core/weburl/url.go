package weburl

import (
	"strings"

	"urlls/core/host"
)

// URL is a parsed URL. Its parts are normalised and percent-encoded, and hold no delimiters.
type URL struct {
	Scheme, Username, Password string
	Host                       host.Host
	Port                       string // empty for the scheme's default
	Path, Query, Fragment      string

	HasAuthority, HasQuery, HasFragment bool
	Opaque                              bool // Path is a body with no segments, as in mailto:
}

// Attributes are the properties of a URL object in JavaScript.
type Attributes struct {
	Href     string `json:"href"`
	Origin   string `json:"origin"`
	Protocol string `json:"protocol"`
	Username string `json:"username"`
	Password string `json:"password"`
	Host     string `json:"host"`
	Hostname string `json:"hostname"`
	Port     string `json:"port"`
	Pathname string `json:"pathname"`
	Search   string `json:"search"`
	Hash     string `json:"hash"`
}

// Attributes gives what new URL(…) would hold.
func (u *URL) Attributes() Attributes {
	return Attributes{
		Href: u.String(), Origin: u.Origin(), Protocol: u.Scheme + ":", Username: u.Username, Password: u.Password,
		Host: u.hostAndPort(), Hostname: u.Host.Name, Port: u.Port,
		Pathname: u.Path, Search: prefixed("?", u.Query), Hash: prefixed("#", u.Fragment),
	}
}

// String is the URL's href.
func (u *URL) String() string {
	href := u.Scheme + ":"
	if u.HasAuthority {
		href += "//"
		if userinfo := u.Userinfo(); userinfo != "" {
			href += userinfo + "@"
		}
		href += u.hostAndPort()
	} else if strings.HasPrefix(u.Path, "//") {
		href += "/." // or the path would be read back as a host
	}
	href += u.Path
	if u.HasQuery {
		href += "?" + u.Query
	}
	if u.HasFragment {
		href += "#" + u.Fragment
	}
	return href
}

// Userinfo is the username, with the password after a colon if there is one.
func (u *URL) Userinfo() string { return u.Username + prefixed(":", u.Password) }

// Origin is what browsers compare in the same-origin policy. It is "null" for an opaque origin.
func (u *URL) Origin() string {
	if IsWeb(u.Scheme) {
		return u.Scheme + "://" + u.hostAndPort()
	}
	if u.Scheme == "blob" {
		if maker, err := Parse(u.Path, nil); err == nil && (maker.Scheme == "http" || maker.Scheme == "https") {
			return maker.Origin()
		}
	}
	return "null"
}

func (u *URL) hostAndPort() string { return u.Host.Name + prefixed(":", u.Port) }

func prefixed(delimiter, part string) string {
	if part == "" {
		return ""
	}
	return delimiter + part
}
