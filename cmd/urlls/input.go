package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"urlls/core/report"
)

const (
	maxLineMiB     = 16
	defaultColumns = 120
	stdinHelp      = "\n\nWith - as the argument, it reads standard input line by line."
)

// refusal is an error with one input. The other lines are still read, and the exit status is 1.
type refusal struct{ error }

// eachInput handles the argument, or each line of standard input if the argument is "-".
func eachInput(cmd *cobra.Command, argument string, handle func(text string) error) error {
	var status error
	try := func(text, place string) error {
		err := handle(text)
		if _, refused := errors.AsType[refusal](err); refused {
			cmd.PrintErrf("urlls: %s%v\n", place, err)
		} else if !errors.Is(err, errFound) {
			return err
		}
		status = errFound
		return nil
	}
	if argument != "-" {
		if err := try(argument, ""); err != nil {
			return err
		}
		return status
	}
	lines := bufio.NewScanner(cmd.InOrStdin())
	lines.Buffer(nil, maxLineMiB<<20)
	for number := 1; lines.Scan(); number++ {
		text := lines.Text()
		if number == 1 {
			text = strings.TrimPrefix(text, "\ufeff")
		}
		if err := try(text, fmt.Sprintf("line %d: ", number)); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line of standard input is longer than %d MiB", maxLineMiB)
	}
	if lines.Err() != nil {
		return lines.Err()
	}
	return status
}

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
