package lsp

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/finding"
	"urlls/analysis/inspect"
	"urlls/analysis/source"
	"urlls/analysis/suppress"
)

// kindRewrite is followed by a dot and the action's ID, so that a command or a key can ask for just one.
const kindRewrite protocol.CodeActionKind = "refactor.rewrite.urlls"

// maxFindingsInMenu bounds the work when a whole file is selected.
const maxFindingsInMenu = 100

// wanted is the kinds that a request is limited to. Empty, it stands for a menu of everything.
type wanted []protocol.CodeActionKind

func (w wanted) includes(kind protocol.CodeActionKind) bool {
	return len(w) == 0 || slices.ContainsFunc(w, func(outer protocol.CodeActionKind) bool { return within(kind, outer) })
}

func (w wanted) includesSomeOf(kind protocol.CodeActionKind) bool {
	return w.includes(kind) || slices.ContainsFunc(w, func(inner protocol.CodeActionKind) bool { return within(inner, kind) })
}

func within(inner, outer protocol.CodeActionKind) bool {
	return outer == "" || strings.HasPrefix(string(inner)+".", string(outer)+".")
}

func (s *server) codeAction(ctx context.Context, params *protocol.CodeActionParams) (actions []protocol.CodeAction, err error) {
	doc := s.analysable(params.TextDocument.URI)
	if doc == nil {
		return nil, nil
	}
	report, err := s.check(ctx, doc)
	if err != nil {
		return nil, err
	}
	only, selection := wanted(params.Context.Only), doc.span(params.Range)
	if only.includes(protocol.CodeActionKindQuickFix) {
		actions = s.quickFixes(ctx, doc, findingsAt(doc, selection, params.Context.Diagnostics))
	}
	if only.includesSomeOf(kindRewrite) {
		actions = append(actions, s.rewrites(ctx, doc, selection, only)...)
	}
	if only.includes(kindFixAll) && slices.ContainsFunc(report.findings, hasSafeFix) {
		action, err := s.fixAll(ctx, doc, len(only) == 0)
		if err != nil {
			return nil, err
		}
		actions = append(actions, action)
	}
	return actions, ctx.Err()
}

// findingsAt gives the findings at the selection, and after them the others that the client names:
// Neovim names all on the cursor's line.
func findingsAt(doc *document, selection source.Span, named []protocol.Diagnostic) []finding.Finding {
	isNamed := map[source.Span]bool{}
	for _, diagnostic := range named {
		if from, _ := diagnostic.Source.Get(); from == serverName {
			isNamed[doc.span(diagnostic.Range)] = true
		}
	}
	var here, others []finding.Finding
	for _, f := range doc.report.findings {
		if f.Span.Touches(selection) {
			here = append(here, f)
		} else if isNamed[f.Span] {
			others = append(others, f)
		}
	}
	found := append(here, others...)
	return found[:min(len(found), maxFindingsInMenu)]
}

// quickFixes lists the repairs first, and then the comments that would silence the findings.
func (s *server) quickFixes(ctx context.Context, doc *document, findings []finding.Finding) (actions []protocol.CodeAction) {
	var offered []finding.Fix
	offer := func(f finding.Finding, fix finding.Fix, preferred bool) {
		if slices.ContainsFunc(offered, func(o finding.Fix) bool { return o.Title == fix.Title && slices.Equal(o.Edits, fix.Edits) }) {
			return
		}
		offered = append(offered, fix)
		actions = append(actions, protocol.CodeAction{
			Title:       fix.Title,
			Kind:        new(protocol.CodeActionKindQuickFix),
			Diagnostics: []protocol.Diagnostic{s.diagnostic(doc, f)},
			IsPreferred: &preferred,
			Edit:        s.workspaceEdit(doc, fix.Edits),
		})
	}
	for _, f := range findings {
		for i, fix := range f.Fixes {
			offer(f, fix, i == 0)
		}
	}
	for _, f := range findings {
		for _, fix := range suppress.Fixes(ctx, doc.engine, doc.settings.Options, f) {
			offer(f, fix, false)
		}
	}
	return actions
}

// rewrites offers the text actions: encode, decode, slugify and the like.
func (s *server) rewrites(ctx context.Context, doc *document, selection source.Span, only wanted) (actions []protocol.CodeAction) {
	if s.client.blockCursor && utf8.RuneCountInString(selection.Of(doc.text)) == 1 {
		selection = source.At(selection.Start)
	}
	for _, rewrite := range inspect.Actions(ctx, doc.engine, doc.settings.Options, selection) {
		kind := kindRewrite + "." + protocol.CodeActionKind(rewrite.ID)
		action := protocol.CodeAction{Title: rewrite.Title, Kind: &kind}
		switch {
		case !only.includes(kind):
		case rewrite.ID == "id" && selection.Len() == 0 && !slices.Contains(only, kind): // it would be in every menu
		case rewrite.Disabled == "":
			action.Edit = s.workspaceEdit(doc, rewrite.Edits)
			actions = append(actions, action)
		case s.client.disabledActions:
			action.Disabled.Reason = rewrite.Disabled
			actions = append(actions, action)
		}
	}
	return actions
}

// workspaceEdit names the document's version where it can, so that the client refuses an edit that is out of date.
func (s *server) workspaceEdit(doc *document, edits []source.Edit) *protocol.WorkspaceEdit {
	changes := make([]protocol.TextEdit, len(edits))
	for i, edit := range edits {
		changes[i] = protocol.TextEdit{Range: doc.rangeOf(edit.Span), NewText: edit.Text}
	}
	if !s.client.versionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{doc.uri: changes}}
	}
	versioned := new(protocol.TextDocumentEdit)
	versioned.TextDocument.URI, versioned.TextDocument.Version = doc.uri, new(doc.version)
	for i := range changes {
		versioned.Edits = append(versioned.Edits, &changes[i])
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{versioned}}
}
