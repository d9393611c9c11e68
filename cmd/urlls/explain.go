package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"urlls/core/report"
	"urlls/core/weburl"
)

func explainCommand() *cobra.Command {
	var baseText string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "explain URL",
		Short: "Show the parts of a URL, its host and its parameters",
		Long: "Show the parts of a URL, its host and its parameters, and what a parser changes in it.\n" +
			"The exit status is 1 if it is not a valid URL, which includes a relative one with no base." + stdinHelp,
		Example: "  urlls explain 'https://shop.example.co.uk/cart?id=42'\n  urlls explain --base https://example.com/api/ ../users",
		Args:    cobra.ExactArgs(1),
	}
	cmd.Flags().StringVar(&baseText, "base", "", "resolve a relative URL against this `URL`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one line of JSON for each URL")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		base, err := weburl.Parse(baseText, nil)
		switch {
		case err == nil || !cmd.Flags().Changed("base"):
		case errors.Is(err, weburl.ErrRelative):
			return fmt.Errorf("--base %q is not a valid URL: it needs a scheme, such as https://", baseText)
		default:
			return fmt.Errorf("--base %q is not a valid URL: %w", baseText, err)
		}
		printReport := reportPrinter(cmd.OutOrStdout())
		return eachInput(cmd, args[0], func(text string) (err error) {
			if args[0] == "-" && strings.TrimSpace(text) == "" {
				return nil
			}
			url := report.Read(text, base)
			if asJSON {
				err = printJSONLine(cmd.OutOrStdout(), url.Record())
			} else {
				err = printReport(url.Report(report.NoCursor))
			}
			if err == nil && url.Err != nil {
				return errFound
			}
			return err
		})
	}
	return cmd
}
