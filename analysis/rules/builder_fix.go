package rules

import (
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

// maxPairs keeps the rewrite of a long query from being spelled once for each of its values.
const maxPairs = 12

// builderRewrite is the fix that replaces a query of the form a={x}&b={y} with the language's builder.
// The query must be written in one concatenation, so that its middle can go without unbalancing quotes.
func (p *pass) builderRewrite(url *model.URL) finding.Fix {
	if url.Setting != model.Alone || url.Query.Start == 0 || url.Text[url.Query.Start-1] != '?' || url.Query.Len() > maxPairs*maxQuoted {
		return finding.Fix{}
	}
	var pairs []model.Pair
	seen, at := map[string]bool{}, url.Query.Start
	for pair := range strings.SplitSeq(url.Query.Of(url.Text), "&") {
		name, value, _ := strings.Cut(pair, "=")
		at += len(pair) + 1
		if len(value) != 1 || name == "" || seen[name] || !percent.IsUnreserved(name) {
			return finding.Fix{}
		}
		seen[name] = true
		piece := url.PieceAt(at - 2)
		raw := rawOperand(piece)
		if raw == nil || piece.Site.Parent != url.Root || !url.Root.Is(model.Concat) || raw.Kind == model.Concat {
			return finding.Fix{}
		}
		pairs = append(pairs, model.Pair{Name: name, Value: raw})
	}
	firstKey := source.Span{Start: url.Query.Start, End: url.Query.Start + len(pairs[0].Name) + 1}
	first, last := url.PieceAt(firstKey.End).Site, url.PieceAt(url.Query.End-1).Site
	text, from, to, ok := url.Written(firstKey)
	if !ok || !p.areWrittenAlike(first, last, text) {
		return finding.Fix{}
	}
	fix := p.spelled("Build the query with NAME", false, model.Change{Want: model.BuildQuery, Outer: first, Value: last, Pairs: pairs})
	if len(fix.Edits) > 0 {
		fix.Edits = append(fix.Edits, source.Edit{Span: text.Source(from, to)})
	}
	return fix
}

// rawOperand is the expression for a hole's value before encoding, or nil if that is not written in place.
func rawOperand(piece *model.Placed) *model.Expr {
	switch hole := piece.Hole; {
	case hole == nil, hole.Is(model.Serialized | model.HandEncoded | model.Cleaned):
	case len(hole.Layers) == 0:
		return piece.Site
	case len(hole.Layers) == 1 && hole.Layers[0].Call == piece.Site && hole.Layers[0].Encoder != nil && !hole.Layers[0].Indirect:
		return hole.Layers[0].Subject
	}
	return nil
}

// areWrittenAlike reports whether the text from first to last can go and leave what opens the one to
// be closed by what closes the other: both are bare operands, or both are holes in one string.
func (p *pass) areWrittenAlike(first, last *model.Expr, before *model.Text) bool {
	if first == last {
		return true
	}
	if first.Has(model.Embedded) != last.Has(model.Embedded) {
		return false
	}
	opener := p.Text[before.Span.End:first.Start]
	if first.Has(model.Embedded) {
		return strings.HasSuffix(p.Text[:last.Start], opener) && !strings.ContainsAny(p.Text[first.End:last.Start], "`\"'\n")
	}
	return !strings.Contains(opener, "(") && !strings.HasSuffix(strings.TrimSpace(p.Text[first.End:last.Start]), "(")
}
