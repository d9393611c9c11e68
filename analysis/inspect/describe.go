package inspect

import (
	"cmp"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
	"urlls/core/report"
	"urlls/core/weburl"
)

// urlReport describes u. The cursor is an offset in its text, or report.NoCursor.
func (v view) urlReport(u *model.URL, cursor int) *report.Report {
	t := template{view: v, url: u, cursor: report.NoCursor}
	if u.Query.Start == 0 && u.Query.Len() > 0 {
		t.text = []byte("?") // pairs with no "?" before them would be read as a path
	}
	for _, piece := range u.Pieces {
		t.addPiece(piece, cursor)
	}
	if t.holes == nil {
		return report.Read(string(t.text), v.baseOf(u)).Report(t.cursor)
	}
	return report.Template(string(t.text), t.holes, t.cursor)
}

// baseOf is the constant URL that the code resolves u against, or nil.
func (v view) baseOf(u *model.URL) *weburl.URL {
	if u.Root.Parent == nil {
		return nil
	}
	m := v.file.Meaning(u.Root.Parent)
	if !resolves(m) || m.Subject != u.Root || m.Operand(0) == nil {
		return nil
	}
	text, _ := v.file.Constant(m.Operand(0))
	base, _ := weburl.Parse(text, nil) // nil unless it is known and valid
	return base
}

// template spells a URL out with a name in braces for each hole.
type template struct {
	view
	url    *model.URL
	text   []byte
	holes  []report.Hole
	cursor int // in text
}

func (t *template) addPiece(piece model.Placed, cursor int) {
	u := t.url
	for at := piece.At.Start; at < piece.At.End; {
		span := source.Span{Start: at, End: at + 1}
		for u.Text[at] == model.HoleMark && span.End < piece.At.End && u.Text[span.End] == model.HoleMark {
			span.End++
		}
		if span.Has(cursor) {
			t.cursor = len(t.text)
		}
		switch {
		case piece.Hole != nil:
			t.addHole(t.nameOf(piece), at, piece.Hole)
		case u.Text[at] == model.HoleMark:
			t.addHole(piece.Text.Value[at-piece.At.Start+piece.Skip:][:span.Len()], at, nil)
		case u.Text[at] == '&' && at == u.Query.Start-1:
			t.text = append(t.text, '?') // the query started inside a hole
		case isInMarkup(u) && strings.HasPrefix(u.Text[at:piece.At.End], markupAmpersand):
			t.text, span.End = append(t.text, '&'), at+len(markupAmpersand)
		default:
			t.text = append(t.text, u.Text[at])
		}
		at = span.End
	}
}

// addHole adds the hole that lies at an offset of the URL's text. A nil one is a placeholder.
func (t *template) addHole(name string, at int, hole *model.Hole) {
	if name = strings.Trim(name, "$#{}<> "); !isShowable(name) {
		name = "…"
	}
	start := len(t.text)
	t.text = append(t.text, "{"+name+"}"...)
	shown := report.Hole{Span: weburl.Span{Start: start, End: len(t.text)}, Position: t.url.PositionAt(at), History: "a placeholder"}
	if hole != nil {
		shown.History = history(hole, shown.Position)
		if layer := hole.Encoding(); layer != nil && !hole.Is(model.Plain) {
			shown.Encoder = layer.Encoder
		}
	}
	t.holes = append(t.holes, shown)
}

// nameOf is the shortest way in which the code says what a hole is.
func (t *template) nameOf(piece model.Placed) string {
	e := piece.Site
	if len(piece.Hole.Layers) > 0 && piece.Site.Is(model.Call) {
		e = cmp.Or(piece.Hole.Origin, e)
	}
	if e == nil {
		return ""
	}
	if code := t.file.Source(e); isShowable(code) {
		return code
	}
	return model.NameOf(e)
}

// isShowable reports whether a name is short, and holds nothing that would be read as a part of the URL.
func isShowable(name string) bool {
	const longest = 32
	return name != "" && len(name) <= longest && !strings.ContainsAny(name, "/\\?#&=:@+\r\n") && percent.Unescape(name) == name
}

// history says what a hole's value went through.
func history(hole *model.Hole, position percent.Position) string {
	var steps []string
	for _, layer := range hole.Layers {
		if layer.Encoder != nil {
			steps = append(steps, layer.Encoder.Name)
		} else {
			steps = append(steps, cmp.Or(model.NameOf(layer.Call), "a function"))
		}
	}
	switch {
	case steps != nil:
		return "through " + strings.Join(steps, ", then ")
	case hole.Is(model.Serialized):
		return "from a query builder, which encodes"
	case hole.Is(model.Plain):
		return "holds nothing that needs encoding"
	case position == percent.Base || position == percent.Host || position == percent.Port:
		return ""
	}
	return "not encoded here"
}
