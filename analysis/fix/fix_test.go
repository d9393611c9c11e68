package fix

import (
	"strings"
	"testing"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/source"
)

// replacing is a checker whose fixes replace each old text with the new one after it,
// and add the same import while the file lacks it.
func replacing(oldNew ...string) Checker {
	return func(doc *analysis.Document) ([]finding.Finding, error) {
		var findings []finding.Finding
		for i := 0; i < len(oldNew); i += 2 {
			at := strings.Index(doc.Text(), oldNew[i])
			if at < 0 {
				continue
			}
			edits := []source.Edit{{Span: source.Span{Start: at, End: at + len(oldNew[i])}, Text: oldNew[i+1]}}
			if !strings.HasPrefix(doc.Text(), "import") {
				edits = append(edits, source.Insert(0, "import 'x';"))
			}
			findings = append(findings, finding.Finding{Fixes: []finding.Fix{{Safe: true, Edits: edits}}})
		}
		return findings, nil
	}
}

func TestSettle(t *testing.T) {
	const text = " f(one(two), three);"
	for _, c := range []struct {
		name  string
		check Checker
		want  string
		fixed int
	}{
		{"a shared edit is made once", replacing("one", "g", "three", "3"), "import 'x'; f(g(two), 3);", 2},
		{"overlapping fixes take turns", replacing("one(two)", "g(two)", "two", "2"), "import 'x'; f(g(2), three);", 2},
		{"a fix that breaks the syntax is dropped", replacing("one", "g", "two", "(((", "three", "3"), "import 'x'; f(g(two), 3);", 2},
		{"fixes that undo each other end", replacing("one", "uno", "uno", "one"), "import 'x';" + text, maxPasses},
	} {
		doc := analysis.Open("a.js", "", text)
		result, err := Settle(doc, "a.js", c.check, false)
		if got := source.Apply(doc.Text(), result.Edits); err != nil || got != c.want || result.Fixed != c.fixed {
			t.Errorf("%s: got %q after %d fixes (%v)", c.name, got, result.Fixed, err)
		}
		doc.Close()
	}
}
