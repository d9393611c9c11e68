package lsp

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
)

// script frames messages, each given without its braces.
func script(messages ...string) io.Reader {
	var framed strings.Builder
	for _, message := range messages {
		body := `{"jsonrpc":"2.0",` + message + `}`
		fmt.Fprintf(&framed, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	return strings.NewReader(framed.String())
}

// A hastyClient takes no output until all of its input has been read, as if the server had been busy.
type hastyClient struct {
	input  io.Reader
	ended  chan struct{}
	output strings.Builder
}

func (c *hastyClient) Read(p []byte) (int, error) {
	n, err := c.input.Read(p)
	if err != nil {
		close(c.ended)
	}
	return n, err
}

func (c *hastyClient) Write(p []byte) (int, error) {
	<-c.ended
	return c.output.Write(p)
}

// outrun gives the server's output for messages that follow the opening of a document.
func outrun(t *testing.T, messages ...string) string {
	opening := []string{
		`"id":0,"method":"initialize","params":{"capabilities":{}}`,
		`"method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:a.js","version":1,"text":"fetch('/?q=' + encodeURI(t))"}}`,
	}
	client := &hastyClient{input: script(append(opening, messages...)...), ended: make(chan struct{})}
	if err := Serve(client, client, t.Output(), "test"); err != nil {
		t.Fatal(err)
	}
	return client.output.String()
}

func wantOnce(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Count(output, part) != 1 {
			t.Errorf("want %s once in: %s", part, output)
		}
	}
}

func TestOnlyTheNewestEditIsChecked(t *testing.T) {
	var edits []string
	for version := 2; version <= 101; version++ {
		edits = append(edits, fmt.Sprintf(`"method":"textDocument/didChange","params":{"textDocument":{"uri":"untitled:a.js","version":%d},
			"contentChanges":[{"range":{"start":{"line":0,"character":0},"end":{"line":0,"character":0}},"text":"\n"}]}`, version))
	}
	wantOnce(t, outrun(t, edits...), "publishDiagnostics", `"version":101`, `"start":{"line":100,`)
}

func TestCancellation(t *testing.T) {
	const hover = `,"method":"textDocument/hover","params":{"textDocument":{"uri":"untitled:a.js"},"position":{"line":0,"character":18}}`
	cancel := func(id string) string { return `"method":"$/cancelRequest","params":{"id":` + id + `}` }
	output := outrun(t, `"id":1`+hover, `"id":"two"`+hover, `"id":3`+hover, cancel("1"), cancel(`"two"`), cancel(`"3"`), cancel("null"))
	wantOnce(t, output, `"id":1,"error":{"code":-32800`, `"id":"two","error":{"code":-32800`, `"id":3,"result":{"contents"`)
}

func TestPanicFailsOneRequest(t *testing.T) {
	var output, logs strings.Builder
	c := newConn(&output, &logs)
	c.read(script(`"id":1,"method":"panic"`, `"method":"panic"`, `"id":2,"method":"fine"`))
	for next := range c.queue {
		c.serve(next, func(method string) handler {
			return func(context.Context, []byte) (any, error) {
				if method == "panic" {
					panic("a fault")
				}
				return "answer", nil
			}
		})
	}
	wantOnce(t, output.String(), `"id":1,"error":{"code":-32603`, "a fault", `"result":"answer"`)
	if !strings.Contains(logs.String(), "conn_test.go") {
		t.Errorf("the log has no stack: %s", &logs)
	}
}
