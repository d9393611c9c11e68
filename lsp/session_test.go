package lsp_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"go.lsp.dev/jsonrpc2"

	"urlls/analysis/source"
	"urlls/lsp/lsptest"
)

// binary is the program under test: the one that URLLS_BINARY names, or else a fresh build.
var binary = os.Getenv("URLLS_BINARY")

func TestMain(m *testing.M) {
	if binary == "" {
		dir, err := os.MkdirTemp("", "urlls")
		if err != nil {
			log.Fatal(err)
		}
		defer func() { _ = os.RemoveAll(dir) }()
		if out, err := exec.Command("go", "build", "-o", dir, "urlls/cmd/urlls").CombinedOutput(); err != nil {
			log.Fatalf("%v\n%s", err, out)
		}
		binary = filepath.Join(dir, "urlls")
	}
	m.Run()
}

// The tests read the wire through their own types, so that they do not share the server's assumptions.
type (
	object = lsptest.Object

	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	textRange struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}
	diagnostic struct {
		Range              textRange
		Severity           int
		Code, Source       string
		Message            string
		CodeDescription    struct{ Href string }
		RelatedInformation []struct{ Location struct{ Range textRange } }
	}
	published struct {
		URI         string
		Version     *int
		Diagnostics []diagnostic
	}
	textEdit struct {
		Range   textRange
		NewText string
	}
	codeAction struct {
		Title, Kind string
		IsPreferred bool
		Disabled    *struct{ Reason string }
		Data        any
		Edit        *struct {
			Changes         map[string][]textEdit
			DocumentChanges []struct {
				TextDocument published
				Edits        []textEdit
			}
		}
	}
)

// A session is a server, and a workspace folder for it.
type session struct {
	*lsptest.Client
	t       *testing.T
	process *exec.Cmd
	log     bytes.Buffer
	root    string
	server  struct {
		PositionEncoding   string
		DiagnosticProvider any
	}
}

// forEachEditor runs a test with the initialize parameters that each real editor sends.
func forEachEditor(t *testing.T, test func(t *testing.T, s *session)) {
	for _, editor := range []string{"nvim", "vscode", "helix"} {
		t.Run(editor, func(t *testing.T) {
			s := launch(t)
			s.initializeAs(editor)
			test(t, s)
		})
	}
}

// start gives a session with a client that has no optional ability.
func start(t *testing.T) *session {
	s := launch(t)
	s.initialize(object{"rootUri": fileURI(s.root), "capabilities": object{}})
	return s
}

func launch(t *testing.T) *session {
	s := &session{t: t, process: exec.Command(binary, "serve", "--stdio"), root: filepath.Join(t.TempDir(), "my project")}
	s.write(".git/HEAD", "")
	s.process.Dir, s.process.Stderr = t.TempDir(), &s.log
	var err error
	s.Client, err = lsptest.Start(s.process)
	s.must(err)
	t.Cleanup(func() {
		if s.process.ProcessState == nil {
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		}
		if t.Failed() || strings.Contains(s.log.String(), "panic") {
			t.Errorf("the server's log:\n%s", &s.log)
		}
	})
	return s
}

func (s *session) initializeAs(editor string) {
	recorded, err := os.ReadFile("testdata/initialize-" + editor + ".json")
	s.must(err)
	var params object
	s.must(json.Unmarshal(bytes.ReplaceAll(recorded, []byte("file:///workspace"), []byte(fileURI(s.root))), &params))
	s.initialize(params)
}

func (s *session) initialize(params object) {
	s.call("initialize", params, &struct{ Capabilities any }{&s.server})
	s.notify("initialized", object{})
}

func (s *session) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) notify(method string, params any) {
	s.t.Helper()
	s.must(s.Notify(method, params))
}

func (s *session) call(method string, params, result any) {
	s.t.Helper()
	var raw json.RawMessage
	s.must(s.Call(method, params, &raw))
	s.must(json.Unmarshal(raw, result))
}

func (s *session) next(method string, params any) {
	s.t.Helper()
	var raw json.RawMessage
	s.must(s.Next(method, &raw))
	s.must(json.Unmarshal(raw, params))
}

// nextPublished skips what is published for other documents.
func (s *session) nextPublished(uri string) published {
	s.t.Helper()
	for {
		var got published
		if s.next("textDocument/publishDiagnostics", &got); got.URI == uri {
			return got
		}
	}
}

// write saves a file below the workspace folder, and returns its URI.
func (s *session) write(name, text string) string {
	path := filepath.Join(s.root, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o755))
	// Whole or not at all, as the server may look at any moment.
	s.must(os.WriteFile(path+"~", []byte(text), 0o644))
	s.must(os.Rename(path+"~", path))
	return fileURI(path)
}

