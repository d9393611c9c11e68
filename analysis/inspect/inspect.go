// Package inspect answers what an editor asks about a place in a file: the hover, actions on text,
// inlay hints, links and the Inspect URL panel.
//
// URLs in code come from the file's model. Those in comments and other text are found by scanning, and
// are given the same shape, so that each feature is written once.
package inspect

import (
	"context"
	"slices"

	"urlls/analysis"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// view is a document and its model.
type view struct {
	doc  *analysis.Document
	text string
	file *model.File // nil for a file past a limit, which is only scanned
}

func open(ctx context.Context, doc *analysis.Document, opts analysis.Options) view {
	v := view{doc: doc, text: doc.Text()}
	if file, err := doc.Model(ctx, opts); err == nil {
		v.file = file
	}
	return v
}

// exprsAt lists the expressions that hold offset, from the smallest out to the function.
func (v view) exprsAt(offset int) (chain []*model.Expr) {
	const mostLevels = 32
	if _, inComment := v.doc.CommentAt(offset); v.file == nil || inComment {
		return nil
	}
	for e := v.file.ExprAt(offset); e != nil && !e.Is(model.Function) && len(chain) < mostLevels; e = e.Parent {
		chain = append(chain, e)
	}
	return chain
}

// literalAt is the string that holds offset, in its content or its quotes, or that ends there.
func (v view) literalAt(offset int) *model.Expr {
	for _, at := range []int{offset, offset - 1, offset + 1} {
		for _, e := range v.exprsAt(at) {
			if e.Is(model.Literal) && e.Text.Written() && (e.Span.Has(offset) || e.Text.Span.Touches(source.At(offset))) {
				return e
			}
		}
	}
	return nil
}

// urlAt is the URL that is written or built at offset, or nil.
func (v view) urlAt(offset int) *model.URL {
	literal := v.literalAt(offset)
	chain := v.exprsAt(offset)
	if literal != nil && !slices.Contains(chain, literal) {
		chain = v.exprsAt(literal.Start)
	}
	for _, e := range chain {
		for _, u := range v.file.URLsOf(e) {
			if _, ok := indexIn(u, offset); ok || u.Setting == model.Alone && !u.Root.Is(model.Call) {
				return u
			}
		}
	}
	if literal == nil {
		return v.scannedAt(source.At(offset))
	}
	if text := v.textOf(literal, offset); v.isUsedAsURL(literal) || looksLikeURL(text.Value) {
		return assume(literal, all(text))
	}
	return nil
}

// isUsedAsURL reports whether a literal is handed straight to something that takes a URL.
func (v view) isUsedAsURL(literal *model.Expr) bool {
	m := v.file.Meaning(literal.Parent)
	return literal.Parent.Is(model.Link) || m.Subject == literal && (m.Role == model.Requests || resolves(m))
}

func resolves(m *model.Meaning) bool { return m.Role == model.ParsesURL || m.Role == model.Resolves }

// textOf is a literal's text. In a format string it is the stretch between verbs that holds offset,
// which knows to write "%" as "%%".
func (v view) textOf(literal *model.Expr, offset int) *model.Text {
	m := v.file.Meaning(literal.Parent)
	if m.Subject != literal || m.Role != model.Printf && m.Role != model.Formats {
		return literal.Text
	}
	for _, piece := range v.file.Value(literal.Parent) {
		if text := piece.Text; text != nil && text.Written() && text.Span.Touches(source.At(offset)) {
			return text
		}
	}
	return model.Verbatim(v.text, source.At(offset), nil)
}

// indexIn maps an offset in the file to one in u.Text. Just after a stretch of text counts as its end.
func indexIn(u *model.URL, offset int) (index int, ok bool) {
	for _, piece := range u.Pieces {
		if written, isWritten := sourceOf(u, piece.At); isWritten && written.Has(offset) {
			return piece.At.Start + piece.Text.Index(offset+1) - 1 - piece.Skip, true
		} else if isWritten && written.End == offset {
			index, ok = piece.At.End, true
		}
	}
	for _, piece := range u.Pieces {
		if piece.Site != nil && piece.Site != u.Root && piece.Site.Span.Has(offset) && !piece.Site.Is(model.Literal) {
			return piece.At.Start, true
		}
	}
	return index, ok
}

// sourceOf is where a stretch of u.Text is written in the file.
func sourceOf(u *model.URL, span source.Span) (source.Span, bool) {
	s, ok := stretchOf(u, span)
	if !ok {
		return source.Span{}, false
	}
	return s.text.Source(s.from, s.to), true
}

// extent is the stretch of the file that u takes up.
func extent(u *model.URL) source.Span {
	if span, ok := sourceOf(u, source.Span{End: len(u.Text)}); ok {
		return span
	}
	span := u.Root.Span
	if u.Setting == model.Alone {
		return span
	}
	if first, ok := sourceOf(u, u.Pieces[0].At); ok {
		span.Start = first.Start
	}
	if last, ok := sourceOf(u, u.Pieces[len(u.Pieces)-1].At); ok && last.End > span.Start {
		span.End = last.End
	}
	return span
}
