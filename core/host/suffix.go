package host

import (
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// Listing is the section of the Public Suffix List that holds a suffix.
type Listing uint8

// The listings.
const (
	Unlisted Listing = iota // such as localhost; the last label counts as the suffix
	ICANN
	Private // added by the owner of a domain, such as github.io
)

func (l Listing) String() string { return [...]string{"unlisted", "ICANN", "private"}[l] }

// Site is a domain cut at its public suffix. The names are lower-case ASCII with no final dot.
type Site struct {
	Subdomain string // "shop" in shop.example.co.uk
	Domain    string // the eTLD+1, "example.co.uk"; empty if the host is itself a suffix
	Suffix    string // "co.uk"
	Listing   Listing
}

// SiteOf cuts a host, which may be in any case, in Unicode, or end in a dot. It reports false for
// an IP address and for what is no domain.
func SiteOf(text string) (Site, bool) {
	h, err := Parse(text)
	name := strings.TrimSuffix(h.Name, ".")
	if err != nil || h.Kind != Domain || slices.Contains(strings.Split(name, "."), "") {
		return Site{}, false
	}
	suffix, _ := publicsuffix.PublicSuffix(name)
	return cut(name, suffix), true
}

// ICANN cuts the same host with the list's private section left out.
func (s Site) ICANN() Site {
	name := s.name()
	for s.Listing == Private {
		_, parent, _ := strings.Cut(s.Suffix, ".")
		suffix, _ := publicsuffix.PublicSuffix(parent)
		s = cut(name, suffix)
	}
	return s
}

// IsPublicSuffix reports whether browsers refuse a cookie for domain because the list holds it.
// A leading dot is ignored, as in a cookie. Unlisted names such as localhost do not count.
func IsPublicSuffix(domain string) bool {
	site, ok := SiteOf(strings.TrimPrefix(domain, "."))
	return ok && site.Domain == "" && site.Listing != Unlisted
}

// ListDate is the day of the built-in Public Suffix List, such as 2026-02-06.
func ListDate() string {
	_, stamp, _ := strings.Cut(publicsuffix.List.String(), "(")
	date, _, _ := strings.Cut(stamp, "T")
	return date
}

func (s Site) name() string {
	if s.Domain == "" {
		return s.Suffix
	}
	return strings.TrimPrefix(s.Subdomain+"."+s.Domain, ".")
}

func cut(name, suffix string) Site {
	site := Site{Suffix: suffix, Listing: listingOf(suffix)}
	if before, ok := strings.CutSuffix(name, "."+suffix); ok {
		dot := strings.LastIndexByte(before, '.')
		site.Subdomain, site.Domain = name[:max(dot, 0)], name[dot+1:]
	}
	return site
}

// listingOf asks about the suffix alone: for a whole host, the library's flag may be that of a longer
// rule that matched only in part.
func listingOf(suffix string) Listing {
	listing := Private
	if !strings.Contains(suffix, ".") {
		// Some top-level domains are listed only by a wildcard below them.
		listing, suffix = Unlisted, "_."+suffix
	}
	if _, icann := publicsuffix.PublicSuffix(suffix); icann {
		return ICANN
	}
	return listing
}