func fileURI(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// A buffer is the client's copy of an open document.
type buffer struct {
	*session
	uri, text string
	version   int
}

func (s *session) open(name, text string) *buffer { return s.openURI(s.write(name, text), "", text) }

func (s *session) openURI(uri, languageID, text string) *buffer {
	s.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "languageId": languageID, "version": 1, "text": text}})
	return &buffer{s, uri, text, 1}
}

func (b *buffer) close() { b.notify("textDocument/didClose", object{"textDocument": b.id()}) }

func (b *buffer) id() object { return object{"uri": b.uri} }

func (b *buffer) width(text string) int {
	switch b.server.PositionEncoding {
	case "utf-8":
		return len(text)
	case "utf-32":
		return len([]rune(text))
	}
	return len(utf16.Encode([]rune(text)))
}

func (b *buffer) position(offset int) position {
	before := b.text[:offset]
	return position{strings.Count(before, "\n"), b.width(before[strings.LastIndex(before, "\n")+1:])}
}

func (b *buffer) offset(at position) int {
	lines := strings.SplitAfter(b.text, "\n")
	for i := range lines[at.Line] + "." {
		if b.width(lines[at.Line][:i]) == at.Character {
			return len(strings.Join(lines[:at.Line], "")) + i
		}
	}
	b.t.Fatalf("%v is not a place in the text", at)
	return 0
}

func (b *buffer) span(r textRange) source.Span {
	return source.Span{Start: b.offset(r.Start), End: b.offset(r.End)}
}

// find gives the range of the first occurrence of part.
func (b *buffer) find(part string) textRange {
	start := strings.Index(b.text, part)
	return textRange{b.position(start), b.position(start + len(part))}
}

func (b *buffer) cursorAt(part string) textRange {
	return textRange{b.find(part).Start, b.find(part).Start}
}

func (b *buffer) change(changes ...object) {
	b.version++
	b.notify("textDocument/didChange", object{"textDocument": object{"uri": b.uri, "version": b.version}, "contentChanges": changes})
}

// edit changes the client's copy, and returns the change to send.
func (b *buffer) edit(edit source.Edit) object {
	change := object{"range": textRange{b.position(edit.Start), b.position(edit.End)}, "text": edit.Text}
	b.text = source.Apply(b.text, []source.Edit{edit})
	return change
}

// diagnostics are those of the current version: pulled, or else the next that are pushed.
func (b *buffer) diagnostics() []diagnostic {
	b.t.Helper()
	if b.server.DiagnosticProvider != nil {
		var report struct{ Items []diagnostic }
		b.call("textDocument/diagnostic", object{"textDocument": b.id()}, &report)
		return report.Items
	}
	for {
		if got := b.nextPublished(b.uri); got.Version != nil && *got.Version == b.version {
			return got.Diagnostics
		}
	}
}

func (b *buffer) wantRules(want ...string) {
	b.t.Helper()
	var got []string
	for _, d := range b.diagnostics() {
		got = append(got, d.Code)
	}
	equal(b.t, got, want)
}

func (b *buffer) hover(at position) (contents struct{ Kind, Value string }) {
	b.call("textDocument/hover", object{"textDocument": b.id(), "position": at}, &struct{ Contents any }{&contents})
	return contents
}

func (b *buffer) actions(at textRange, only ...string) (actions []codeAction) {
	b.call("textDocument/codeAction", object{"textDocument": b.id(), "range": at, "context": object{"diagnostics": []any{}, "only": only}}, &actions)
	return actions
}

func (b *buffer) action(at textRange, kind string) codeAction {
	b.t.Helper()
	actions := b.actions(at, kind)
	if len(actions) == 0 {
		b.t.Fatalf("no action of the kind %s", kind)
	}
	return actions[0]
}

// after is the text that an action would leave.
func (b *buffer) after(action codeAction) string {
	changes := action.Edit.Changes[b.uri]
	for _, versioned := range action.Edit.DocumentChanges {
		equal(b.t, versioned.TextDocument, published{URI: b.uri, Version: &b.version})
		changes = append(changes, versioned.Edits...)
	}
	var edits []source.Edit
	for _, change := range changes {
		edits = append(edits, source.Edit{Span: b.span(change.Range), Text: change.NewText})
	}
	return source.Apply(b.text, edits)
}

func (b *buffer) apply(action codeAction) {
	b.text = b.after(action)
	b.change(object{"text": b.text})
}

func titled(t *testing.T, actions []codeAction, part string) codeAction {
	t.Helper()
	i := slices.IndexFunc(actions, func(action codeAction) bool { return strings.Contains(action.Title, part) })
	if i < 0 {
		t.Fatalf("no title has %q: %+v", part, actions)
	}
	return actions[i]
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func wantCode(t *testing.T, err error, code jsonrpc2.Code) {
	t.Helper()
	if !errors.Is(err, jsonrpc2.NewError(code, "")) {
		t.Fatalf("error = %v, want code %d", err, code)
	}
}
