package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"urlls/analysis/finding"
	"urlls/analysis/lint"
)

const kindFixAll protocol.CodeActionKind = "source.fixAll.urlls"

func hasSafeFix(f finding.Finding) bool {
	return slices.ContainsFunc(f.Fixes, func(fix finding.Fix) bool { return fix.Safe })
}

// fixAll is the action that applies every safe fix. Its edit takes further passes over the file, so in a
// menu it is left to be resolved if the action is chosen.
func (s *server) fixAll(ctx context.Context, doc *document, inMenu bool) (action protocol.CodeAction, err error) {
	action = protocol.CodeAction{Title: "Apply all safe URL fixes", Kind: new(kindFixAll)}
	if inMenu && s.client.resolvesEdits {
		action.Data, err = protocol.Marshal(&protocol.TextDocumentIdentifier{URI: doc.uri})
		return action, err
	}
	result, err := lint.FixAll(ctx, doc.engine, doc.settings, lint.Fixing{Min: s.preferences.minSeverity})
	action.Edit = s.workspaceEdit(doc, result.Edits)
	return action, err
}

// resolveCodeAction completes a fixAll action. Any other has no data, and goes back exactly as it came.
func (s *server) resolveCodeAction(ctx context.Context, raw *protocol.LSPAny) (any, error) {
	var action struct {
		Data *protocol.TextDocumentIdentifier `json:"data"`
	}
	if err := protocol.Unmarshal(*raw, &action); err != nil || action.Data == nil {
		return raw, err
	}
	doc := s.documents[action.Data.URI]
	if doc == nil {
		return nil, protocol.ErrContentModified
	}
	return s.fixAll(ctx, doc, false)
}
