package lsp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"go.lsp.dev/jsonrpc2"
)

// maxMessageBytes leaves room for the largest file that the engine takes, escaped as JSON.
const maxMessageBytes = 64 << 20

// readMessage returns the next message from the client. An error of type *jsonrpc2.Error stands for one
// message that was passed over; any other means that the input has ended.
//
// The framer in jsonrpc2 would give up at the first bad message, and allocate whatever size one claims.
func readMessage(in *bufio.Reader) (jsonrpc2.Message, error) {
	size, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	if size > maxMessageBytes {
		if _, err := in.Discard(size); err != nil {
			return nil, err
		}
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidRequest,
			"a message of %d bytes is over the limit of %d MiB", size, maxMessageBytes>>20)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(in, body); err != nil {
		return nil, err
	}
	message, err := jsonrpc2.DecodeMessage(body)
	if _, coded := errors.AsType[*jsonrpc2.Error](err); err != nil && !coded {
		err = jsonrpc2.NewError(jsonrpc2.ParseError, err.Error())
	}
	return message, err
}

// readHeader reads up to the blank line after a Content-Length, and returns that length. The field need
// not begin its line, so reading picks up again after a body that had no header or too short a length.
func readHeader(in *bufio.Reader) (int, error) {
	const field = "content-length:"
	size := -1
	for {
		raw, err := in.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return 0, err
		}
		line := strings.ToLower(strings.TrimSpace(string(raw)))
		if line == "" && size >= 0 {
			return size, nil
		}
		if at := strings.LastIndex(line, field); at >= 0 {
			if size, err = strconv.Atoi(strings.TrimSpace(line[at+len(field):])); err != nil || size < 0 {
				return 0, jsonrpc2.NewError(jsonrpc2.ParseError, "Content-Length is not a number of bytes")
			}
		}
	}
}

// writeMessage sends one message in a single write.
func writeMessage(out io.Writer, message jsonrpc2.Message) error {
	body := jsonrpc2.AppendMessage(nil, message)
	_, err := fmt.Fprintf(out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	return err
}
