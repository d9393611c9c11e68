package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"urlls/core/report"
	"urlls/core/slug"
)

func slugCommand() *cobra.Command {
	var withID bool
	cmd := &cobra.Command{
		Use:     "slug TEXT",
		Short:   "Turn a title in any script into a path segment",
		Long:    "Turn a title into words of a-z and 0-9, joined by hyphens. The exit status is 1 if nothing is left." + stdinHelp,
		Example: "  urlls slug 'Crème Brûlée'\n  urlls slug --id 深入理解网址",
		Args:    cobra.ExactArgs(1),
	}
	cmd.Flags().BoolVar(&withID, "id", false, "add a short random id, so that equal titles differ")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		slugify := slug.Make
		if withID {
			slugify = slug.Unique
		}
		return eachInput(cmd, args[0], func(title string) error {
			made := slugify(title)
			if made == "" {
				return refusal{fmt.Errorf("no slug is left of %s; use an id, from `urlls id` or `urlls slug --id`", report.Quote(title))}
			}
			return printResult(cmd.OutOrStdout(), made)
		})
	}
	return cmd
}
