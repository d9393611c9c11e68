package analysis_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/source"
)

var update = flag.Bool("update", false, "rewrite the expected reports and fixed texts, and the rule reference")

// A case is a source file in a txtar archive under testdata. ⟦RULE:text⟧ marks a warning on text;
// "hint RULE" and "error RULE" mark the other levels. NAME.report holds the messages, and NAME.fixed
// the text after each finding's best fix. -update rewrites those two, never the marks.
func TestCases(t *testing.T) {
	archives, err := filepath.Glob("testdata/*/*.txtar")
	if err != nil || len(archives) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range archives {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := &txtar.Archive{Comment: archive.Comment}
			for _, file := range archive.Files {
				if !isExpectation(file.Name) {
					got.Files = append(append(got.Files, file), runCase(t, file.Name, string(file.Data))...)
				}
			}
			expectFile(t, path, string(txtar.Format(got)))
		})
	}
}

func isExpectation(name string) bool {
	return strings.HasSuffix(name, ".report") || strings.HasSuffix(name, ".fixed")
}

func expectFile(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s is stale; run go test ./analysis -update and read the change (-want +got):\n%s", path, diff)
	}
}

func runCase(t *testing.T, name, marked string) (expectations []txtar.File) {
	text, want := readMarks(marked)
	findings := check(t, name, text)
	if diff := cmp.Diff(want, marksOf(text, findings)); diff != "" {
		t.Errorf("%s: findings differ from the marks (-want +got):\n%s", name, diff)
	}
	if !t.Failed() {
		checkSavedForms(t, name, marked)
	}
	for _, found := range findings {
		for _, fix := range found.Fixes {
			checkFix(t, name, text, findings, found, fix)
		}
	}
	if report := reportOf(text, findings); report != "" {
		expectations = append(expectations, txtar.File{Name: name + ".report", Data: []byte(report)})
	}
	if fixed := fixAll(t, name, text); fixed != text {
		expectations = append(expectations, txtar.File{Name: name + ".fixed", Data: []byte(fixed)})
	}
	return expectations
}

// check also asserts that skipping changes nothing.
func check(t testing.TB, name, text string) []finding.Finding {
	t.Helper()
	var results [2][]finding.Finding
	for i := range results {
		doc := analysis.Open(name, "", text)
		defer doc.Close()
		var err error
		if results[i], err = doc.Check(t.Context(), analysis.Options{NoSkip: i == 0}); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	if diff := cmp.Diff(results[0], results[1]); diff != "" {
		t.Errorf("%s: skipping changes the findings (-all +skipping):\n%s", name, diff)
	}
	return results[0]
}

var markPattern = regexp.MustCompile(`⟦(?:(hint|error) )?([a-z-]+):|⟧`)

// readMarks takes the marks out of a text and describes each.
func readMarks(marked string) (text string, marks []string) {
	var found []finding.Finding
	var open []int
	done := 0
	for _, match := range markPattern.FindAllStringSubmatchIndex(marked, -1) {
		text, done = text+marked[done:match[0]], match[1]
		if match[4] < 0 {
			found[open[len(open)-1]].Span.End, open = len(text), open[:len(open)-1]
			continue
		}
		severity := finding.Warning
		if match[2] >= 0 {
			severity = map[string]finding.Severity{"hint": finding.Hint, "error": finding.Error}[marked[match[2]:match[3]]]
		}
		open = append(open, len(found))
		found = append(found, finding.Finding{Rule: marked[match[4]:match[5]], Severity: severity, Span: source.At(len(text))})
	}
	text += marked[done:]
	return text, marksOf(text, found)
}

func marksOf(text string, findings []finding.Finding) (marks []string) {
	for _, f := range findings {
		column := f.Span.Start - strings.LastIndex(text[:f.Span.Start], "\n")
		marks = append(marks, fmt.Sprintf("%03d:%d %s %s: %s", lineOf(text, f.Span), column, f.Severity, f.Rule, f.Span.Of(text)))
	}
	slices.Sort(marks)
	return marks
}

func lineOf(text string, span source.Span) int { return strings.Count(text[:span.Start], "\n") + 1 }

func checkSavedForms(t *testing.T, name, marked string) {
	forms := map[string]string{
		"CRLF":             strings.ReplaceAll(marked, "\n", "\r\n"),
		"a BOM":            "\ufeff" + marked,
		"no final newline": strings.TrimSuffix(marked, "\n"),
	}
	for form, saved := range forms {
		text, want := readMarks(saved)
		if diff := cmp.Diff(want, marksOf(text, check(t, name, text))); diff != "" {
			t.Errorf("%s with %s: findings differ from the marks (-want +got):\n%s", name, form, diff)
		}
	}
}

func syntaxErrors(name, text string) int {
	doc := analysis.Open(name, "", text)
	defer doc.Close()
	return doc.SyntaxErrors()
}

// checkFix asserts that one fix keeps the file parsing, removes its finding and adds none.
func checkFix(t *testing.T, name, text string, before []finding.Finding, found finding.Finding, fix finding.Fix) {
	fixed := source.Apply(text, fix.Edits)
	where := fmt.Sprintf("%s:%d: %q", name, lineOf(text, found.Span), fix.Title)
	if syntaxErrors(name, fixed) > syntaxErrors(name, text) {
		t.Errorf("%s breaks the syntax:\n%s", where, fixed)
	}
	after, marked := check(t, name, fixed), found.Span.Of(text)
	// Encoding one value is evidence against its raw neighbours, so a fix may bring those to light.
	same := func(findings []finding.Finding, text string) (count int) {
		for _, f := range findings {
			if f.Rule == found.Rule && f.Span.Of(text) == marked {
				count++
			}
		}
		return count
	}
	others := func(findings []finding.Finding) int {
		return len(slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return f.Rule == "unencoded-value" }))
	}
	if same(after, fixed) >= same(before, text) || others(after) > others(before) || found.Rule != "unencoded-value" && others(after) == others(before) {
		t.Errorf("%s leaves its finding, or makes another:\n%s", where, cmp.Diff(marksOf(text, before), marksOf(fixed, after)))
	}
}

// fixAll applies best fixes one at a time until none is left, which must not take long.
func fixAll(t testing.TB, name, text string) string {
	for range 2*len(check(t, name, text)) + 1 {
		findings := check(t, name, text)
		i := slices.IndexFunc(findings, func(f finding.Finding) bool { return len(f.Fixes) > 0 })
		if i < 0 {
			return text
		}
		text = source.Apply(text, findings[i].Fixes[0].Edits)
	}
	t.Errorf("%s: fixing does not settle:\n%s", name, text)
	return text
}

func reportOf(text string, findings []finding.Finding) string {
	var report strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&report, "%d: %s\n", lineOf(text, f.Span), f.Message)
		if f.Example != "" {
			fmt.Fprintf(&report, "   %s\n", f.Example)
		}
		for _, fix := range f.Fixes {
			fmt.Fprintf(&report, "   %s: %s\n", map[bool]string{true: "safe", false: "unsafe"}[fix.Safe], fix.Title)
		}
	}
	return report.String()
}

func TestCorrectCodeIsQuiet(t *testing.T) {
	files, err := filepath.Glob("testdata/quiet/*")
	if err != nil || len(files) == 0 {
		t.Fatalf("no files: %v", err)
	}
	for _, path := range files {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if marks := marksOf(string(text), check(t, filepath.Base(path), string(text))); marks != nil {
			t.Errorf("%s: %q", path, marks)
		}
	}
}
