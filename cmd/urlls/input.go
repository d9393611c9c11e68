package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

const (
	maxLineMiB = 16
	stdinHelp  = "\n\nWith - as the argument, it reads standard input line by line."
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
