package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"urlls/analysis/spell"
)

// choice is a flag whose value is one of a few names.
type choice struct {
	kind  string
	names []string
	index int
}

func (c *choice) register(cmd *cobra.Command, flag, usage string) {
	cmd.Flags().Var(c, flag, usage+": "+strings.Join(c.names, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(c.names, cobra.ShellCompDirectiveNoFileComp)))
}

func (c *choice) String() string { return c.names[c.index] }

func (c *choice) Type() string { return strings.ToUpper(c.kind) }

func (c *choice) Set(name string) error {
	index := slices.Index(c.names, name)
	if index < 0 {
		return errors.New(spell.Unknown(c.kind, name, c.names))
	}
	c.index = index
	return nil
}
