package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"urlls/analysis/inspect"
)

func (s *server) inlayHints(ctx context.Context, params *protocol.InlayHintParams) (hints []protocol.InlayHint, err error) {
	doc := s.analysable(params.TextDocument.URI)
	if doc == nil || !s.preferences.inlayHints {
		return nil, nil
	}
	for _, hint := range inspect.Hints(ctx, doc.engine, doc.settings.Options, doc.span(params.Range)) {
		hints = append(hints, protocol.InlayHint{
			Position:     doc.position(hint.Offset),
			Label:        protocol.String(hint.Text),
			PaddingLeft:  new(true),
			PaddingRight: new(true),
		})
	}
	return hints, ctx.Err()
}
