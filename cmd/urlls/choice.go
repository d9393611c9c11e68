package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"urlls/analysis/spell"
)

// choice is a flag that picks one of some options by its name, in any letter case.
type choice[T any] struct {
	chosen  T
	options []T
	nameOf  func(T) string
	kind    string // stands for the value in the help
}

func (c *choice[T]) register(cmd *cobra.Command, flag, usage string) {
	cmd.Flags().Var(c, flag, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(c.names(), cobra.ShellCompDirectiveNoFileComp)))
}

func (c *choice[T]) names() (names []string) {
	for _, option := range c.options {
		names = append(names, c.nameOf(option))
	}
	return names
}

func (c *choice[T]) list() string { return strings.Join(c.names(), ", ") }

func (c *choice[T]) String() string { return c.nameOf(c.chosen) }

func (c *choice[T]) Type() string { return c.kind }

func (c *choice[T]) Set(name string) error {
	if i := slices.IndexFunc(c.options, func(option T) bool { return strings.EqualFold(c.nameOf(option), name) }); i >= 0 {
		c.chosen = c.options[i]
		return nil
	}
	if nearest, near := spell.Nearest(name, c.names()); near {
		return fmt.Errorf("did you mean %q? Use one of: %s", nearest, c.list())
	}
	return fmt.Errorf("use one of: %s", c.list())
}
