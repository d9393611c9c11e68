package main

import (
	"errors"

	"github.com/spf13/cobra"

	"urlls/lsp"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := lsp.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr(), version)
			if errors.Is(err, lsp.ErrNoShutdown) {
				return exitStatus(1)
			}
			return err
		},
	}
	cmd.Flags().Bool("stdio", true, "accepted because some editors pass it; there is no other transport")
	return cmd
}
