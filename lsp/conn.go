package lsp

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log"
	"runtime/debug"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// A conn is the link to the client. One goroutine reads messages and queues them, and one other takes
// them in order and does all else. So edits cannot overtake each other, and the server needs no locks.
//
// Reading ahead is what lets work be dropped: the reader cancels the context of a request that the client
// has withdrawn, and that of an edit once a newer edit to the same document has arrived.
type conn struct {
	out      io.Writer
	log      *log.Logger
	queue    chan *job // closed at the end of the input
	lastCall int64

	mu      sync.Mutex
	pending map[any]*job // by the key under which they can be cancelled
}

// A job is a message that waits for its turn.
type job struct {
	ctx     context.Context
	cancel  context.CancelFunc
	key     any                     // a request's id, an edited document's URI, or nil
	message jsonrpc2.RequestMessage // nil if it could not be read
	err     error                   // why not
}

// A handler serves one method. For a notification its result is dropped.
type handler func(ctx context.Context, params []byte) (any, error)

// queueLength is how far a client may run ahead before its writes block.
const queueLength = 1 << 14

func newConn(out, logs io.Writer) *conn {
	return &conn{out: out, log: log.New(logs, "urlls: ", 0), queue: make(chan *job, queueLength), pending: map[any]*job{}}
}

// read queues the client's messages until the input ends.
func (c *conn) read(in io.Reader) {
	defer close(c.queue)
	for reader := bufio.NewReaderSize(in, 64<<10); ; {
		message, err := readMessage(reader)
		if _, skipped := errors.AsType[*jsonrpc2.Error](err); skipped {
			c.enqueue(&job{err: err})
			continue
		} else if err != nil {
			return
		}
		// The server asks nothing whose answer it needs, so responses are passed over.
		switch message := message.(type) {
		case *jsonrpc2.Call:
			c.enqueue(&job{key: message.ID(), message: message})
		case *jsonrpc2.Notification:
			c.readNotification(message)
		}
	}
}

func (c *conn) readNotification(message *jsonrpc2.Notification) {
	var key any
	switch message.Method() {
	case protocol.MethodCancelRequest:
		c.cancel(cancelledID(message.Params()))
		return
	case protocol.MethodTextDocumentDidOpen, protocol.MethodTextDocumentDidChange, protocol.MethodTextDocumentDidClose:
		key = namedDocument(message.Params())
		c.cancel(key)
	}
	c.enqueue(&job{key: key, message: message})
}

// cancelledID is the id that a $/cancelRequest names, or the zero ID.
func cancelledID(params []byte) jsonrpc2.ID {
	var cancel protocol.CancelParams
	_ = protocol.Unmarshal(params, &cancel)
	switch id := cancel.ID.(type) {
	case protocol.Integer:
		return jsonrpc2.NewNumberID(int64(id))
	case protocol.String:
		return jsonrpc2.NewStringID(string(id))
	}
	return jsonrpc2.ID{}
}

func (c *conn) enqueue(j *job) {
	j.ctx, j.cancel = context.WithCancel(context.Background())
	if j.key != nil {
		c.mu.Lock()
		c.pending[j.key] = j
		c.mu.Unlock()
	}
	c.queue <- j
}

func (c *conn) cancel(key any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if j := c.pending[key]; j != nil {
		j.cancel()
	}
}

// retire leaves the job's context alive, as a model that was begun under it may be finished by a later job.
func (c *conn) retire(j *job) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pending[j.key] == j {
		delete(c.pending, j.key)
	}
}

// serve does a job with the handler that route gives for its method, and answers it if it is a request.
func (c *conn) serve(j *job, route func(method string) handler) {
	defer c.retire(j)
	switch message := j.message.(type) {
	case *jsonrpc2.Call:
		var result any
		err := c.guard(func() (err error) {
			if err = j.ctx.Err(); err == nil {
				result, err = route(message.Method())(j.ctx, message.Params())
			}
			return err
		})
		c.respond(message.ID(), result, err)
	case *jsonrpc2.Notification:
		err := c.guard(func() error {
			_, err := route(message.Method())(j.ctx, message.Params())
			return err
		})
		if err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, jsonrpc2.ErrMethodNotFound) {
			c.log.Printf("%s: %v", message.Method(), err)
		}
	default:
		c.log.Print(j.err)
		c.respond(jsonrpc2.ID{}, nil, j.err)
	}
}

// guard turns a panic in work into an error, so that one bad file does not end the session.
func (c *conn) guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.log.Printf("panic: %v\n%s", cause, debug.Stack())
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "internal error: %v", cause)
		}
	}()
	return work()
}

func (c *conn) respond(id jsonrpc2.ID, result any, err error) {
	switch {
	case errors.Is(err, context.Canceled):
		c.send(jsonrpc2.NewResponse(id, nil, protocol.ErrRequestCancelled))
	case err != nil:
		c.send(jsonrpc2.NewResponse(id, nil, err))
	default:
		body, err := protocol.Marshal(result)
		c.send(jsonrpc2.NewResponse(id, body, err))
	}
}

func (c *conn) notify(method string, params any) {
	body, err := protocol.Marshal(params)
	if err != nil {
		c.log.Printf("%s: %v", method, err)
		return
	}
	c.send(jsonrpc2.NewNotification(method, body))
}

// ask sends a request that has no parameters, and does not wait for the answer.
func (c *conn) ask(method string) {
	c.lastCall++
	c.send(jsonrpc2.NewCall(jsonrpc2.NewNumberID(c.lastCall), method, nil))
}

// send only logs a failure: a client that has gone also ends the input, which stops the server.
func (c *conn) send(message jsonrpc2.Message) {
	if err := writeMessage(c.out, message); err != nil {
		c.log.Print(err)
	}
}

// namedDocument is the URI in a notification about a document.
func namedDocument(params []byte) uri.URI {
	var named protocol.DidCloseTextDocumentParams
	_ = protocol.Unmarshal(params, &named) // the method's handler reports bad parameters
	return named.TextDocument.URI
}
