package main

import (
	"github.com/spf13/cobra"

	"urlls/core/percent"
	"urlls/core/report"
)

func encodeCommand() *cobra.Command {
	var compare, asJSON bool
	cmd := &cobra.Command{
		Use:     "encode TEXT",
		Short:   "Percent-encode text, or compare the encoders of eight languages",
		Long:    "Percent-encode all but A-Za-z0-9-._~ (strict RFC 3986), or do as a language's encoder does." + stdinHelp,
		Example: "  urlls encode 'R&D 凹'\n  urlls encode --with go.QueryEscape 'a b'\n  urlls encode --compare \"it's a*b\"",
		Args:    cobra.ExactArgs(1),
	}
	encoder := choice[*percent.Encoder]{percent.Strict, percent.Encoders(), func(e *percent.Encoder) string { return e.ID }, "ID"}
	encoder.register(cmd, "with", "do as the encoder with this ID does, such as js.encodeURIComponent")
	cmd.Flags().BoolVar(&compare, "compare", false, "run every encoder, and group equal outputs")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON string; with --compare, an object from ID to output")
	cmd.MarkFlagsMutuallyExclusive("with", "compare")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := cmd.OutOrStdout()
		printReport := reportPrinter(out)
		return eachInput(cmd, args[0], func(text string) error {
			switch {
			case compare && asJSON:
				return printJSONLine(out, outputsByID(text))
			case compare:
				return printReport(report.Comparison(text))
			case asJSON:
				return printJSONLine(out, encoder.chosen.Encode(text))
			}
			return printResult(out, encoder.chosen.Encode(text))
		})
	}
	return cmd
}

func outputsByID(text string) map[string]string {
	outputs := map[string]string{}
	for _, e := range percent.Encoders() {
		outputs[e.ID] = e.Encode(text)
	}
	return outputs
}
