package model

import (
	"sort"
	"strings"

	"urlls/analysis/source"
	"urlls/core/percent"
)

// HoleMark stands in a URL's Text for a hole, and for each byte of a placeholder. It is not UTF-8.
const HoleMark = 0xff

// Confidence is how sure it is that a value is a URL.
type Confidence uint8

// Confidences.
const (
	NotURL   Confidence = iota
	Possible            // it has the skeleton of a path
	Likely              // and names, an encoder or its first segment say so too
	Certain             // it has a scheme or a query, or is requested or linked
)

// Setting is what surrounds a URL within its string.
type Setting uint8

// Settings.
const (
	Alone    Setting = iota // the URL is the whole string or a link's target
	InMarkup                // an attribute's value within a string of HTML, where &amp; means &
	InProse                 // a link within a sentence, a command or other text
)

// URL is a value, or a stretch of one, that has the shape of a URL.
type URL struct {
	Root       *Expr  // the expression that builds it
	Text       string // with HoleMark for holes and placeholders
	Pieces     []Placed
	Confidence Confidence
	Setting    Setting
	Scheme     string // in lower case; empty if there is none, or it is a hole

	// Where each part lies in Text, without its delimiters. One that is absent is empty.
	Userinfo, Host, Path, Query, Fragment source.Span

	opaque bool
}

// Placed is a piece and its place in a URL's Text.
type Placed struct {
	Piece
	At   source.Span
	Skip int // how many bytes of the piece's text lie before the URL's start
}

// HasHoles reports whether any of the URL is a hole or a placeholder.
func (u *URL) HasHoles() bool { return strings.IndexByte(u.Text, HoleMark) >= 0 }

// PieceAt is the piece that holds a byte of Text.
func (u *URL) PieceAt(offset int) *Placed {
	i := sort.Search(len(u.Pieces)-1, func(i int) bool { return u.Pieces[i].At.End > offset })
	return &u.Pieces[i]
}

// Written finds where a stretch of Text is written, as a range of one literal's value. It declines
// text that spans pieces, is computed, or is written outside Root, where it is a value of its own.
func (u *URL) Written(span source.Span) (text *Text, from, to int, ok bool) {
	piece := u.PieceAt(span.Start)
	if piece.Text == nil || !piece.Text.Written() || !piece.At.Contains(span) || !u.Root.Contains(piece.Text.Span) {
		return nil, 0, 0, false
	}
	shift := piece.Skip - piece.At.Start
	return piece.Text, span.Start + shift, span.End + shift, true
}

// PositionAt is the position that a value written at an offset of Text would have.
func (u *URL) PositionAt(offset int) percent.Position {
	switch {
	case u.Userinfo.Has(offset):
		if strings.Contains(u.Text[u.Userinfo.Start:offset], ":") {
			return percent.Password
		}
		return percent.Username
	case u.Host.Has(offset):
		if offset > 0 && u.Text[offset-1] == ':' {
			return percent.Port
		}
		return percent.Host
	case u.Path.Has(offset) && u.opaque:
		return percent.Opaque
	case u.Path.Has(offset):
		return percent.Segment
	case u.Query.Has(offset):
		return u.queryPosition(offset, u.Query.Start)
	case u.Fragment.Has(offset):
		return u.fragmentPosition(offset)
	case offset > 0 && offset < u.Path.Start && u.Host.Len() == 0 && u.Text[offset] == HoleMark && u.PieceAt(offset).At.Start > 0:
		return percent.Unknown // after a base, which could end anywhere
	}
	return percent.Base
}

// maxKey bounds the look back for a parameter's name.
const maxKey = 400

// pairBefore is the text of the parameter that holds offset, up to there.
func (u *URL) pairBefore(offset, start int) string {
	before := u.Text[max(start, offset-maxKey):offset]
	return strings.TrimPrefix(before[strings.LastIndexAny(before, "&?")+1:], "amp;")
}

func (u *URL) queryPosition(offset, start int) percent.Position {
	pair := u.pairBefore(offset, start)
	switch {
	case strings.Contains(pair, "="):
		return percent.QueryValue
	case strings.HasPrefix(u.Text[offset+1:], "="), strings.HasSuffix(pair, "["):
		return percent.QueryName
	}
	return percent.Query
}

// fragmentPosition reads a fragment as a router does, which takes it for a path and a query.
func (u *URL) fragmentPosition(offset int) percent.Position {
	fragment := u.Fragment.Of(u.Text)
	if position := u.queryPosition(offset, u.Fragment.Start); position != percent.Query {
		return position
	}
	route := strings.HasPrefix(fragment, "/") || strings.HasPrefix(fragment, "!/")
	if route && !strings.Contains(u.Text[max(u.Fragment.Start, offset-maxKey):offset], "?") {
		return percent.Segment
	}
	return percent.Fragment
}

