//go:build unix

package main

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"go.lsp.dev/uri"

	"urlls/lsp/lsptest"
)

type object = lsptest.Object

// session is a language server with one open file.
type session struct {
	*lsptest.Client
	incremental bool
	file        object
	lines       []string
	version     int
	findings    int
}

// The places in module's text: a name that is typed into, and a URL with a finding.
const (
	editLine, editColumn = 1, len("  const total = count")
	urlLine, urlColumn   = 6, len("  fetch(api + '/find/' + enc")
)

// A timing is a step of a session, done and waited for.
type timing struct {
	title string
	step  func(*session) error
	alone bool // the peer has nothing like it
}

var timings = []timing{
	{title: "Edit to diagnostics", step: (*session).edit},
	{title: "Hover", alone: true, step: func(s *session) error {
		return s.Call("textDocument/hover", object{"textDocument": s.file, "position": s.place(urlLine, urlColumn)}, nil)
	}},
	{title: "Code actions", alone: true, step: func(s *session) error {
		at := s.place(urlLine, urlColumn)
		params := object{"textDocument": s.file, "range": object{"start": at, "end": at}, "context": object{"diagnostics": []any{}}}
		return s.Call("textDocument/codeAction", params, nil)
	}},
}

func (b *bench) servers() error {
	printHeader("Language server", "urlls", "ast-grep", "Speed-up")
	for _, file := range []struct{ title, text string }{
		{fmt.Sprint(smallLines, " lines"), module(smallLines, false)},
		{fmt.Sprint(largeLines, " lines"), module(largeLines, false)},
		{fmt.Sprint(largeLines, " lines, half-typed"), halfTyped(module(largeLines, false))},
		{fmt.Sprint(largeLines, " lines, a URL in every function"), module(largeLines, true)},
	} {
		ours, err := b.timeServer(file.text, b.urlls, "serve")
		if err != nil {
			return err
		}
		peer, err := b.timeServer(file.text, "ast-grep", "lsp")
		if err != nil {
			return err
		}
		for i, timing := range append(timings, timing{title: "Start to first diagnostics"}) {
			cells := []string{timing.title + ", " + file.title, milliseconds(median(ours[i])), "", ""}
			if !timing.alone {
				cells[2], cells[3] = milliseconds(median(peer[i])), speedup(median(ours[i]), median(peer[i]))
			}
			printRow(cells...)
		}
	}
	return nil
}

// timeServer gives the samples for each of timings, and then those for starting.
func (b *bench) timeServer(text string, command ...string) ([][]time.Duration, error) {
	samples := make([][]time.Duration, len(timings)+1)
	for range b.runs {
		start := time.Now()
		s, err := b.open(text, command)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", command[0], err)
		}
		samples[len(timings)] = append(samples[len(timings)], time.Since(start))
		if err := errors.Join(s.time(samples, command[0] == b.urlls), s.Close()); err != nil {
			return nil, fmt.Errorf("%s: %w", command[0], err)
		}
	}
	return samples, nil
}

func (s *session) time(samples [][]time.Duration, ours bool) error {
	for range quickRuns / 3 {
		for i, timing := range timings {
			if timing.alone && !ours {
				continue
			}
			start := time.Now()
			if err := timing.step(s); err != nil {
				return err
			}
			samples[i] = append(samples[i], time.Since(start))
		}
	}
	return nil
}

func (b *bench) open(text string, command []string) (*session, error) {
	server := exec.Command(command[0], command[1:]...)
	server.Dir = b.project()
	client, err := lsptest.Start(server)
	if err != nil {
		return nil, err
	}
	s := &session{Client: client, file: object{"uri": uri.File(filepath.Join(server.Dir, "a.js"))}, lines: strings.Split(text, "\n"), version: 1}
	s.findings, s.incremental = len(s.lines)/100, command[0] == b.urlls // ast-grep takes only whole texts
	document := object{"uri": s.file["uri"], "languageId": "javascript", "version": s.version, "text": text}
	return s, errors.Join(
		s.Call("initialize", object{"rootUri": uri.File(server.Dir), "capabilities": object{}}, nil),
		s.Notify("initialized", object{}),
		s.Notify("textDocument/didOpen", object{"textDocument": document}),
		s.awaitDiagnostics(),
	)
}

// middle is the first line of the hundred that lie in the middle of the file.
func (s *session) middle() int { return len(s.lines) / 200 * 100 }

func (s *session) place(line, column int) object {
	return object{"line": s.middle() + line, "character": column}
}

func (s *session) edit() error {
	line := &s.lines[s.middle()+editLine]
	*line = (*line)[:editColumn] + "x" + (*line)[editColumn:]
	s.version++
	at := s.place(editLine, editColumn)
	change := object{"range": object{"start": at, "end": at}, "text": "x"}
	if !s.incremental {
		change = object{"text": strings.Join(s.lines, "\n")}
	}
	params := object{"textDocument": object{"uri": s.file["uri"], "version": s.version}, "contentChanges": []object{change}}
	return errors.Join(s.Notify("textDocument/didChange", params), s.awaitDiagnostics())
}

func (s *session) awaitDiagnostics() error {
	var published struct {
		Version     int        `json:"version"`
		Diagnostics []struct{} `json:"diagnostics"`
	}
	for published.Version != s.version {
		if err := s.Next("textDocument/publishDiagnostics", &published); err != nil {
			return err
		}
	}
	if len(published.Diagnostics) != s.findings {
		return fmt.Errorf("%d diagnostics, not %d", len(published.Diagnostics), s.findings)
	}
	return nil
}
