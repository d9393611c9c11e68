package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"urlls/core/percent"
)

// writer leaves errors to the final Flush, which reports the first.
type writer struct {
	out   *bufio.Writer
	color bool
}

func (w *writer) printf(format string, args ...any) { _, _ = fmt.Fprintf(w.out, format, args...) }

// The parameters of terminal styles.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	blue   = "1;34"
	cyan   = "1;36"
)

func (w *writer) styled(style, text string) string {
	if !w.color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// isHidden reports whether a character could steer a terminal, reorder a line or go unseen.
func isHidden(r rune) bool { return r != ' ' && r != utf8.RuneError && !percent.IsVisible(r) }

// Inert makes text from a checked file safe to print. It spells out control and invisible characters,
// and breaks the markers that CI runners obey anywhere in a line of a log.
func Inert(text string) string {
	var safe strings.Builder
	for i, r := range text {
		switch {
		case r == '\t':
			safe.WriteString("    ")
		case isHidden(r):
			fmt.Fprintf(&safe, "<%U>", r)
		case r == '[' && opensLogCommand(text[:i]):
			safe.WriteString(`\[`)
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// opensLogCommand reports whether a "[" after text makes a command for GitHub, Azure Pipelines or TeamCity.
func opensLogCommand(text string) bool {
	return strings.HasSuffix(text, "##") || strings.HasSuffix(text, "##vso") || strings.HasSuffix(text, "##teamcity")
}

// inertPath is Inert for a path that starts a line, where "::" would open a workflow command.
func inertPath(path string) string {
	if strings.HasPrefix(strings.TrimSpace(path), "::") {
		path = "./" + path
	}
	return Inert(path)
}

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
		if isHidden(r) || r == '[' && opensLogCommand(text[:i]) {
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