// Slot is a hole in its place in a URL.
type Slot struct {
	*Placed
	URL      *URL
	Position percent.Position
}

// Slots lists the URL's holes.
func (u *URL) Slots() (slots []*Slot) {
	for i := range u.Pieces {
		if piece := &u.Pieces[i]; piece.Hole != nil {
			slots = append(slots, &Slot{piece, u, u.PositionAt(piece.At.Start)})
		}
	}
	return slots
}

// Before is the URL's text up to the hole.
func (s *Slot) Before() string { return s.URL.Text[:s.At.Start] }

// After is the URL's text after the hole.
func (s *Slot) After() string { return s.URL.Text[s.At.End:] }

// Key is the name of the parameter whose value the hole is in, and the value's text before the hole.
func (s *Slot) Key() (key, before string) {
	if s.Position != percent.QueryValue {
		return "", ""
	}
	key, before, _ = strings.Cut(s.URL.pairBefore(s.At.Start, 0), "=")
	key = key[strings.LastIndexByte(key, '#')+1:]
	if i := strings.LastIndexByte(key, HoleMark); i >= 0 && i+1 < len(key) {
		key = key[i+1:] // the hole holds earlier parameters, or a part of the name
	}
	return key, before
}

// opaqueSchemes have no "//", so only a list tells them from other words before a colon.
const opaqueSchemes Vocabulary = "mailto data tel sms urn magnet xmpp sip geo bitcoin"

// schemeLen is the length of the scheme with which text starts, with its colon, or 0.
func schemeLen(text string) int {
	i := 0
	for i < len(text) && (isLetter(text[i]) || i > 0 && (isDigit(text[i]) || hasByte("+.-", text[i]))) {
		i++
	}
	if i == 0 || i == len(text) || text[i] != ':' {
		return 0
	}
	if strings.EqualFold(text[:i], "jdbc") {
		return prefixedBy(i+1, schemeLen(text[i+1:]))
	}
	if strings.HasPrefix(text[i:], "://") || opaqueSchemes.Has(strings.ToLower(text[:i])) && i+1 < len(text) && text[i+1] != ' ' {
		return i + 1
	}
	return 0
}

func prefixedBy(prefix, length int) int {
	if length == 0 {
		return 0
	}
	return prefix + length
}

// split finds the parts of Text. Holes at its start are the base, and belong to no part.
func (u *URL) split(startsInQuery bool) {
	text := u.Text
	at := schemeLen(text)
	if at > 0 {
		u.Scheme = strings.ToLower(text[:at-1])
	} else if !startsInQuery {
		for at < len(text) && text[at] == HoleMark {
			at++
		}
		if at > 0 && strings.HasPrefix(text[at:], "://") {
			at++
		}
	}
	until := func(delimiters string) source.Span {
		span := source.Span{Start: at, End: len(text)}
		if i := strings.IndexAny(text[at:], delimiters); i >= 0 {
			span.End = at + i
		}
		at = span.End
		return span
	}
	if strings.HasPrefix(text[at:], "//") && u.Scheme != "data" {
		at += 2
		u.Host = until("/?#")
		if i := strings.LastIndexByte(u.Host.Of(text), '@'); i >= 0 {
			u.Userinfo, u.Host.Start = source.Span{Start: u.Host.Start, End: u.Host.Start + i}, u.Host.Start+i+1
		}
	} else {
		u.opaque = u.Scheme != ""
	}
	if u.Scheme == "data" {
		u.Path = until("#")
	} else if !startsInQuery {
		u.Path = until("?#")
		if i := laterPairAt(u.Path.Of(text)); i >= 0 { // the "?" is in a hole
			u.Path.End, at = u.Path.Start+i, u.Path.Start+i
		}
	}
	if startsInQuery || at < len(text) && text[at] != '#' {
		if !startsInQuery {
			at++
		}
		u.Query = until("#")
	}
	if at < len(text) {
		u.Fragment = source.Span{Start: at + 1, End: len(text)}
	}
}

// laterPairAt finds an "&name=" that starts a path or follows a hole in it.
func laterPairAt(path string) int {
	for i := range len(path) {
		if path[i] == '&' && (i == 0 || strings.IndexByte(path[max(0, i-maxKey):i], HoleMark) >= 0) && keyLen(path[i+1:]) > 0 {
			return i
		}
	}
	return -1
}

// keyLen is the length of the "name=" with which text starts, or 0.
func keyLen(text string) int {
	i := len(text) - len(strings.TrimPrefix(text, "amp;"))
	start := i
	for i < min(len(text), maxKey) && (isWord(text[i]) || text[i] == HoleMark || hasByte("-.[]%$", text[i])) {
		i++
	}
	if i == start || i == len(text) || text[i] != '=' || strings.HasPrefix(text[i:], "==") {
		return 0
	}
	return i + 1
}
