package output

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"urlls/core/report"
)

// writer leaves errors to the final Flush, which reports the first.
type writer struct {
	report.Style
	out *bufio.Writer
}

func (w *writer) printf(format string, args ...any) { _, _ = fmt.Fprintf(w.out, format, args...) }

// ANSI graphic renditions.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	blue   = "1;34"
	cyan   = "1;36"
)

// value writes v as JSON on one line. What Inert would spell out is escaped, so it decodes unchanged.
func (w *writer) value(v any) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err) // every value here is made of strings, numbers and lists
	}
	text, done := strings.TrimSuffix(buffer.String(), "\n"), 0
	for i, r := range text {
		if report.IsHidden(r) || r == '[' && opensLogCommand(text[:i]) {
			w.printf("%s", text[done:i])
			for _, unit := range utf16.AppendRune(nil, r) {
				w.printf(`\u%04x`, unit)
			}
			done = i + utf8.RuneLen(r)
		}
	}
	w.printf("%s", text[done:])
}

// array writes a JSON array with a line for each value that fill adds, so that none is held in memory.
func (w *writer) array(fill func(add func(any))) {
	w.printf("[")
	separator, closer := "\n  ", "]"
	fill(func(v any) {
		w.printf("%s", separator)
		w.value(v)
		separator, closer = ",\n  ", "\n]"
	})
	w.printf("%s", closer)
}
