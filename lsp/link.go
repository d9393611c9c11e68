package lsp

import (
	"context"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/inspect"
)

func (s *server) documentLinks(ctx context.Context, params *protocol.DocumentLinkParams) (links []protocol.DocumentLink, err error) {
	doc := s.analysable(params.TextDocument.URI)
	if doc == nil {
		return nil, nil
	}
	for _, link := range inspect.Links(ctx, doc.engine, doc.settings.Options) {
		// A conversion, as uri.Parse would change the URL's escapes.
		links = append(links, protocol.DocumentLink{Range: doc.rangeOf(link.Span), Target: new(uri.URI(link.URL)), Tooltip: &link.URL})
	}
	return links, ctx.Err()
}
