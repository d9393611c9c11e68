package model

import (
	"strings"

	"urlls/core/percent"
)

// Value is what an expression evaluates to: text with holes. It is never changed once it is made.
type Value []Piece

// Piece is fixed text or a hole.
type Piece struct {
	Text *Text
	Hole *Hole
	Site *Expr // where the piece is joined to its neighbours, which is where a fix wraps it

	// Passed marks a hole that is an argument which one of the file's helpers put in its place.
	Passed bool
}

// Hole is a value that is known only when the program runs.
type Hole struct {
	Origin *Expr   // the raw value, after names and calls that change nothing are followed
	Layers []Layer // the encodings that it went through, first to last
	Facts  Facts
	Part   Part  // the part of a parsed URL that it is
	Inner  Value // what went into the first layer, if that was more than a hole
	Source *Expr // the call or property that decoded it, if Facts has Decoded
}

// Facts are what is known of a hole's value.
type Facts uint16

// Facts.
const (
	Plain       Facts = 1 << iota // holds no delimiter: a number, a digest, a UUID, one of some plain words
	String                        // declared as a string
	Input                         // comes from a request or a form
	Argument                      // comes from the command line
	Decoded                       // has been percent-decoded
	Serialized                    // a whole query whose names and values are encoded
	Structured                    // JSON, or other text that is sure to hold punctuation
	Zoned                         // a time with its offset from UTC, which may hold a plus sign
	Environment                   // set by whoever deploys or renders the file, and so never a raw value
	HandEncoded                   // some of its characters were replaced with escapes
	Cleaned                       // went through a function whose name says that it makes text safe
	OnDisk                        // a folder or file name on this machine
	Split                         // one of the parts that a value was split into
	Joined                        // a list of such values, joined with a separator
	Throws                        // of a parser: it throws on a URL that is not valid
)

// LayerKind tells percent-encoding from what is mistaken for it.
type LayerKind uint8

// Kinds of layer.
const (
	Percent LayerKind = iota
	HTML
	Base64Text
)

// Layer is one encoding that a value went through.
type Layer struct {
	Kind    LayerKind
	Encoder *percent.Encoder // nil for a function that is trusted by its name, and for other kinds
	Call    *Expr
	Subject *Expr // the argument of Call that is encoded
	Legacy  bool

	Around   bool // Call encodes a longer text, of which the hole is one piece
	Indirect bool // Call is to one of the file's helpers, which may do more than encode
	Repaired bool // its output was patched by replacing; Encoder takes that into account
}

// Is reports whether one of the facts holds.
func (h *Hole) Is(facts Facts) bool { return h.Facts&facts != 0 }

// Encoding is the last percent-encoding that the hole went through, or nil.
func (h *Hole) Encoding() *Layer {
	for i := len(h.Layers) - 1; i >= 0; i-- {
		if h.Layers[i].Kind == Percent {
			return &h.Layers[i]
		}
	}
	return nil
}

// maxLayers keeps a long chain of encoders from taking quadratic space; the last ones matter.
const maxLayers = 4

func (h Hole) with(layer Layer) *Hole {
	kept := h.Layers[max(0, len(h.Layers)-maxLayers+1):]
	h.Layers = append(kept[:len(kept):len(kept)], layer)
	return &h
}

func (h Hole) knowing(facts Facts) *Hole {
	h.Facts |= facts
	return &h
}

// withoutZone is the facts of a time from which the offset may have been taken.
func (facts Facts) withoutZone() Facts {
	if facts&Zoned == 0 {
		return facts
	}
	return facts&^Zoned | Plain
}

func holeValue(site *Expr, hole *Hole) Value { return Value{{Hole: hole, Site: site}} }

func unknown(e *Expr, facts Facts) Value { return holeValue(e, &Hole{Origin: e, Facts: facts}) }

// Hole is the value's only piece if that is a hole, or nil.
func (v Value) Hole() *Hole {
	if len(v) != 1 {
		return nil
	}
	return v[0].Hole
}

// Constant is the value's text, if it has no holes.
func (v Value) Constant() (string, bool) {
	if len(v) == 1 && v[0].Text != nil {
		return v[0].Text.Value, true
	}
	var text strings.Builder
	for _, piece := range v {
		if piece.Text == nil {
			return "", false
		}
		text.WriteString(piece.Text.Value)
	}
	return text.String(), true
}

// Any reports whether one of the value's holes passes a test.
func (v Value) Any(test func(*Hole) bool) bool {
	for _, piece := range v {
		if piece.Hole != nil && test(piece.Hole) {
			return true
		}
	}
	return false
}

// mapHoles is v with each hole changed.
func (v Value) mapHoles(change func(*Hole) *Hole) Value {
	out := make(Value, len(v))
	for i, piece := range v {
		if out[i] = piece; piece.Hole != nil {
			out[i].Hole = change(piece.Hole)
		}
	}
	return out
}

// A value that is used in another keeps this many pieces at each end. Its holes are all judged where
// they are written, so the user needs only the context; and values that double each other stay small.
const keptPieces = 12

// abridged is v with its middle left out, but for the delimiters that decide what follows.
func (v Value) abridged() Value {
	if len(v) <= 2*keptPieces+2 {
		return v
	}
	middle, delimiters := v[keptPieces:len(v)-keptPieces], ""
	for _, delimiter := range []string{"/", "?", "#"} {
		for _, piece := range middle {
			if piece.Text != nil && strings.Contains(piece.Text.Value, delimiter) {
				delimiters += delimiter
				break
			}
		}
	}
	out := append(make(Value, 0, 2*keptPieces+2), v[:keptPieces]...)
	site := middle[0].Site
	out = append(out, Piece{Text: Computed(delimiters), Site: site}, unknown(site, Plain)[0])
	return append(out, v[len(v)-keptPieces:]...)
}
