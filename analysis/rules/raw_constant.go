package rules

import (
	"fmt"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/core/percent"
)

// checkRawConstants reports a constant that is named in a URL and holds a delimiter. It needs no
// weighing, as its text is known.
func (p *pass) checkRawConstants(url *model.URL) {
	if p.isTest || url.Setting == model.InProse || url.Confidence != model.Certain {
		return
	}
	for i := range url.Pieces {
		piece := &url.Pieces[i]
		slot := constantSlot(url, piece)
		if slot == nil {
			continue
		}
		delimiter := strayDelimiter(piece.Text.Value, slot.Position)
		if delimiter == "" || p.Fate(url.Root).Encoded || url.Root.InTest() {
			continue
		}
		p.report(finding.Finding{
			Span:    piece.Site.Span,
			Message: fmt.Sprintf("%s is not encoded%s: it holds `%s`", p.code(piece.Site), placeOf(slot), delimiter),
			Example: example(percent.Judge(nil, likelyPosition(slot))),
			Related: []finding.Related{{Span: piece.Text.Span, Message: "its value is written here"}},
			Fixes:   p.wraps(slot),
		})
	}
}

// constantSlot takes a named constant that starts a query value or a segment as a hole, or gives nil.
func constantSlot(url *model.URL, piece *model.Placed) *model.Slot {
	if piece.Text == nil || !piece.Text.Written() || !piece.Site.Is(model.Name) || !url.Root.Contains(piece.Site.Span) {
		return nil
	}
	var position percent.Position
	switch before := piece.At.Start - 1; {
	case url.Query.Has(before) && url.Text[before] == '=':
		position = percent.QueryValue
	case url.Path.Has(before) && url.Text[before] == '/':
		position = percent.Segment
	default:
		return nil
	}
	hole := model.Piece{Hole: &model.Hole{Origin: piece.Site}, Site: piece.Site}
	return &model.Slot{Placed: &model.Placed{Piece: hole, At: piece.At}, URL: url, Position: position}
}

// strayDelimiter is the first character of a constant that ends a value in its position, unless the
// constant goes on as URL text does, with a parameter or a fragment's name.
func strayDelimiter(text string, position percent.Position) string {
	var delimiters string
	switch position {
	case percent.QueryValue:
		delimiters = "&#"
	case percent.Segment:
		delimiters = "?#"
	}
	at := strings.IndexAny(text, delimiters)
	if at < 0 || strings.ContainsAny(text, `[\$^*|`) { // or a pattern
		return ""
	}
	rest, spaced := text[at+1:], strings.Contains(text, " ")
	switch {
	case text[at] == '#' && (at == 0 && position == percent.QueryValue || rest == "" || spaced):
	case text[at] != '#' && !strings.Contains(rest, "=") && (rest != "" || spaced):
	default:
		return ""
	}
	return text[at : at+1]
}
