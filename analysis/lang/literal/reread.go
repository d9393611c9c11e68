package literal

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Reread reads a second layer of escapes in a text, such as printf's within the shell's. Edits are still
// written by the text's own quoting.
func (s Style) Reread(text *model.Text) *model.Text {
	if !strings.ContainsAny(text.Value, s.Starts) {
		return text
	}
	inner := s.Read(text.Value, source.Span{End: len(text.Value)})
	var b model.TextBuilder
	for i := range len(inner.Value) {
		at := inner.Source(i, i).Start
		b.Escape(text.Source(at, at).Start, inner.Value[i:i+1])
	}
	return b.Text(text.Span, text.Quote)
}
