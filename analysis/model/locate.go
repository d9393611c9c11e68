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

// linkAttributes hold one URL.
const linkAttributes Vocabulary = "href src action formaction poster cite"

// urlsWithin finds the attributes and links in a longer text.
func (f *File) urlsWithin(whole *URL) (urls []*URL) {
	text := whole.Text
	for i := 0; i < len(text); i++ {
		var span source.Span
		setting := InProse
		switch text[i] {
		case '=':
			span, setting = attributeValue(text, i), InMarkup
		case ':':
			span = linkAround(text, i)
		}
		if span.Len() == 0 {
			continue
		}
		url := whole.cut(span, setting)
		if whole.Root.Has(Prose) {
			url.Setting = InProse
		}
		url.Confidence = Certain
		url.split(false)
		urls, i = append(urls, url), span.End
	}
	return urls
}

// attributeValue is the value after the "=" at an offset, if that is a quoted link attribute's.
func attributeValue(text string, equals int) source.Span {
	start := equals
	for start > 0 && isLetter(text[start-1]) {
		start--
	}
	if start == 0 || !hasByte(padding, text[start-1]) || !linkAttributes.Has(strings.ToLower(text[start:equals])) ||
		equals+2 >= len(text) || !hasByte(`"'`, text[equals+1]) {
		return source.Span{}
	}
	value := text[equals+2:]
	if end := strings.IndexAny(value, text[equals+1:equals+2]+"\n>"); end >= 0 {
		value = value[:end]
	}
	// A value that runs on into a tag or the next attribute has its closing quote in a hole.
	if hole := strings.IndexByte(value, HoleMark); hole >= 0 {
		if rest := value[hole:]; strings.Contains(rest, "<") || strings.HasSuffix(rest, "=") && strings.Contains(rest, " ") {
			value = value[:hole+1]
		}
	}
	if strings.HasPrefix(value, "javascript:") {
		return source.Span{}
	}
	return source.Span{Start: equals + 2, End: equals + 2 + len(value)}
}

// linkAround is the link whose scheme ends at an offset.
func linkAround(text string, colon int) source.Span {
	span := source.At(colon)
	if !strings.HasPrefix(text[colon:], "://") {
		return span
	}
	for span.Start > 0 && isLetter(text[span.Start-1]) {
		span.Start--
	}
	if span.Len() == 0 {
		return span
	}
	span.End = len(text)
	if end := strings.IndexAny(text[colon:], padding+"\"'<>`"); end >= 0 {
		span.End = colon + end
	}
	span.End = span.Start + len(strings.TrimRight(span.Of(text), ".,;!)]"))
	return span
}

const httpVerbs Vocabulary = "get post put patch delete head"

// segmentList reads get(…, "projects", id, "tags", name) as a path. Two plain words with a value
// between or after them tell it from get(key, fallback).
func (f *File) segmentList(call *Expr) Value {
	first := slices.IndexFunc(call.Args, isSegmentWord)
	if first < 0 || len(call.Args)-first < 4 {
		return nil
	}
	segments := call.Args[first:]
	words := 0
	for _, segment := range segments {
		switch {
		case isSegmentWord(segment):
			words++
		case segment.Key != nil, segment.Kind != Name && segment.Kind != Member && segment.Kind != Call:
			return nil
		}
	}
	if words < 2 || words == len(segments) || !TakesSegments(NameOf(call.X)) {
		return nil
	}
	return joinValues(f.valuesOf(segments), Value{{Text: Computed("/"), Site: call}})
}

func isSegmentWord(e *Expr) bool {
	return e.Kind == Literal && e.Key == nil && IsSegmentWord(e.Text.Value)
}
