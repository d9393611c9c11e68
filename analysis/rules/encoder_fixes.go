package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

// wraps lists the fixes that encode a slot's value. They are unsafe, as it may be encoded already.
func (p *pass) wraps(slot *model.Slot) []finding.Fix {
	wrap := func(title string, want model.Want) finding.Fix {
		return p.spelled(title, false, model.Change{Want: want, Outer: slot.Site, Value: slot.Site})
	}
	if slot.Position.InQuery() && isMail(slot.URL) {
		return []finding.Fix{wrap("Encode with NAME", model.EncodeComponent)}
	}
	if slot.Position != percent.Segment && slot.Position != percent.Unknown {
		return []finding.Fix{wrap("Encode with NAME", model.WantFor(slot.Position))}
	}
	return ordered(slot, wrap("Encode as one segment with NAME", model.EncodeSegment), wrap(keepSlashes, model.EncodePath))
}

// merged adds the edits that are not there yet, as two changes may ask for the same import.
func merged(edits, more []source.Edit) []source.Edit {
	for _, edit := range more {
		if !slices.Contains(edits, edit) {
			edits = append(edits, edit)
		}
	}
	return edits
}

// swaps lists the encoders that could take the place of one that does not fit.
func (p *pass) swaps(layer *model.Layer, verdict percent.Verdict, slot *model.Slot) []finding.Fix {
	safe := isStock(layer) && !slot.Hole.Is(model.HandEncoded) && slot.URL.Confidence >= model.Likely && p.isOnlyUse(layer.Call, slot.Site) && p.mayChange(layer.Call)
	swap := func(title string, want model.Want, safe bool) finding.Fix {
		return p.spelled(title, safe, model.Change{Want: want, Outer: layer.Call, Value: layer.Subject})
	}
	switch {
	case slot.Hole.Is(model.Joined):
		return nil
	case slot.Position != percent.Segment:
		want := model.WantFor(slot.Position)
		if verdict.Space && slot.Position.InQuery() {
			want = model.EncodeComponent
		}
		return []finding.Fix{swap("Use NAME", want, safe && !mayHoldPairs(slot))}
	case verdict.Slash:
		return []finding.Fix{swap(keepSlashes, model.EncodePath, false)}
	case !layer.Encoder.Keeps('/'):
		return []finding.Fix{swap("Use NAME", model.EncodeSegment, safe)}
	case segmentsOf(slot) == oneSegment:
		return []finding.Fix{swap("Use NAME", model.EncodeSegment, false)}
	}
	return ordered(slot, swap("Use NAME", model.EncodeSegment, false), swap(keepSlashes, model.EncodePath, false))
}

const keepSlashes = "Encode with NAME, keeping slashes"

// ordered puts the likelier of two fixes for a path first.
func ordered(slot *model.Slot, one, several finding.Fix) []finding.Fix {
	switch {
	case segmentsOf(slot) == severalSegments:
		return []finding.Fix{several}
	case namesOf(slot).end(pathWords):
		return []finding.Fix{several, one}
	}
	return []finding.Fix{one, several}
}

// isStock reports whether a layer is a library's encoder with no characters kept on purpose. One that
// keeps "%" may have been chosen for values that are encoded already.
func isStock(layer *model.Layer) bool {
	return !layer.Indirect && !layer.Legacy && layer.Encoder.ID != "" && !layer.Encoder.Keeps('%')
}

// mayHoldPairs reports whether a hole comes after a value that may be whole, as in ?a=1${more}, so
// that an "&" in it could be meant.
func mayHoldPairs(slot *model.Slot) bool {
	_, before := slot.Key()
	return before != "" && !strings.ContainsAny(before[len(before)-1:], ":+,/-_ ")
}

// isOnlyUse reports whether the result of a call goes nowhere but to site.
func (p *pass) isOnlyUse(call, site *model.Expr) bool {
	if site.Contains(call.Span) {
		return true
	}
	for step := range p.Follow(call) {
		if step.Into.Kind == model.Name && step.Into != site && p.Resolve(step.Into) == call {
			return false
		}
	}
	return site.Is(model.Name) && p.Resolve(site) == call && site.Function() == call.Function()
}

// mayChange reports whether the bytes of a value may change without harm, as long as its meaning stays.
func (p *pass) mayChange(e *model.Expr) bool {
	fate := p.Fate(e)
	return !fate.Hashed && !fate.Compared
}

// moveOntoHoles takes an encoder from around a template and encodes each value in it instead.
func (p *pass) moveOntoHoles(layer *model.Layer, url *model.URL) finding.Fix {
	for _, piece := range p.Value(layer.Subject) {
		if !layer.Subject.Contains(piece.Site.Span) && piece.Hole != nil || piece.Text != nil && layer.Encoder.Encode(piece.Text.Value) != piece.Text.Value {
			return finding.Fix{}
		}
	}
	fix := p.spelled("Encode each value instead", false, model.Change{Want: model.Unwrap, Outer: layer.Call, Value: layer.Subject})
	wrapped := map[*model.Expr]bool{} // an element of a joined list has two slots
	for _, slot := range url.Slots() {
		if wrapped[slot.Site] || !holdsValue(slot.Position) || slot.Hole.Is(model.Plain) || len(slot.Hole.Layers) != 1 || !layer.Subject.Contains(slot.Site.Span) {
			continue
		}
		wrapped[slot.Site] = true
		wrap := p.wraps(slot)
		if len(wrap) == 0 || len(wrap[0].Edits) == 0 || len(fix.Edits) == 0 {
			return finding.Fix{}
		}
		fix.Edits = merged(fix.Edits, wrap[0].Edits)
	}
	return fix
}
