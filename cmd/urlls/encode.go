package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"urlls/core/percent"
	"urlls/core/report"
)

func newEncodeCommand() *cobra.Command {
	var compare, asJSON bool
	cmd := &cobra.Command{
		Use:     "encode TEXT",
		Short:   "Percent-encode text, or compare the encoders of eight languages",
		Long:    "Percent-encode all but A-Za-z0-9-._~ (strict RFC 3986), or do as a language's encoder does." + stdinHelp,
		Example: "  urlls encode 'R&D 凹'\n  urlls encode --with go.QueryEscape 'a b'\n  urlls encode --compare \"it's a*b\"",
		Args:    cobra.ExactArgs(1),
	}
	encoder := addWithFlag(cmd, "encoder", percent.Strict, percent.Encoders(), func(e *percent.Encoder) string { return e.ID })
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

// withFlag is --with, which picks an encoder or a decoder by its ID.
type withFlag[T any] struct {
	chosen T
	all    []T
	idOf   func(T) string
}

func addWithFlag[T any](cmd *cobra.Command, noun string, preset T, all []T, idOf func(T) string) *withFlag[T] {
	flag := &withFlag[T]{preset, all, idOf}
	cmd.Flags().Var(flag, "with", "do as the "+noun+" with this ID does, such as "+idOf(all[2]))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("with", cobra.FixedCompletions(flag.ids(), cobra.ShellCompDirectiveNoFileComp)))
	return flag
}

func (f *withFlag[T]) ids() (ids []string) {
	for _, option := range f.all {
		ids = append(ids, f.idOf(option))
	}
	return ids
}

func (f *withFlag[T]) Set(id string) error {
	for _, option := range f.all {
		if strings.EqualFold(f.idOf(option), id) {
			f.chosen = option
			return nil
		}
	}
	return fmt.Errorf("the IDs are %s", strings.Join(f.ids(), ", "))
}

func (f *withFlag[T]) String() string { return f.idOf(f.chosen) }

func (f *withFlag[T]) Type() string { return "ID" }
