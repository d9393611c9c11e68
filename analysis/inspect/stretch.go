package inspect

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// stretch is a range of one text's value.
type stretch struct {
	text     *model.Text
	from, to int
}

func all(text *model.Text) stretch { return stretch{text, 0, len(text.Value)} }

// stretchOf is where a span of u's text is written.
func stretchOf(u *model.URL, span source.Span) (stretch, bool) {
	text, from, to, ok := u.Written(span)
	return stretch{text, from, to}, ok
}

func (s stretch) len() int { return s.to - s.from }

func (s stretch) String() string { return s.text.Value[s.from:s.to] }

func (s stretch) becomes(value string) change { return change{s, value} }

// change puts new text in the place of a stretch.
type change struct {
	stretch
	value string
}

// edit spells the change in its literal. It takes in a neighbour that could join the new text in opening
// an interpolation, as "$" does with "{", so that the literal's quoting sees both.
func (c change) edit() (source.Edit, bool) {
	if strings.HasPrefix(c.value, "{") && c.from > 0 && strings.ContainsAny(c.text.Value[c.from-1:c.from], "$#") {
		c.from--
		c.value = c.text.Value[c.from:c.from+1] + c.value
	}
	if strings.HasPrefix(c.text.Value[c.to:], "{") && strings.TrimRight(c.value, "$#") != c.value {
		c.to++
		c.value += "{"
	}
	return c.text.Replace(c.from, c.to, c.value)
}
