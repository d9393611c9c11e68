// Package lsp serves the Language Server Protocol. It keeps the client's documents, and turns the engine's
// byte offsets into the protocol's positions; each feature is one thin file over the analysis packages.
package lsp

import (
	"context"
	"errors"
	"io"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/config"
	"urlls/analysis/finding"
)

// ErrNoShutdown says that the client sent "exit" without "shutdown", for which the protocol wants status 1.
var ErrNoShutdown = errors.New("exit without shutdown")

// serverName is also the source of diagnostics, the section of the editor's settings and the scheme of rule pages.
const serverName = "urlls"

// A server is one session. Only the goroutine in Serve touches it.
type server struct {
	*conn
	version  string
	handlers map[string]handler
	phase    phase
	exited   bool

	client      client
	preferences preferences
	documents   map[uri.URI]*document
	projects    projects
	faults      map[string]*config.Error // in settings files, by path
}

type phase int

const (
	starting phase = iota
	running
	shutDown
)

// Serve speaks the protocol until the client says "exit" or its input ends. Only messages are written to out.
func Serve(in io.Reader, out, logs io.Writer, version string) error {
	s := &server{
		conn:        newConn(out, logs),
		version:     version,
		preferences: preferences{inlayHints: true, minSeverity: finding.Hint},
		documents:   map[uri.URI]*document{},
		projects:    projects{byDir: map[string]*project{}},
		faults:      map[string]*config.Error{},
	}
	s.handlers = s.methods()
	go s.read(in)

	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for !s.exited {
		select {
		case next, open := <-s.queue:
			if !open {
				return nil
			}
			s.serve(next, s.route)
		case <-poll.C:
			s.poll()
		}
	}
	if s.phase != shutDown {
		return ErrNoShutdown
	}
	return nil
}

func (s *server) methods() map[string]handler {
	return map[string]handler{
		protocol.MethodInitialize:  request(s.initialize),
		protocol.MethodInitialized: signal(s.reconfigure),
		protocol.MethodShutdown:    signal(func() { s.phase = shutDown }),
		protocol.MethodExit:        signal(func() { s.exited = true }),

		protocol.MethodTextDocumentDidOpen:   notification(s.didOpen),
		protocol.MethodTextDocumentDidChange: notification(s.didChange),
		protocol.MethodTextDocumentDidClose:  notification(s.didClose),
		protocol.MethodTextDocumentDidSave:   signal(s.reloadIfStale),

		protocol.MethodWorkspaceDidChangeWatchedFiles:     signal(s.reloadIfStale),
		protocol.MethodWorkspaceDidChangeWorkspaceFolders: notification(s.didChangeWorkspaceFolders),
		protocol.MethodWorkspaceDidChangeConfiguration:    notification(s.didChangeConfiguration),

		protocol.MethodTextDocumentDiagnostic:       request(s.pullDiagnostics),
		protocol.MethodTextDocumentHover:            request(s.hover),
		protocol.MethodTextDocumentCodeAction:       request(s.codeAction),
		protocol.MethodCodeActionResolve:            request(s.resolveCodeAction),
		protocol.MethodTextDocumentInlayHint:        request(s.inlayHints),
		protocol.MethodTextDocumentDocumentLink:     request(s.documentLinks),
		protocol.MethodWorkspaceTextDocumentContent: request(rulePage),
		methodInspect: request(s.inspect),
	}
}

// route picks the handler for a method, given how far the session has come.
func (s *server) route(method string) handler {
	handle, known := s.handlers[method]
	switch {
	case method == protocol.MethodExit:
		return handle
	case s.phase == starting && method != protocol.MethodInitialize:
		return refuse(jsonrpc2.ServerNotInitialized, "the server has not been initialized")
	case s.phase == running && method == protocol.MethodInitialize:
		return refuse(jsonrpc2.InvalidRequest, "the server is initialized already")
	case s.phase == shutDown:
		return refuse(jsonrpc2.InvalidRequest, "the server has been shut down")
	case !known:
		return refuse(jsonrpc2.MethodNotFound, "unknown method "+method)
	}
	return handle
}

// request makes a handler of a function that takes decoded parameters.
func request[P, R any](handle func(context.Context, *P) (R, error)) handler {
	return func(ctx context.Context, raw []byte) (any, error) {
		var params P
		if err := protocol.Unmarshal(raw, &params); err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
		}
		return handle(ctx, &params)
	}
}

// notification is request for a function with no result.
func notification[P any](handle func(context.Context, *P) error) handler {
	return request(func(ctx context.Context, params *P) (any, error) { return nil, handle(ctx, params) })
}

// signal makes a handler of a function that needs no parameters.
func signal(handle func()) handler {
	return func(context.Context, []byte) (any, error) {
		handle()
		return nil, nil
	}
}

func refuse(code jsonrpc2.Code, why string) handler {
	return func(context.Context, []byte) (any, error) { return nil, jsonrpc2.NewError(code, why) }
}
