package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"
)

// client is what the server needs to know of the editor.
type client struct {
	encoding           protocol.PositionEncodingKind
	markdown           bool
	pullsDiagnostics   bool
	refreshDiagnostics bool
	refreshInlayHints  bool
	relatedInformation bool
	opensRulePages     bool // it makes a diagnostic's code a link, and can ask the server for the page
	versionedEdits     bool
	disabledActions    bool
	resolvesEdits      bool
	blockCursor        bool // its bare cursor is a selection of one character
}

func describeClient(params *protocol.InitializeParams) client {
	text, workspace := value(params.Capabilities.TextDocument), value(params.Capabilities.Workspace)
	actions := value(text.CodeAction)
	diagnostics := value(text.PublishDiagnostics).DiagnosticsCapabilities
	pulled := value(text.Diagnostic).DiagnosticsCapabilities
	return client{
		encoding:           chooseEncoding(value(params.Capabilities.General).PositionEncodings),
		markdown:           slices.Contains(value(text.Hover).ContentFormat, protocol.MarkupKindMarkdown),
		pullsDiagnostics:   text.Diagnostic != nil,
		refreshDiagnostics: value(value(workspace.Diagnostics).RefreshSupport),
		refreshInlayHints:  value(value(workspace.InlayHint).RefreshSupport),
		relatedInformation: value(diagnostics.RelatedInformation) || value(pulled.RelatedInformation),
		opensRulePages:     value(diagnostics.CodeDescriptionSupport) && workspace.TextDocumentContent != nil,
		versionedEdits:     value(value(workspace.WorkspaceEdit).DocumentChanges),
		disabledActions:    value(actions.DisabledSupport),
		resolvesEdits:      value(actions.DataSupport) && slices.Contains(actions.ResolveSupport.Properties, "edit"),
		blockCursor:        params.ClientInfo.Name == "helix",
	}
}

// chooseEncoding takes the client's favourite. Every client has UTF-16.
func chooseEncoding(offered []protocol.PositionEncodingKind) protocol.PositionEncodingKind {
	for _, encoding := range offered {
		switch encoding {
		case protocol.PositionEncodingKindUTF8, protocol.PositionEncodingKindUTF16, protocol.PositionEncodingKindUTF32:
			return encoding
		}
	}
	return protocol.PositionEncodingKindUTF16
}

func (s *server) initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.phase = running
	s.client = describeClient(params)
	s.prefer(params.InitializationOptions)

	folders, _ := params.WorkspaceFolders.Get()
	if root := params.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // all that older clients send
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	s.projects.changeFolders(folders, nil)

	return &protocol.InitializeResult{
		ServerInfo:   protocol.ServerInfo{Name: serverName, Version: protocol.NewOptional(s.version)},
		Capabilities: capabilitiesFor(s.client),
	}, nil
}

func capabilitiesFor(client client) protocol.ServerCapabilities {
	capabilities := protocol.ServerCapabilities{
		PositionEncoding: client.encoding,
		TextDocumentSync: &protocol.TextDocumentSyncOptions{
			OpenClose: new(true),
			Change:    new(protocol.TextDocumentSyncKindIncremental),
			Save:      protocol.Boolean(true),
		},
		HoverProvider:        protocol.Boolean(true),
		InlayHintProvider:    protocol.Boolean(true),
		DocumentLinkProvider: &protocol.DocumentLinkOptions{},
		CodeActionProvider: &protocol.CodeActionOptions{
			CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, kindRewrite, kindFixAll},
			ResolveProvider: new(true),
		},
		Workspace: &protocol.WorkspaceOptions{
			WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
				Supported:           new(true),
				ChangeNotifications: protocol.Boolean(true),
			},
		},
	}
	if client.pullsDiagnostics {
		capabilities.DiagnosticProvider = &protocol.DiagnosticOptions{Identifier: new(serverName)}
	}
	if client.opensRulePages {
		capabilities.Workspace.TextDocumentContent = &protocol.TextDocumentContentOptions{Schemes: []string{serverName}}
	}
	return capabilities
}

// value reads an optional field, which when absent means its zero value.
func value[T any](optional *T) (zero T) {
	if optional == nil {
		return zero
	}
	return *optional
}
