package lsp

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

func TestPanicFailsOneRequest(t *testing.T) {
	var in, out, logs strings.Builder
	for _, body := range []string{`"id":1,"method":"panic"`, `"method":"panic"`, `"id":2,"method":"fine"`} {
		body = `{"jsonrpc":"2.0",` + body + `}`
		fmt.Fprintf(&in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	c := newConn(&out, &logs)
	c.read(strings.NewReader(in.String()))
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

	for _, want := range []string{`"code":-32603`, "a fault", `"result":"answer"`} {
		if strings.Count(out.String(), want) != 1 {
			t.Errorf("want %s once in: %s", want, &out)
		}
	}
	if !strings.Contains(logs.String(), "conn_test.go") {
		t.Errorf("the log has no stack: %s", &logs)
	}
}
