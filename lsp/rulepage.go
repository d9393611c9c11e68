package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/rules"
)

// A rule's documentation is in the binary. A client that can ask the server for a page gets a link to it
// on each diagnostic; the others get the gist in the hover.

func rulePageURI(rule string) uri.URI { return uri.URI(serverName + ":/rules/" + rule + ".md") }

func rulePage(_ context.Context, params *protocol.TextDocumentContentParams) (*protocol.TextDocumentContentResult, error) {
	rule := rules.Named(strings.TrimSuffix(uri.Basename(params.URI), ".md"))
	if rule == nil {
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "no rule has the page %s", params.URI)
	}
	return &protocol.TextDocumentContentResult{Text: rule.Markdown()}, nil
}

func ruleGist(name string, markdown bool) string {
	rule := rules.Named(name)
	if markdown {
		name = "**" + name + "**"
	}
	// Terminal editors wrap long lines but do not join short ones.
	why := strings.NewReplacer("\n\n", "\n\n", "\n", " ").Replace(strings.TrimSpace(rule.Why))
	return fmt.Sprintf("%s: %s\n\n%s\n\nFor examples, run `urlls rule %s`.", name, rule.Summary, why, rule.Name)
}
