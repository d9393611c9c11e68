package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"urlls/analysis/inspect"
)

func (s *server) hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	doc := s.analysable(params.TextDocument.URI)
	if doc == nil {
		return nil, nil
	}
	offset := doc.offset(params.Position)
	hover := new(protocol.Hover)
	var sections []string
	if text, span, ok := inspect.Hover(ctx, doc.engine, doc.settings.Options, offset, s.client.markdown); ok {
		sections, hover.Range = append(sections, text), new(doc.rangeOf(span))
	}
	if !s.client.opensRulePages {
		gists, err := s.rulesAt(ctx, doc, offset)
		if err != nil {
			return nil, err
		}
		sections = append(gists, sections...)
	}
	if len(sections) == 0 {
		return nil, ctx.Err()
	}

	content := protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(sections, "\n\n---\n\n")}
	if s.client.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	hover.Contents = &content
	return hover, nil
}

// rulesAt explains each rule that has a finding at offset.
func (s *server) rulesAt(ctx context.Context, doc *document, offset int) (gists []string, err error) {
	report, err := s.check(ctx, doc)
	if err != nil {
		return nil, err
	}
	for _, f := range report.findings {
		if f.Span.Has(offset) {
			gists = append(gists, ruleGist(f.Rule, s.client.markdown))
		}
	}
	slices.Sort(gists)
	return slices.Compact(gists), nil
}
