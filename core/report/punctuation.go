package report

import (
	"strings"
	"unicode"

	"urlls/core/percent"
	"urlls/core/weburl"
)

// classOf is the class of an ASCII character in RFC 3986.
func classOf(c byte) string {
	switch {
	case percent.Strict.Keeps(c):
		return "unreserved"
	case strings.IndexByte(":/?#[]@", c) >= 0:
		return "delimiter"
	case strings.IndexByte("!$&'()*+,;=", c) >= 0:
		return "sub-delimiter"
	}
	return "unsafe"
}

// punctuationRows explain the raw ASCII character at offset, unless it is a letter or a digit.
func punctuationRows(l weburl.Layout, offset int) []Row {
	c := l.Raw[offset]
	if unicode.In(rune(c), unicode.Letter, unicode.Digit) {
		return nil
	}
	return []Row{
		{Label: "character", Value: nameOf(rune(c)), Note: classOf(c) + " in RFC 3986"},
		{Label: "here it", Note: meaningAt(l, offset)},
	}
}

func meaningAt(l weburl.Layout, offset int) string {
	c, part, position := l.Raw[offset], l.PartAt(offset), l.PositionAt(offset)
	if span := l.Span(part); offset < span.Start || offset >= span.End {
		return delimiterMeaning(c, part)
	}
	if part == weburl.Path && position != percent.Opaque {
		position = percent.Segment
	}
	if meaning := specialMeaning(c, position); meaning != "" {
		return meaning
	}
	switch char := string(rune(c)); {
	case c == '\\' && position == percent.Segment:
		return `is read as "/" by browsers, and as data by most servers`
	case part == weburl.Scheme || part == weburl.Host:
		return "is part of the " + part.String()
	case percent.Strict.Keeps(c):
		return "is plain data, and never needs encoding"
	case percent.EncodeFor(position, char) == char:
		return "is plain data in a " + position.String()
	default:
		return "should be written " + percent.Strict.Encode(char)
	}
}

// delimiterMeaning explains a character that lies between two parts, after the given one.
func delimiterMeaning(c byte, after weburl.Part) string {
	switch {
	case c == ':' && after == weburl.Scheme:
		return "ends the scheme"
	case c == ':':
		return "starts the port"
	case c == '@':
		return "ends the userinfo; the host follows"
	case c == '?':
		return "starts the query"
	case c == '#':
		return "starts the fragment, which is never sent to the server"
	case isSlash(rune(c)):
		return "starts the authority: userinfo, host and port"
	}
	return "is dropped by the parser"
}

// specialMeaning explains a character that has a job inside a part. It is empty for the others.
func specialMeaning(c byte, p percent.Position) string {
	switch {
	case c == ':' && p == percent.Username:
		return "ends the username; the password follows"
	case c == '.' && p == percent.Host:
		return "separates the host's labels"
	case (c == '[' || c == ']') && p == percent.Host:
		return "encloses an IPv6 address"
	case c == '/' && p == percent.Segment:
		return "separates path segments; as data, write %2F"
	case c == '+' && p == percent.Segment:
		return "is a plus sign; only in a query is it a space"
	case c == '+' && p.InQuery():
		return "is read as a space; for a plus sign, write %2B"
	case c == '&' && p.InQuery():
		return "separates parameters; as data, write %26"
	case c == '=' && p == percent.QueryName:
		return "ends the parameter's name; the value follows"
	case c == ';' && p.InQuery():
		return "is plain data to browsers, but Go drops the parameter; write %3B"
	}
	return ""
}
