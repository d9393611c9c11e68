package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"urlls/analysis/config"
	"urlls/analysis/rules"
	"urlls/analysis/spell"
)

func ruleCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rule [NAME]",
		Short: "List the rules, or explain one",
		Args:  cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return config.RuleNames(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			text := ruleList()
			if len(args) == 1 {
				rule := rules.Named(args[0])
				if rule == nil {
					return errors.New(spell.Unknown("rule", args[0], config.RuleNames()))
				}
				text = rule.Markdown()
			}
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
}

func ruleList() string {
	width := 0
	for _, rule := range rules.All() {
		width = max(width, len(rule.Name))
	}
	var list strings.Builder
	for _, rule := range rules.All() {
		fmt.Fprintf(&list, "%-*s  %-7s  %s\n", width, rule.Name, rule.Level, rule.Summary)
	}
	return list.String()
}
