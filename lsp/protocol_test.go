package lsp_test

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"go.lsp.dev/jsonrpc2"

	"urlls/analysis/files"
	"urlls/analysis/source"
)

var typingRounds = flag.Int("rounds", 3, "how many times TestTyping makes ten edits to each file")

// serverText reads a plain text back from the server, by having all of it percent-encoded.
func (b *buffer) serverText() string {
	action := b.action(textRange{End: position{Line: 1 << 30}}, "refactor.rewrite.urlls.encode-strict")
	text, err := url.PathUnescape(b.after(action))
	b.must(err)
	return text
}

// randomEdit picks an edit that keeps the text near the given size, and splits no character or CRLF.
func (b *buffer) randomEdit(random *rand.Rand, size int, pieces []string) source.Edit {
	boundary := func(offset int) int {
		for offset < len(b.text) && (!utf8.RuneStart(b.text[offset]) || strings.HasSuffix(b.text[:offset], "\r")) {
			offset++
		}
		return min(offset, len(b.text))
	}
	start := boundary(random.IntN(len(b.text) + 1))
	end := boundary(start + random.IntN(3))
	if len(b.text) > size {
		end = boundary(start + 60)
	}
	return source.Edit{Span: source.Span{Start: start, End: end}, Text: pieces[random.IntN(len(pieces))]}
}

var codePieces = []string{"fetch(`/find?q=${encodeURI(t)}`);\n", "f('https://aotu.io/a b');\n", "\n", "\n", " ", "'", "x", "😀", ""}

func TestThousandsOfEditsStayInOrder(t *testing.T) {
	pieces := []string{"", "a", "bc ", "\n", "\r\n", "凹", "😀", "é", strings.Repeat("凸x", 12)}
	forEachEditor(t, func(t *testing.T, s *session) {
		random := rand.New(rand.NewPCG(1, 2))
		b := s.open("a.txt", "")
		for range 3000 {
			b.change(b.edit(b.randomEdit(random, 2000, pieces)), b.edit(b.randomEdit(random, 2000, pieces)))
		}
		equal(t, b.serverText(), b.text)
	})
}

// TestTyping mangles a file of each language while it sends, and withdraws, the requests that an editor does.
// Once the edits are undone, the findings must be those of the start.
func TestTyping(t *testing.T) {
	samples, err := filepath.Glob("../analysis/testdata/quiet/*.*")
	equal(t, err == nil && len(samples) > 0, true)
	for seed, sample := range samples {
		t.Run(filepath.Base(sample), func(t *testing.T) {
			s, random := start(t), rand.New(rand.NewPCG(uint64(seed), 0))
			text, err := os.ReadFile(sample)
			s.must(err)
			original := strings.NewReplacer(".com/", ".com/%zz/", ".org/", ".org/%zz/").Replace(string(text))
			b := s.open(filepath.Base(sample), original)
			want := b.diagnostics()
			equal(t, len(want) > 0, true)
			for range *typingRounds {
				b.mangle(random, 10)
				equal(t, b.text, original)
				equal(t, b.diagnostics(), want)
			}
		})
	}
}

// mangle makes some edits, and then undoes them.
func (b *buffer) mangle(random *rand.Rand, edits int) {
	if edits == 0 {
		return
	}
	edit := b.randomEdit(random, len(b.text), codePieces)
	undo := source.Edit{Span: source.Span{Start: edit.Start, End: edit.Start + len(edit.Text)}, Text: edit.Of(b.text)}
	b.change(b.edit(edit))
	b.askAtRandom(random)
	b.mangle(random, edits-1)
	b.change(b.edit(undo))
}

