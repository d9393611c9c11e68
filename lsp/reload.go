package lsp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/config"
	"urlls/analysis/lint"
)

// pollInterval is how often the settings files are looked at. A few calls to stat serve every client,
// and also see what a client's watcher cannot: files above the workspace, and a baseline of any name.
const pollInterval = time.Second

func (s *server) poll() {
	if s.phase == running {
		_ = s.guard(func() error { // guard has logged it
			s.reloadIfStale()
			return nil
		})
	}
}

func (s *server) reloadIfStale() {
	if s.projects.reload() {
		s.reconfigure()
	}
}

func (s *server) didChangeWorkspaceFolders(_ context.Context, params *protocol.DidChangeWorkspaceFoldersParams) error {
	s.projects.changeFolders(params.Event.Added, params.Event.Removed)
	s.reconfigure()
	return nil
}

// reconfigure looks up all settings again, and brings what the client shows into line with them.
func (s *server) reconfigure() {
	faults := map[string]*config.Error{}
	lookUp := func(path string) *lint.Settings {
		settings, err := s.projects.settings(path)
		if fault, ok := errors.AsType[*config.Error](err); ok {
			faults[fault.Path] = fault
		}
		return settings
	}
	for _, folder := range s.projects.folders {
		lookUp(filepath.Join(folder, config.FileName))
	}
	for _, doc := range s.documents {
		doc.configure(lookUp(doc.path))
	}

	for path := range s.faults {
		if faults[path] == nil {
			s.setFault(path, nil)
		}
	}
	for path, fault := range faults {
		s.setFault(path, fault)
	}
	s.refreshClient()
}

// settingsFor looks up the settings of a newly opened file, and reports a fault that is news.
func (s *server) settingsFor(path string) *lint.Settings {
	settings, err := s.projects.settings(path)
	if fault, ok := errors.AsType[*config.Error](err); ok {
		s.setFault(fault.Path, fault)
	}
	return settings
}

// setFault records what is wrong with a settings file, or with nil that nothing is.
func (s *server) setFault(path string, fault *config.Error) {
	if value(s.faults[path]) == value(fault) {
		return
	}
	if fault == nil {
		delete(s.faults, path)
	} else {
		s.faults[path] = fault
	}
	if s.documents[uri.File(path)] == nil {
		s.publishFault(path, fault)
		if fault != nil {
			// Terminal editors show nothing of a file that is not open.
			s.warn(fmt.Sprintf("%v. urlls keeps the last good settings.", fault))
		}
	}
}

// publishFault marks a settings file that is not open. No client pulls for such a file, so all get a push.
func (s *server) publishFault(path string, fault *config.Error) {
	var diagnostics []protocol.Diagnostic
	if fault != nil {
		text, _ := os.ReadFile(path) // an unreadable file is marked at its start
		diagnostics = append(diagnostics, faultDiagnostic(fault, newMapper(string(text), s.client.encoding)))
	}
	s.publish(uri.File(path), diagnostics)
}

func (s *server) refreshClient() {
	if len(s.documents) == 0 {
		return
	}
	if s.client.refreshInlayHints {
		s.ask(protocol.MethodWorkspaceInlayHintRefresh)
	}
	if s.client.pullsDiagnostics && s.client.refreshDiagnostics {
		s.ask(protocol.MethodWorkspaceDiagnosticRefresh)
	}
	for _, doc := range s.documents {
		if err := s.pushDiagnostics(context.Background(), doc); err != nil {
			s.log.Printf("%s: %v", doc.uri, err)
		}
	}
}
