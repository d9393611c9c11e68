// Package weburl finds the parts of a URL, and parses it by the WHATWG URL Standard.
//
// Split says where the parts are and never fails. Parse builds on it, and says what they mean.
package weburl

import (
	"strings"

	"urlls/core/percent"
)

// Part is one of the seven parts of a URL.
type Part uint8

// The parts, in order. None stands for the delimiters between them.
const (
	None Part = iota
	Scheme
	Userinfo
	Host
	Port
	Path
	Query
	Fragment
)

func (p Part) String() string {
	return [...]string{"", "scheme", "userinfo", "host", "port", "path", "query", "fragment"}[p]
}

// Span is the half-open byte range [Start, End).
type Span struct{ Start, End int }

// Layout says where the parts of Raw are. A part's span leaves out its delimiter, but a path keeps
// its slashes.
type Layout struct {
	Raw   string
	spans [Fragment + 1]Span
	has   [Fragment + 1]bool
}

// Has reports whether the part is written, though it may be empty as the query of "/a?" is. A URL
// always has a path, and has a host exactly if it has an authority.
func (l Layout) Has(p Part) bool { return l.has[p] }

// Span is where the part is.
func (l Layout) Span(p Part) Span { return l.spans[p] }

// Text is the part as written.
func (l Layout) Text(p Part) string { return l.Raw[l.spans[p].Start:l.spans[p].End] }

// IsOpaque reports whether the URL has no hierarchy, as with mailto: and data:.
func (l Layout) IsOpaque() bool {
	return l.Has(Scheme) && !l.Has(Host) && !IsSpecial(l.Text(Scheme)) && !strings.HasPrefix(l.Text(Path), "/")
}

// PartAt is the part that holds offset or ends there. A delimiter counts for the part before it.
func (l Layout) PartAt(offset int) Part {
	found := None
	for p := Scheme; p <= Fragment; p++ {
		span := l.spans[p]
		if l.has[p] && span.Start <= offset && (p != Path || span.Start < span.End || !l.has[Host]) {
			found = p
		}
	}
	return found
}

// PositionAt is the position that text inserted at offset would have. Any place in a path is a Segment.
func (l Layout) PositionAt(offset int) percent.Position {
	part := l.PartAt(offset)
	if part == Path && l.Has(Host) && offset == l.spans[Path].Start {
		part = l.PartAt(offset - 1)
	}
	before := l.Raw[l.spans[part].Start:min(offset, l.spans[part].End)]
	switch {
	case part == Userinfo && strings.Contains(before, ":"):
		return percent.Password
	case part == Query && strings.Contains(before[strings.LastIndexByte(before, '&')+1:], "="):
		return percent.QueryValue
	case part == Path && l.IsOpaque():
		return percent.Opaque
	}
	return [...]percent.Position{
		None: percent.Base, Scheme: percent.Base, Userinfo: percent.Username, Host: percent.Host, Port: percent.Port,
		Path: percent.Segment, Query: percent.QueryName, Fragment: percent.Fragment,
	}[part]
}

// Run is a stretch of a URL: a part, or the delimiters between two.
type Run struct {
	Span
	Part Part
}

// Runs cuts Raw into runs that are not empty and that cover it exactly.
func (l Layout) Runs() []Run {
	var runs []Run
	done := 0
	add := func(end int, part Part) {
		if done < end {
			runs, done = append(runs, Run{Span{done, end}, part}), end
		}
	}
	for p := Scheme; p <= Fragment; p++ {
		add(l.spans[p].Start, None)
		add(l.spans[p].End, p)
	}
	add(len(l.Raw), None)
	return runs
}