func (b *buffer) askAtRandom(random *rand.Rand) {
	methods := []string{"hover", "codeAction", "inlayHint", "documentLink"}
	line := random.IntN(strings.Count(b.text, "\n") + 1)
	at := textRange{position{line, random.IntN(80)}, position{line + random.IntN(2), random.IntN(80)}}
	params := object{"textDocument": b.id(), "position": at.Start, "range": at}
	id, err := b.Send("textDocument/"+methods[random.IntN(len(methods))], params)
	b.must(err)
	if random.IntN(2) == 0 {
		b.send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"$/cancelRequest","params":{"id":%v}}`, id))
	} else {
		b.must(b.Await(id, nil))
	}
}

func (s *session) sendRaw(bytes string) {
	_, err := io.WriteString(s.Input, bytes)
	s.must(err)
}

func (s *session) send(body string) {
	s.sendRaw(fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body))
}

func TestMalformedMessagesAreAnswered(t *testing.T) {
	s := start(t)
	for _, body := range []string{"", "{", "not JSON", "[]", "42", `{"jsonrpc":"2.0"}`, `{"jsonrpc":"2.0","id":{},"method":1}`, "\xff\x00"} {
		s.send(body)
		if err := s.Await(jsonrpc2.ID{}, nil); !strings.Contains(fmt.Sprintf("%T", err), "jsonrpc2.Error") {
			t.Fatalf("%q: %v", body, err)
		}
	}
	for _, header := range []string{"Content-Length: many\r\n\r\n{}", "Content-Length: -1\r\n\r\n", "Content-Length: 1\r\n\r\n{and more}"} {
		s.sendRaw(header)
		wantCode(t, s.Await(jsonrpc2.ID{}, nil), jsonrpc2.ParseError)
	}
	s.sendRaw("Content-Type: text/plain\r\n\r\nstray text\n")

	s.send(strings.Repeat(" ", 64<<20+1))
	contains(t, s.Await(jsonrpc2.ID{}, nil).Error(), "64 MiB")

	for _, params := range []any{nil, []int{1}, object{"textDocument": 1}, object{"position": position{Line: -1}}} {
		wantCode(t, s.Call("textDocument/hover", params, nil), jsonrpc2.InvalidParams)
		s.notify("textDocument/didChange", params)
	}
	s.open("a.js", faulty).wantMarked()
}

func TestPositionsOutOfRange(t *testing.T) {
	b := start(t).open("a.txt", "one\ntwo\n")
	b.change(
		object{"range": textRange{position{0, 99}, position{0, 99}}, "text": "!"},
		object{"range": textRange{position{99, 0}, position{1 << 40, 5}}, "text": "end"},
		object{"range": textRange{position{1, 2}, position{1, 1}}, "text": "W"},
		object{"range": textRange{position{-1, -1}, position{0, 1}}, "text": "O"},
	)
	b.text = "One!\ntWo\nend"
	equal(t, b.serverText(), b.text)
	equal(t, b.hover(position{99, 99}).Value, "")

	b.close()
	equal(t, b.hover(position{}).Value, "")
	equal(t, len(b.actions(textRange{})), 0)
}

func TestFilePastALimitIsNamed(t *testing.T) {
	b := start(t).open("huge.js", faulty+strings.Repeat("f();\n", files.MaxSize/5))
	diagnostics := b.diagnostics()
	equal(t, len(diagnostics), 1)
	contains(t, diagnostics[0].Message, "huge.js", "limit")

	b.change(b.edit(source.Edit{Span: source.Span{Start: len(faulty), End: len(b.text)}}))
	b.wantMarked()
}

func TestLifecycle(t *testing.T) {
	s := launch(t)
	wantCode(t, s.Call("textDocument/hover", object{}, nil), jsonrpc2.ServerNotInitialized)
	s.open("early.js", faulty)
	s.initializeAs("helix")
	wantCode(t, s.Call("initialize", object{}, nil), jsonrpc2.InvalidRequest)
	s.must(s.Call("shutdown", nil, nil))
	wantCode(t, s.Call("textDocument/hover", object{}, nil), jsonrpc2.InvalidRequest)
	s.notify("exit", nil)
	s.must(s.Wait())
	equal(t, s.Discard("textDocument/publishDiagnostics"), 0)
}

func TestExitWithoutShutdownFails(t *testing.T) {
	s := start(t)
	s.notify("exit", nil)
	equal(t, fmt.Sprint(s.Wait()), "exit status 1")
}

func TestWorkIsFinishedAtTheEndOfInput(t *testing.T) {
	s := start(t)
	b := s.open("a.js", faulty)
	id, err := s.Send("textDocument/hover", object{"textDocument": b.id(), "position": position{}})
	s.must(err)
	s.sendRaw("Content-Length: 100\r\n\r\n{")
	s.must(s.Close())
	b.wantRules("wrong-encoder")
	s.must(s.Await(id, nil))
}
