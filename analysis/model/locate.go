package model

import (
	"slices"
	"strings"

	"urlls/analysis/source"
)

// URLs lists the URLs that the visited functions write out or build.
func (f *File) URLs() []*URL {
	if f.urls == nil {
		f.urls = []*URL{}
		for e := range f.Exprs() {
			f.urls = append(f.urls, f.URLsOf(e)...)
		}
	}
	return f.urls
}

// Slots lists each hole of the URLs once. A hole that is part of several, as when a path is built and
// then put in a longer URL, is given in the one that shows most of its surroundings.
func (f *File) Slots() []*Slot {
	if f.slots != nil {
		return f.slots
	}
	f.slots = []*Slot{}
	listed := map[*Expr]int{}
	for _, u := range f.URLs() {
		for _, slot := range u.Slots() {
			if i, ok := listed[slot.Site]; !ok {
				listed[slot.Site] = len(f.slots)
				f.slots = append(f.slots, slot)
			} else if slot.showsMore(f.slots[i]) {
				f.slots[i] = slot
			}
		}
	}
	return f.slots
}

func (s *Slot) showsMore(other *Slot) bool {
	if (s.URL.Setting == InProse) != (other.URL.Setting == InProse) {
		return other.URL.Setting == InProse
	}
	if len(s.Hole.Layers) != len(other.Hole.Layers) {
		return len(s.Hole.Layers) > len(other.Hole.Layers)
	}
	if s.URL.Confidence != other.URL.Confidence {
		return s.URL.Confidence > other.URL.Confidence
	}
	// Past this many pieces a URL is abridged, and may have lost the hole's own parameter.
	return len(s.URL.Pieces) > len(other.URL.Pieces) && len(s.URL.Pieces) <= 2*keptPieces
}

// URLsOf lists the URLs that e builds. It is empty for an expression that only names a value, or
// that is a part of a longer concatenation.
func (f *File) URLsOf(e *Expr) []*URL {
	value := f.built(e)
	if value == nil {
		return nil
	}
	linked := e.Parent.Is(Link)
	if !linked && !extendsURL(value) && !slices.ContainsFunc(value, func(p Piece) bool { return p.Text != nil && strings.ContainsAny(p.Text.Value, "/?&:=#") }) {
		return nil
	}
	whole := newURL(e, value)
	if url := whole.trimmed(); url != nil && f.judge(url) {
		return []*URL{url}
	}
	return f.urlsWithin(whole)
}

// extendsURL reports whether a value is one that is named as a URL, with another added to it.
func extendsURL(value Value) bool {
	return len(value) > 1 && value[0].Hole != nil && value[1].Hole != nil && value[0].Hole.Encoding() == nil &&
		(value[0].Hole.Part == WholeURL || value[0].Hole.Part == RawPath || namesURL(NameOf(value[0].Site)))
}

func namesURL(name string) bool { return Vocabulary("url uri").Has(WordsOf(name).Last()) }

// built is the value of e, if e is the outermost expression that makes a text.
func (f *File) built(e *Expr) Value {
	switch e.Kind {
	case Literal:
		if !e.Text.Written() {
			return nil
		}
	case Concat:
		if e.continuedBy() != nil {
			f.Value(e) // now, so that the chain is evaluated in order and not by recursion
			return nil
		}
	case Call:
		switch f.Meaning(e).Role {
		case Printf, Formats, Concatenates, Joins, JoinsPath, Replaces, Encodes:
		case NoRole, Requests:
			if value := f.wrappedFormat(e); value != nil {
				return value
			}
			return f.segmentList(e)
		default:
			return nil
		}
	default:
		return nil
	}
	if e.Parent.Is(Concat) && e.Kind != Call && e.Parent.Contains(e.Span) {
		return nil
	}
	if e.Parent.Is(Call) {
		if m := f.Meaning(e.Parent); m.Subject == e && (m.Role == Printf || m.Role == Formats) {
			return nil
		}
	}
	return f.Value(e)
}

// newURL lays a value out as text.
func newURL(root *Expr, value Value) *URL {
	u := &URL{Root: root, Pieces: make([]Placed, 0, len(value))}
	var text []byte
	for _, piece := range value {
		start := len(text)
		if piece.Hole != nil {
			text = append(text, HoleMark)
		} else if written := piece.Text.Value; len(written) > maxBorrowed && !root.Contains(piece.Text.Span) {
			piece.Text = Computed(written[:maxBorrowed/2] + written[len(written)-maxBorrowed/2:])
			text = append(text, piece.Text.Value...)
		} else {
			text = append(text, written...)
		}
		if len(text) > start {
			u.Pieces = append(u.Pieces, Placed{Piece: piece, At: source.Span{Start: start, End: len(text)}})
		}
	}
	u.Text = string(text)
	if maskPlaceholders(u.Text, text) {
		u.Text = string(text)
	}
	return u
}

// maxBorrowed is how much of a long constant is repeated in each URL that uses it.
const maxBorrowed = 1024

func maskPlaceholders(text string, masked []byte) (any bool) {
	for i := 0; i < len(text); i++ {
		if !hasByte("{<#$%", text[i]) {
			continue
		}
		length := placeholderLen(text[i:])
		if length == 0 || isPercentage(text, i) || text[i] == '<' && strings.Contains(text[i:i+length], "://") {
			continue
		}
		for ; length > 0; length, i = length-1, i+1 {
			masked[i] = HoleMark
		}
		i, any = i-1, true
	}
	return any
}

// isPercentage tells the "%d" in "50%discount" from a verb.
func isPercentage(text string, at int) bool {
	return text[at] == '%' && at > 0 && isDigit(text[at-1]) && at+2 < len(text) && isLower(text[at+1]) && isLower(text[at+2]) &&
		!strings.HasPrefix(text[wordEnd(text, at+1):], "%")
}

// cut is the URL that a stretch of u's text is.
func (u *URL) cut(span source.Span, setting Setting) *URL {
	part := &URL{Root: u.Root, Text: span.Of(u.Text), Setting: setting}
	first, _ := slices.BinarySearchFunc(u.Pieces, span.Start, func(p Placed, offset int) int { return p.At.End - 1 - offset })
	for _, piece := range u.Pieces[first:] {
		if piece.At.Start >= span.End {
			break
		}
		piece.Skip += max(0, span.Start-piece.At.Start)
		piece.At = source.Span{Start: max(piece.At.Start, span.Start) - span.Start, End: min(piece.At.End, span.End) - span.Start}
		part.Pieces = append(part.Pieces, piece)
	}
	return part
}

const padding = " \t\r\n\x00"

// trimmed is u without the white space around it, or nil if it is empty or has several lines.
func (u *URL) trimmed() *URL {
	text := strings.TrimLeft(u.Text, padding)
	start := len(u.Text) - len(text)
	text = strings.TrimRight(text, padding)
	switch {
	case text == "", strings.Contains(text, "\n"), u.Root.Has(Prose):
		return nil
	case len(text) == len(u.Text):
		return u
	}
	return u.cut(source.Span{Start: start, End: start + len(text)}, Alone)
}
