package inspect

import (
	"iter"
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

// markupAmpersand is how HTML writes the separator of a query's pairs.
const markupAmpersand = "&amp;"

func isInMarkup(u *model.URL) bool {
	return u.Setting == model.InMarkup || u.Root.Parent.Is(model.Link)
}

// component is the smallest unit of a URL that holds data: a segment, a name, a value.
type component struct {
	source.Span // in the URL's text
	position    percent.Position
}

// components yields those of u in order. One that holes or the end of a string cut is yielded in bits.
func components(u *model.URL) iter.Seq[component] {
	return func(yield func(component) bool) {
		for _, part := range []source.Span{u.Userinfo, u.Path, u.Query, u.Fragment} {
			for at := part.Start; at < part.End; {
				c := componentFrom(u, at, part.End)
				if c.Len() > 0 && !yield(c) {
					return
				}
				at = max(c.End, at+1)
			}
		}
	}
}

func componentFrom(u *model.URL, start, limit int) component {
	c := component{source.At(start), u.PositionAt(start)}
	if c.position == percent.Query {
		c.position = percent.QueryName
	}
	limit = min(limit, u.PieceAt(start).At.End)
	if start > 0 && strings.HasPrefix(u.Text[start-1:limit], markupAmpersand) {
		c.Span = source.At(start - 1 + len(markupAmpersand))
	}
	stops := separators(c.position)
	for c.End < limit && u.Text[c.End] != model.HoleMark && strings.IndexByte(stops, u.Text[c.End]) < 0 {
		c.End++
	}
	return c
}

func separators(p percent.Position) string {
	switch p {
	case percent.Username:
		return ":"
	case percent.Segment:
		return "/?"
	case percent.QueryName:
		return "&="
	case percent.QueryValue:
		return "&"
	}
	return ""
}
