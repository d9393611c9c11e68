package lsp

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/config"
	"urlls/analysis/files"
	"urlls/analysis/finding"
	"urlls/analysis/lang"
	"urlls/analysis/lint"
	"urlls/analysis/source"
)

// A report is the outcome of checking one version of a document. Diagnostics, hovers and code actions share it.
type report struct {
	findings []finding.Finding
	limit    *source.LimitError // why the findings are missing or cut short
}

func (s *server) check(ctx context.Context, doc *document) (*report, error) {
	if doc.report != nil {
		return doc.report, nil
	}
	findings, err := findingsIn(ctx, doc)
	limit, limited := errors.AsType[*source.LimitError](err)
	if err != nil && !limited {
		return nil, err
	}
	doc.report = &report{lint.AtLeast(s.preferences.minSeverity, findings), limit}
	return doc.report, nil
}

// findingsIn leaves out the files that `urlls check` does.
func findingsIn(ctx context.Context, doc *document) ([]finding.Finding, error) {
	if doc.engine.Language() == lang.Plain || doc.settings.Excludes(doc.text) {
		return nil, nil
	}
	if err := files.CheckSize(len(doc.text)); err != nil {
		return nil, err
	}
	result, err := lint.Check(ctx, doc.engine, doc.settings)
	return result.Findings, err
}

func (s *server) pullDiagnostics(ctx context.Context, params *protocol.DocumentDiagnosticParams) (*protocol.FullDocumentDiagnosticReport, error) {
	s.reloadIfStale()
	answer := &protocol.FullDocumentDiagnosticReport{Kind: string(protocol.DocumentDiagnosticReportKindFull)}
	var err error
	if doc := s.documents[params.TextDocument.URI]; doc != nil {
		answer.Items, err = s.diagnose(ctx, doc)
	}
	return answer, err
}

// pushDiagnostics does nothing for a client that pulls.
func (s *server) pushDiagnostics(ctx context.Context, doc *document) error {
	if s.client.pullsDiagnostics || ctx.Err() != nil {
		return nil
	}
	diagnostics, err := s.diagnose(ctx, doc)
	if err == nil {
		s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{
			URI: doc.uri, Version: protocol.NewOptional(doc.version), Diagnostics: diagnostics,
		})
	}
	return err
}

// publish sends diagnostics that belong to no version of a document.
func (s *server) publish(name uri.URI, diagnostics []protocol.Diagnostic) {
	s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: name, Diagnostics: diagnostics})
}

func (s *server) diagnose(ctx context.Context, doc *document) ([]protocol.Diagnostic, error) {
	report, err := s.check(ctx, doc)
	if err != nil {
		return nil, err
	}
	diagnostics := make([]protocol.Diagnostic, 0, len(report.findings))
	for _, f := range report.findings {
		diagnostics = append(diagnostics, s.diagnostic(doc, f))
	}
	if report.limit != nil {
		message := fmt.Sprintf("%s was not checked in full: %v", filepath.Base(doc.path), report.limit)
		diagnostics = append(diagnostics, newDiagnostic(protocol.Range{}, protocol.DiagnosticSeverityInformation, message))
	}
	if fault := s.faultIn(doc); fault != nil {
		diagnostics = append(diagnostics, faultDiagnostic(fault, doc.mapper))
	}
	return diagnostics, nil
}

var severities = [...]protocol.DiagnosticSeverity{
	finding.Hint:    protocol.DiagnosticSeverityHint,
	finding.Warning: protocol.DiagnosticSeverityWarning,
	finding.Error:   protocol.DiagnosticSeverityError,
}

func (s *server) diagnostic(doc *document, f finding.Finding) protocol.Diagnostic {
	message := f.Message
	if f.Example != "" {
		message += " (" + f.Example + ")"
	}
	diagnostic := newDiagnostic(doc.rangeOf(f.Span), severities[f.Severity], message)
	diagnostic.Code = protocol.String(f.Rule)
	if s.client.opensRulePages {
		diagnostic.CodeDescription.Href = rulePageURI(f.Rule)
	}
	if s.client.relatedInformation {
		for _, related := range f.Related {
			diagnostic.RelatedInformation = append(diagnostic.RelatedInformation, protocol.DiagnosticRelatedInformation{
				Location: protocol.Location{URI: doc.uri, Range: doc.rangeOf(related.Span)},
				Message:  related.Message,
			})
		}
	}
	return diagnostic
}

// faultIn finds what is wrong with an open settings file or baseline. Settings are checked as they are typed.
func (s *server) faultIn(doc *document) *config.Error {
	if filepath.Base(doc.path) == config.FileName {
		_, err := config.Parse(doc.path, doc.text)
		fault, _ := errors.AsType[*config.Error](err)
		return fault
	}
	return s.faults[doc.path]
}

// faultDiagnostic marks the rest of the line from a fault's place, which is counted from 1 in code points.
func faultDiagnostic(fault *config.Error, file *mapper) protocol.Diagnostic {
	place := protocol.Position{Line: uint32(max(fault.Line-1, 0)), Character: uint32(max(fault.Column-1, 0))}
	start := newMapper(file.text, protocol.PositionEncodingKindUTF32).offset(place)
	span := source.Span{Start: start, End: lineEnd(file.text, start)}
	return newDiagnostic(file.rangeOf(span), protocol.DiagnosticSeverityError, fault.Message)
}

func newDiagnostic(at protocol.Range, severity protocol.DiagnosticSeverity, message string) protocol.Diagnostic {
	return protocol.Diagnostic{
		Range:    at,
		Severity: severity,
		Source:   protocol.NewOptional(serverName),
		Message:  protocol.String(message),
	}
}
