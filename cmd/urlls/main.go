// Command urlls is a language server and linter for URLs in source code.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"urlls/analysis/spell"
	"urlls/cmd/urlls/output"
)

// commands lists the subcommands. Each prints to cmd.OutOrStdout() and returns what went wrong.
func commands() []*cobra.Command {
	return []*cobra.Command{
		serveCommand(), checkCommand(), ruleCommand(),
		explainCommand(), encodeCommand(), decodeCommand(), slugCommand(), idCommand(),
	}
}

// exitStatus is an error that ends the program with that status and no message.
// Any other error is printed, and the status is 2.
type exitStatus int

const (
	errFound  exitStatus = 1 // the command worked, and its answer is no
	errFailed exitStatus = 2 // the command did not work, and has said why
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() { os.Exit(run()) }

func run() int {
	paceCollector(0)
	root := &cobra.Command{
		Use:           "urlls",
		Short:         "A language server and linter for URLs in source code",
		Version:       versionText(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          refuseUnknownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.AddCommand(commands()...)
	// Cobra accepts the flags and arguments before it calls this, so an earlier error is one of usage.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateFlagGroups()
		started = err == nil
		return err
	}

	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	root.PrintErrln("urlls:", output.Inert(err.Error()))
	if !started {
		root.PrintErrf("Run '%s --help' for usage.\n", cmd.CommandPath())
	}
	return int(errFailed)
}

// refuseUnknownCommand stands in for cobra's message, whose line breaks would be spelled out when it is printed.
func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		names = append(names, cmd.Name())
	}
	return errors.New(spell.Unknown("command", args[0], names))
}
