// Package lsptest drives a language server's process, for tests and benchmarks.
package lsptest

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// patience is how long a message may take on a machine that is busy with other things.
const patience = 2 * time.Minute

// Object is a JSON object.
type Object = map[string]any

// Client is one end of a session. Parameters and results are coded by protocol.Marshal and Unmarshal.
// It is not safe for concurrent use.
type Client struct {
	// Input is the server's standard input, for bytes that are not a well-formed message.
	Input io.WriteCloser

	process  *exec.Cmd
	stream   jsonrpc2.Stream
	incoming chan jsonrpc2.Message // closed when the server's output ends
	readErr  error                 // why it did; read only after that
	unread   []jsonrpc2.Message    // those that came while another was awaited
	lastID   int64
}

// Start runs a server. Its requests are all answered with null.
func Start(server *exec.Cmd) (*Client, error) {
	in, err := server.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	pipes := struct {
		io.Reader
		io.WriteCloser
	}{out, in}
	c := &Client{Input: in, process: server, stream: jsonrpc2.NewHeaderStream(pipes), incoming: make(chan jsonrpc2.Message, 1<<16)}
	go c.read()
	return c, nil
}

func (c *Client) read() {
	defer close(c.incoming)
	for {
		message, _, err := c.stream.Read(context.Background())
		if err != nil {
			c.readErr = err
			return
		}
		if call, ok := message.(*jsonrpc2.Call); ok {
			go func() { _ = c.write(jsonrpc2.NewResponse(call.ID(), jsonrpc2.RawMessage("null"), nil)) }()
		}
		if request, ok := message.(jsonrpc2.RequestMessage); ok { // it borrows the stream's buffer
			message = jsonrpc2.NewNotification(strings.Clone(request.Method()), bytes.Clone(request.Params()))
		}
		c.incoming <- message
	}
}

func (c *Client) write(message jsonrpc2.Message) error {
	_, err := c.stream.Write(context.Background(), message)
	return err
}

// Notify sends a notification.
func (c *Client) Notify(method string, params any) error {
	body, err := marshal(params)
	if err != nil {
		return err
	}
	return c.write(jsonrpc2.NewNotification(method, body))
}

// Send sends a request without waiting for the answer.
func (c *Client) Send(method string, params any) (jsonrpc2.ID, error) {
	c.lastID++
	id := jsonrpc2.NewNumberID(c.lastID)
	body, err := marshal(params)
	if err != nil {
		return id, err
	}
	return id, c.write(jsonrpc2.NewCall(id, method, body))
}

// Await waits for the answer to a request. An error from the server is a *jsonrpc2.Error. result may be nil.
func (c *Client) Await(id jsonrpc2.ID, result any) error {
	message, err := c.take(func(message jsonrpc2.Message) bool {
		response, ok := message.(*jsonrpc2.Response)
		return ok && response.ID() == id
	})
	if err != nil {
		return fmt.Errorf("waiting for the answer to request %v: %w", id, err)
	}
	response := message.(*jsonrpc2.Response)
	if response.Err() != nil {
		return response.Err()
	}
	return unmarshal(response.Result(), result)
}

// Call is Send and Await.
func (c *Client) Call(method string, params, result any) error {
	id, err := c.Send(method, params)
	if err != nil {
		return err
	}
	return c.Await(id, result)
}

// Next waits for the server's next notification or request of one method. params may be nil.
func (c *Client) Next(method string, params any) error {
	message, err := c.take(hasMethod(method))
	if err != nil {
		return fmt.Errorf("waiting for %s: %w", method, err)
	}
	return unmarshal(message.(*jsonrpc2.Notification).Params(), params)
}

// Discard drops the messages of one method that came before the last one awaited, and counts them.
func (c *Client) Discard(method string) int {
	before := len(c.unread)
	c.unread = slices.DeleteFunc(c.unread, hasMethod(method))
	return before - len(c.unread)
}

// Wait waits for the server to end. Anything on its standard output that was not a message is an error.
func (c *Client) Wait() error {
	_, err := c.take(func(jsonrpc2.Message) bool { return false })
	if err != io.EOF {
		_ = c.process.Process.Kill()
		_ = c.process.Wait()
		return fmt.Errorf("waiting for the server to end: %w", err)
	}
	return c.process.Wait()
}

// Close ends the server's input, and waits for it to end.
func (c *Client) Close() error {
	_ = c.Input.Close() // it may be closed already
	return c.Wait()
}

func (c *Client) take(wanted func(jsonrpc2.Message) bool) (jsonrpc2.Message, error) {
	if i := slices.IndexFunc(c.unread, wanted); i >= 0 {
		message := c.unread[i]
		c.unread = slices.Delete(c.unread, i, i+1)
		return message, nil
	}
	for timeout := time.After(patience); ; {
		select {
		case message, open := <-c.incoming:
			if !open {
				return nil, c.readErr
			}
			if wanted(message) {
				return message, nil
			}
			c.unread = append(c.unread, message)
		case <-timeout:
			return nil, context.DeadlineExceeded
		}
	}
}

func hasMethod(method string) func(jsonrpc2.Message) bool {
	return func(message jsonrpc2.Message) bool {
		notification, ok := message.(*jsonrpc2.Notification)
		return ok && notification.Method() == method
	}
}

func marshal(params any) ([]byte, error) {
	if params == nil {
		return nil, nil
	}
	return protocol.Marshal(params)
}

func unmarshal(body []byte, into any) error {
	if into == nil {
		return nil
	}
	return protocol.Unmarshal(body, into)
}
