package lsp

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis"
	"urlls/analysis/files"
	"urlls/analysis/lint"
	"urlls/analysis/source"
)

// A document is a text that the client has open.
type document struct {
	*mapper            // of the current text
	uri        uri.URI // as the client spells it
	path       string  // where it is, or for the sake of its settings is taken to be
	languageID string
	version    int32

	settings *lint.Settings
	engine   *analysis.Document
	report   *report // on the current text and settings; nil until asked for
}

// configure starts the analysis afresh under new settings.
func (d *document) configure(settings *lint.Settings) {
	if d.engine != nil {
		d.engine.Close()
	}
	d.settings, d.report = settings, nil
	d.engine = analysis.Open(settings.Path, d.languageID, d.text)
}

func (d *document) replace(span source.Span, text string) {
	d.engine.Replace(span, text)
	d.mapper, d.report = newMapper(d.engine.Text(), d.encoding), nil
}

// analysable gives the document that a request is about, or nil if it is not open or is too large.
func (s *server) analysable(name uri.URI) *document {
	if doc := s.documents[name]; doc != nil && len(doc.text) <= files.MaxSize {
		return doc
	}
	return nil
}

// A spelledURI is a URI as the client wrote it. The protocol package respells URIs as VS Code does
// ("C:" as "c%3A"), and other clients do not know their files by those names.
type spelledURI string

type openParams struct {
	TextDocument struct {
		URI        spelledURI `json:"uri"`
		LanguageID string     `json:"languageId"`
		Version    int32      `json:"version"`
		Text       string     `json:"text"`
	} `json:"textDocument"`
}

func (s *server) didOpen(ctx context.Context, params *openParams) error {
	item := params.TextDocument
	key, err := uri.Parse(string(item.URI))
	if err != nil {
		return err
	}
	s.reloadIfStale()
	if reopened := s.documents[key]; reopened != nil {
		reopened.engine.Close()
	}
	doc := &document{
		mapper:     newMapper(item.Text, s.client.encoding),
		uri:        uri.URI(item.URI),
		path:       s.projects.pathOf(key),
		languageID: item.LanguageID,
		version:    item.Version,
	}
	doc.configure(s.settingsFor(doc.path))
	s.documents[key] = doc
	if s.client.pullsDiagnostics && s.faults[doc.path] != nil {
		s.publish(doc.uri, nil) // from now on the client asks for it
	}
	return s.pushDiagnostics(ctx, doc)
}

// changeParams stands in for the protocol package's, which reads a change with a bad range as a new whole text.
type changeParams struct {
	TextDocument   protocol.VersionedTextDocumentIdentifier `json:"textDocument"`
	ContentChanges []struct {
		Range *struct {
			Start signedPosition `json:"start"`
			End   signedPosition `json:"end"`
		} `json:"range"`
		Text string `json:"text"`
	} `json:"contentChanges"`
}

// A signedPosition takes numbers that are out of range, as to refuse an edit is to lose track of the text.
type signedPosition struct {
	Line      int64 `json:"line"`
	Character int64 `json:"character"`
}

func (p signedPosition) clamped() protocol.Position {
	clamp := func(n int64) uint32 { return uint32(min(max(n, 0), 1<<32-1)) }
	return protocol.Position{Line: clamp(p.Line), Character: clamp(p.Character)}
}

// didChange always makes the edits. Its context, cancelled by a newer edit, only stops the check.
func (s *server) didChange(ctx context.Context, params *changeParams) error {
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return fmt.Errorf("%s is not open", params.TextDocument.URI)
	}
	for _, change := range params.ContentChanges {
		span := source.Span{End: len(doc.text)}
		if r := change.Range; r != nil {
			span = doc.span(protocol.Range{Start: r.Start.clamped(), End: r.End.clamped()})
		}
		doc.replace(span, change.Text)
	}
	doc.version = params.TextDocument.Version
	if !s.client.pullsDiagnostics && ctx.Err() == nil {
		s.reloadIfStale()
	}
	return s.pushDiagnostics(ctx, doc)
}

func (s *server) didClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return nil
	}
	doc.engine.Close()
	delete(s.documents, params.TextDocument.URI)
	s.projects.release(doc.path, s.documents)
	if fault := s.faults[doc.path]; fault != nil {
		s.publishFault(doc.path, fault)
	} else if !s.client.pullsDiagnostics {
		s.publish(doc.uri, nil)
	}
	return nil
}
