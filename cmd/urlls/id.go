package main

import (
	"github.com/spf13/cobra"

	"urlls/core/slug"
)

func idCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "id",
		Short: "Print a random nanoid, which is safe in any part of a URL",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return printResult(cmd.OutOrStdout(), slug.ID()) },
	}
}
