package lsp

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"

	"urlls/analysis/finding"
)

// preferences are one person's choices, made in the editor. A project's are in urlls.toml.
type preferences struct {
	inlayHints  bool
	minSeverity finding.Severity
}

// editorSettings is preferences as JSON: at the top, or under "urlls" where a client sends all its sections.
type editorSettings struct {
	InlayHints  *bool           `json:"inlayHints"`
	MinSeverity string          `json:"minSeverity"`
	Section     *editorSettings `json:"urlls"`
}

// prefer takes up the settings that are given, and leaves the others as they are.
func (s *server) prefer(raw protocol.LSPAny) {
	if raw.Kind() != '{' {
		return
	}
	settings := new(editorSettings)
	if err := protocol.Unmarshal(raw, settings); err != nil {
		s.warn(fmt.Sprintf("The editor's settings for urlls were not applied: %v", err))
		return
	}
	if settings.Section != nil {
		settings = settings.Section
	}
	if settings.InlayHints != nil {
		s.preferences.inlayHints = *settings.InlayHints
	}
	switch settings.MinSeverity {
	case "":
	case "hint":
		s.preferences.minSeverity = finding.Hint
	case "warning":
		s.preferences.minSeverity = finding.Warning
	case "error":
		s.preferences.minSeverity = finding.Error
	default:
		s.warn(fmt.Sprintf("The urlls setting minSeverity is %q; it must be hint, warning or error.", settings.MinSeverity))
	}
}

func (s *server) didChangeConfiguration(_ context.Context, params *protocol.DidChangeConfigurationParams) error {
	before := s.preferences
	s.prefer(params.Settings)
	if s.preferences != before {
		s.reconfigure()
	}
	return nil
}

func (s *server) warn(message string) {
	s.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: protocol.MessageTypeWarning, Message: message})
}
