package analysis_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"urlls/analysis"
	"urlls/analysis/files"
	"urlls/analysis/finding"
	"urlls/analysis/rules"
	"urlls/analysis/source"
)

func TestEachRuleHasCuesForItsExample(t *testing.T) {
	for _, rule := range rules.All() {
		if rule.Name == "unused-ignore" {
			continue // it reads comments, not the model
		}
		if cuesOf("example."+rule.Wrong.Extension, rule.Wrong.Code, rule.Cues).None() {
			t.Errorf("%s has no cue in its own example, so the code that it looks for would be skipped", rule.Name)
		}
	}
}

// treeFiles calls visit for each file that can be checked under the folders that URLLS_TREES lists.
func treeFiles(t testing.TB, visit func(name, text string)) {
	roots := filepath.SplitList(os.Getenv("URLLS_TREES"))
	if len(roots) == 0 {
		t.Skip("set URLLS_TREES to folders of source code, separated as in PATH")
	}
	for _, root := range roots {
		tree := os.DirFS(root)
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || !analysis.Supports(name) {
				return err
			}
			text, err := fs.ReadFile(tree, name)
			if err == nil && len(text) <= files.MaxSize {
				visit(name, string(text))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func checkOnce(t testing.TB, name, text string, options analysis.Options) ([]finding.Finding, error) {
	doc := analysis.Open(name, "", text)
	defer doc.Close()
	return doc.Check(t.Context(), options)
}

func TestSkippingLosesNothingInTrees(t *testing.T) {
	checked, found := 0, 0
	treeFiles(t, func(name, text string) {
		all, err := checkOnce(t, name, text, analysis.Options{NoSkip: true})
		if _, refused := errors.AsType[*source.LimitError](err); refused {
			return
		}
		skipping, skippingErr := checkOnce(t, name, text, analysis.Options{})
		if err := errors.Join(err, skippingErr); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(marksOf(text, all), marksOf(text, skipping)); diff != "" {
			t.Errorf("%s: skipping changes the findings (-all +skipping):\n%s", name, diff)
		} else if diff := cmp.Diff(all, skipping); diff != "" {
			t.Errorf("%s: skipping changes what the findings say (-all +skipping):\n%s", name, diff)
		}
		checked, found = checked+1, found+len(all)
	})
	t.Logf("%d findings in %d files", found, checked)
}
