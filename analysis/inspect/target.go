package inspect

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

// target is what a selection or a cursor points at.
type target struct {
	view
	selected stretch // has no text if nothing is selected, or the selection is not all in one text

	// value is the one value to act on: the selection, or else the component or string under the
	// cursor. It is empty if there is none, as on a host or where several parts are selected.
	value stretch

	url      *model.URL       // nil outside a URL
	scope    source.Span      // of the URL's text: what is selected, or else all of it
	position percent.Position // of value in the URL
}

func (v view) targetOf(selection source.Span) target {
	t := target{view: v}
	literal := v.literalAt(selection.Start)
	if selection.Len() == 0 {
		if t.url = v.urlAt(selection.Start); t.url != nil {
			t.pointAt(selection.Start)
		} else if literal != nil {
			t.value = all(v.textOf(literal, selection.Start))
		}
		return t
	}
	if literal != nil {
		t.selected, t.url = v.selectedIn(literal, selection), v.urlAt(selection.Start)
		if t.url != nil && t.url.Setting != model.Alone && t.selected.text != nil && !extent(t.url).Contains(selection) {
			t.url = widened(t.url, t.selected)
		}
	} else if t.selected = v.selectedProse(selection); t.selected.text == nil {
		t.url = v.urlAt(selection.Start)
	} else if t.url = v.scannedAt(selection); t.url == nil && looksLikeURL(t.selected.String()) {
		t.url = v.scanned(t.selected.text.Span)
	}
	if t.value = t.selected; t.url != nil {
		t.selectInURL(selection)
	}
	return t
}

// widened is a link within a string, taken on to the end of a selection that starts in it.
func widened(link *model.URL, selected stretch) *model.URL {
	start := min(selected.from, selected.text.Index(extent(link).Start))
	return assume(link.Root, stretch{selected.text, start, selected.to})
}

// pointAt picks the component under the cursor.
func (t *target) pointAt(offset int) {
	t.scope = source.Span{End: len(t.url.Text)}
	index, ok := indexIn(t.url, offset)
	if !ok {
		return
	}
	for c := range components(t.url) {
		if s, written := stretchOf(t.url, c.Span); written && c.Touches(source.At(index)) && s.text.Span.Touches(source.At(offset)) {
			t.value, t.position = s, c.position
		}
	}
}

// selectInURL finds how much of the URL is selected. A selection that starts in a query value is one
// value even if it holds "&", as that is what needs encoding. So is one within any other component.
func (t *target) selectInURL(selection source.Span) {
	u := t.url
	t.scope = source.Span{End: len(u.Text)}
	if start, ok := indexIn(u, selection.Start); ok {
		t.scope.Start = start
	}
	if end, ok := indexIn(u, selection.End); ok {
		t.scope.End = max(end, t.scope.Start)
	}
	t.value = stretch{}
	if strings.IndexByte(t.scope.Of(u.Text), model.HoleMark) >= 0 {
		return
	}
	for c := range components(u) {
		if c.Contains(t.scope) || c.Has(t.scope.Start) && c.position == percent.QueryValue {
			t.value, t.position = t.selected, c.position
		}
	}
}

// selectedIn is the part of a literal that is selected. The selection may take in its quotes.
func (v view) selectedIn(literal *model.Expr, selection source.Span) stretch {
	text := v.textOf(literal, selection.Start)
	if !text.Span.Contains(selection) && (text != literal.Text || !literal.Contains(selection)) {
		return stretch{}
	}
	return stretch{text, text.Index(selection.Start), text.Index(selection.End)}
}

// selectedProse is a selection outside any string, less the line break at its end. It declines one that
// runs out of a comment, and code that holds a string or spans lines.
func (v view) selectedProse(selection source.Span) stretch {
	selection.End = selection.Start + len(strings.TrimRight(selection.Of(v.text), "\r\n"))
	text := selection.Of(v.text)
	if comment, ok := v.doc.CommentAt(selection.Start); ok {
		if !comment.Contains(selection) || selection.Start == comment.Start || strings.Contains(text, "*/") || strings.Contains(text, "-->") {
			return stretch{}
		}
	} else if v.isCode(selection.Start) && strings.ContainsAny(text, "\"'`\n") {
		return stretch{}
	}
	return all(v.prose(selection))
}

// insertionAt is the empty stretch at a cursor, moved past any escape that it would split.
func (v view) insertionAt(offset int) stretch {
	if literal := v.literalAt(offset); literal != nil && literal.Text.Span.Touches(source.At(offset)) {
		index := literal.Text.Index(offset)
		return stretch{literal.Text, index, index}
	}
	return all(v.prose(source.At(offset)))
}
