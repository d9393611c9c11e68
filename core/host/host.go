// Package host parses hosts by the URL Standard, and splits domains by the Public Suffix List.
package host

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"urlls/core/percent"
)

// Kind is what a host names.
type Kind uint8

// The kinds of host.
const (
	Empty Kind = iota
	Domain
	IPv4
	IPv6
	Opaque // the host of a URL whose scheme browsers do not know; it is kept as written
)

// Host is a parsed host.
type Host struct {
	Kind Kind
	Name string // as a URL holds it: a domain in lower-case ASCII, an IPv6 address in brackets
}

// maxUnicodeLen bounds the bytes given to Punycode, whose time is quadratic. DNS allows 253.
const maxUnicodeLen = 4096

const forbidden = "\x00\t\n\r #/:<>?@[\\]^|"

var urlStandardIDNA = sync.OnceValue(func() *idna.Profile {
	return idna.New(idna.MapForLookup(), idna.BidiRule(), idna.Transitional(false),
		idna.StrictDomainName(false), idna.CheckHyphens(false))
})

// Parse reads the host of a web URL.
func Parse(text string) (Host, error) {
	if strings.HasPrefix(text, "[") {
		return parseIPv6(text)
	}
	name, err := ToASCII(percent.Unescape(text))
	if err != nil {
		return Host{}, err
	}
	if endsInNumber(name) {
		return parseIPv4(name)
	}
	return Host{Domain, name}, nil
}

// ParseOpaque reads the host of a URL whose scheme browsers do not know.
func ParseOpaque(text string) (Host, error) {
	if text == "" {
		return Host{}, nil
	}
	if text[0] == '[' {
		return parseIPv6(text)
	}
	if i := strings.IndexAny(text, forbidden); i >= 0 {
		return Host{}, forbiddenError(text[i])
	}
	return Host{Opaque, percent.Escape(text, func(c byte) bool { return c < ' ' || c > '~' })}, nil
}

// ToASCII gives a domain in lower case, with Punycode for labels that are not ASCII.
func ToASCII(domain string) (string, error) {
	if !isASCII(domain) {
		if len(domain) > maxUnicodeLen {
			return "", fmt.Errorf("a host that is not ASCII may have at most %d bytes", maxUnicodeLen)
		}
		var err error
		if domain, err = urlStandardIDNA().ToASCII(percent.ToText(domain)); err != nil {
			return "", errors.New("the host is not a valid international domain name")
		}
	}
	if domain == "" {
		return "", errors.New("the host is missing")
	}
	for _, c := range []byte(domain) {
		if c < ' ' || c > '~' || c == '%' || strings.IndexByte(forbidden, c) >= 0 {
			return "", forbiddenError(c)
		}
	}
	return strings.ToLower(domain), nil
}

// ToUnicode gives an ASCII domain as people read it. One that would not convert back stays as it is.
func ToUnicode(domain string) string {
	readable, err := urlStandardIDNA().ToUnicode(domain)
	if err != nil {
		return domain
	}
	if back, err := ToASCII(readable); err != nil || !strings.EqualFold(back, domain) {
		return domain
	}
	return readable
}

func forbiddenError(c byte) error { return fmt.Errorf("a host cannot hold %q", string(rune(c))) }

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
