package analysis_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/lint"
	"urlls/analysis/rules"
)

func TestExamples(t *testing.T) {
	for _, rule := range rules.All() {
		t.Run(rule.Name, func(t *testing.T) {
			wrong := lintExample(t, rule.Wrong)
			other := func(f finding.Finding) bool { return f.Rule != rule.Name || f.Severity != rule.Level }
			if len(wrong) == 0 || slices.ContainsFunc(wrong, other) {
				t.Errorf("the wrong example gives %q, want this rule alone, as a %s", marksOf(rule.Wrong.Code, wrong), rule.Level)
			}
			if right := lintExample(t, rule.Right); len(right) > 0 {
				t.Errorf("the right example gives %q", marksOf(rule.Right.Code, right))
			}
		})
	}
}

// lintExample checks an example as the editor and the command line do, with the default settings.
func lintExample(t *testing.T, example rules.Example) []finding.Finding {
	t.Helper()
	dir := t.TempDir()
	settings, err := lint.NewWorkspace(lint.Setup{Dir: dir}).Settings(filepath.Join(dir, "example."+example.Extension))
	if err != nil {
		t.Fatal(err)
	}
	doc := analysis.Open(settings.Path, "", example.Code)
	defer doc.Close()
	if doc.SyntaxErrors() > 0 {
		t.Errorf("this example does not parse:\n%s", example.Code)
	}
	result, err := lint.Check(t.Context(), doc, settings)
	if err != nil {
		t.Fatal(err)
	}
	return result.Findings
}

const referenceIntro = `# Rules

<!-- Made from analysis/rules by go test ./analysis -update. -->

A **warning** fails ` + "`urlls check`" + `. A **hint** is a faint mark in the editor, and is hidden on the command line unless asked for. An
**error** is sure to throw. The level given here is a rule's usual one, and evidence may move a finding up or down.
[Settings](settings.md) change a level or turn a rule off, and ` + "`urlls rule NAME`" + ` prints a rule's section of this page.

A fix is **safe** if every value that worked before means the same after. ` + "`--fix`" + ` and fix-on-save apply safe fixes only.
The examples are in JavaScript, and each rule holds in every language where it applies.
`

const writtenIntro = `
The next rules are for URLs that are written out.
They fire only where the URL is a whole string or a link's target, and not in comments, prose or tests. They leave alone placeholders,
regular expressions, lists of URLs, a sentence that starts with a link, and text on its way into an encoder.
`

func TestReferenceIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(referenceIntro + "\n" + ruleTable(false))
	page.WriteString(writtenIntro + "\n" + ruleTable(true))
	for _, rule := range rules.All() {
		page.WriteString("\n" + rule.Markdown())
	}
	expectFile(t, "../docs/rules.md", page.String())
}

func ruleTable(written bool) string {
	table := "| Rule | Level | Finds |\n|---|---|---|\n"
	for _, rule := range rules.All() {
		if rule.Written == written {
			table += fmt.Sprintf("| [`%s`](#%[1]s) | %s | %s |\n", rule.Name, rule.Level, rule.Summary)
		}
	}
	return table
}
