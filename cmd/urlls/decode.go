package main

import (
	"fmt"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"urlls/core/percent"
	"urlls/core/report"
)

func decodeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "decode TEXT",
		Short: "Undo one layer of percent-encoding",
		Long: "Undo one layer of percent-encoding. A \"+\", a stray \"%\" and escapes that are not UTF-8 stay as they are.\n" +
			"With --with, it does as a language's decoder does, and the exit status is 1 where that fails." + stdinHelp,
		Example: "  urlls decode %E5%87%B9%20a\n  urlls decode --with js.URLSearchParams a+b",
		Args:    cobra.ExactArgs(1),
	}
	decoder := choice[*percent.Decoder]{percent.Lenient, percent.Decoders(), func(d *percent.Decoder) string { return d.ID }, "ID"}
	decoder.register(cmd, "with", "do as the decoder with this ID does, such as js.decodeURIComponent")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return eachInput(cmd, args[0], func(text string) error {
			decoded, err := decoder.chosen.Decode(text)
			if err != nil {
				return refusal{fmt.Errorf("%s fails: %w", decoder.chosen.Name, err)}
			}
			if decoder.chosen == percent.Lenient {
				noteCharset(cmd, text)
			}
			return printResult(cmd.OutOrStdout(), decoded)
		})
	}
	return cmd
}

// noteCharset says why some escapes were left alone.
func noteCharset(cmd *cobra.Command, text string) {
	bytes := percent.Unescape(text)
	if utf8.ValidString(bytes) {
		return
	}
	note := "urlls: some escapes are not UTF-8"
	if reading, ok := percent.AsGBK(bytes); ok {
		note += "; as GBK, the text reads " + report.Shorten(reading, defaultColumns)
	}
	cmd.PrintErrln(note)
}
