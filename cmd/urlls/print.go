package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"urlls/core/report"
)

// defaultColumns is the width of output that goes to no terminal.
const defaultColumns = 120

// printResult writes exact bytes to a pipe, and spells out controls for a terminal.
func printResult(w io.Writer, text string) error {
	if isTerminal(w) {
		text = report.Visible(text)
	}
	_, err := fmt.Fprintln(w, text)
	return err
}

func printJSONLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// reportPrinter gives a function that draws reports to w, with an empty line between two.
func reportPrinter(w io.Writer) func(*report.Report) error {
	style := report.Style{Columns: defaultColumns, Color: wantsColor(w)}
	if file, ok := w.(*os.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			style.Columns = columns
		}
	}
	separator := ""
	return func(r *report.Report) error {
		_, err := io.WriteString(w, separator+r.Terminal(style))
		separator = "\n"
		return err
	}
}
