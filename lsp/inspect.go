package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"urlls/analysis/inspect"
)

// methodInspect is the one request beyond the standard. It gives what the "Inspect URL" panel draws.
const methodInspect = "urlls/inspect"

// inspectParams holds a text, or else a place in a document.
type inspectParams struct {
	Text         *string                         `json:"text"`
	TextDocument protocol.TextDocumentIdentifier `json:"textDocument"`
	Position     protocol.Position               `json:"position"`
}

func (s *server) inspect(ctx context.Context, params *inspectParams) (*inspect.Panel, error) {
	if params.Text != nil {
		return inspect.PanelFor(*params.Text), nil
	}
	doc := s.analysable(params.TextDocument.URI)
	if doc == nil {
		return nil, nil
	}
	return inspect.PanelAt(ctx, doc.engine, doc.settings.Options, doc.offset(params.Position)), ctx.Err()
}
