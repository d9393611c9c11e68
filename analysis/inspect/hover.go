package inspect

import (
	"context"
	"slices"
	"strings"

	"urlls/analysis"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
	"urlls/core/report"
)

// Hover describes the URL, the encode or decode call, or the escapes at offset.
func Hover(ctx context.Context, doc *analysis.Document, opts analysis.Options, offset int, markdown bool) (text string, span source.Span, ok bool) {
	r, span := open(ctx, doc, opts).reportAt(offset)
	switch {
	case r == nil:
		return "", source.Span{}, false
	case markdown:
		return r.Markdown(), span, true
	}
	return r.Plain(), span, true
}

func (v view) reportAt(offset int) (*report.Report, source.Span) {
	call := v.codecAt(offset)
	if call != nil && isOnName(call, offset) {
		return v.callReport(call), call.Expr.Span
	}
	if u := v.urlAt(offset); u != nil {
		cursor, ok := indexIn(u, offset)
		if !ok {
			cursor = report.NoCursor
		}
		return v.urlReport(u, cursor), extent(u)
	}
	if call != nil && call.Subject.Is(model.Literal) && call.Subject.Span.Has(offset) {
		return v.callReport(call), call.Expr.Span
	}
	for span := range escapedWords(v.text, v.linesAround(source.At(offset))) {
		if span.Has(offset) {
			return report.Escapes(span.Of(v.text), offset-span.Start), span
		}
	}
	return nil, source.Span{}
}

// codecAt is the innermost use of a known encoder or decoder that holds offset, or nil.
func (v view) codecAt(offset int) *model.Meaning {
	for _, e := range v.exprsAt(offset) {
		if m := v.file.Meaning(e); m.Encoder != nil || m.Decoder != nil {
			return m
		}
		isCalled := e.Parent.Is(model.Call) && e.Parent.X == e
		if isCalled || !e.Is(model.Name) && !e.Is(model.Member) {
			continue
		}
		// The function is passed by name, as in map(encodeURIComponent).
		if api := v.file.Dialect.Named(v.file.Path(e)); api != nil && (api.Role == model.Encodes || api.Role == model.Decodes) && api.Codec != "" {
			return &model.Meaning{API: *api, Expr: e, Encoder: percent.EncoderByID(api.Codec), Decoder: percent.DecoderByID(api.Codec)}
		}
	}
	return nil
}

// isOnName reports whether offset is on the function's name, and not on what it is given.
func isOnName(m *model.Meaning, offset int) bool {
	if m.Subject != nil && m.Subject.Span.Has(offset) {
		return false
	}
	return !m.Expr.Is(model.Call) || m.Expr.X != nil && m.Expr.X.Span.Has(offset)
}

func (v view) callReport(m *model.Meaning) *report.Report {
	var argument *string
	charset := v.otherCharset(m)
	if m.Subject != nil && (m.Role == model.Encodes || m.Role == model.Decodes) {
		if text, ok := v.file.Constant(m.Subject); ok && charset == "" {
			argument = &text
		}
	}
	if m.Encoder == nil || m.Role == model.Decodes || m.Role == model.ParsesQuery && m.Decoder != nil {
		return report.Decoder(m.Decoder, argument).InCharset(charset)
	}
	return report.Encoder(m.Encoder, argument, v.landing(m.Expr)).InCharset(charset)
}

// charsets start the names of those that code still asks for.
var charsets = []string{"gb", "big5", "euc", "shift", "sjis", "iso", "latin", "windows", "cp", "koi8", "ascii", "us-ascii", "us_ascii", "utf-16", "utf_16"}

// otherCharset is the charset that a call names, as in "GBK", ISO_8859_1 or GetEncoding("gb2312"), unless that is UTF-8.
func (v view) otherCharset(m *model.Meaning) string {
	for _, operand := range m.Rest {
		if operand = v.file.Resolve(operand); operand.Is(model.Call) && len(operand.Args) == 1 {
			operand = operand.Args[0]
		}
		name, ok := v.file.Constant(operand)
		if !ok && !operand.Is(model.Name) {
			name = model.NameOf(operand)
		}
		if slices.ContainsFunc(charsets, func(start string) bool { return strings.HasPrefix(strings.ToLower(name), start) }) {
			return name
		}
	}
	return ""
}

// landing is the position that an encoder's output goes to as it is, if the function shows that.
func (v view) landing(call *model.Expr) percent.Position {
	for _, e := range call.Function().Exprs() {
		if e.End < call.End || !e.Is(model.Concat) && !e.Is(model.Call) {
			continue
		}
		for _, u := range v.file.URLsOf(e) {
			for _, slot := range u.Slots() {
				if layer := slot.Hole.Encoding(); layer != nil && layer.Call == call && !layer.Repaired && !layer.Around {
					return slot.Position
				}
			}
		}
	}
	return percent.Unknown
}
