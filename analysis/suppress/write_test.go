package suppress

import (
	"strings"
	"testing"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/source"
)

func check(t *testing.T, path, text string) (*analysis.Document, []finding.Finding) {
	t.Helper()
	doc := analysis.Open(path, "", text)
	t.Cleanup(doc.Close)
	findings, err := doc.Check(t.Context(), analysis.Options{})
	if err == nil {
		findings, err = Apply(t.Context(), doc, analysis.Options{}, findings)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc, findings
}

// TestFixes holds each text as it is after the first fix, with the new line between « and ».
func TestFixes(t *testing.T) {
	const call = "fetch('https://example.com/a b');"
	for _, c := range [][2]string{
		{"a.js", "\ufeff«// urlls-ignore unsafe-character\n»" + call},
		{"a.js", "#!/usr/bin/env node\r\nif (a) {\r\n«\t// urlls-ignore unsafe-character\r\n»\t" + call + "\r\n}\r\n"},
		{"a.ts", "// Loads.\n«// urlls-ignore unsafe-character\n»// @ts-expect-error\n" + call},
		{"a.js", "«// urlls-ignore wrong-encoder\n»let a = `one\ntwo ${fetch(`/find?q=${\nencodeURI(t)}`)}`;"},
		{"a.jsx", "let a = <p>\n«  {/* urlls-ignore unsafe-character */}\n»  <a href=\"https://example.com/a b\" />\n</p>;"},
	} {
		path := c[0]
		before, rest, _ := strings.Cut(c[1], "«")
		comment, after, _ := strings.Cut(rest, "»")
		doc, findings := check(t, path, before+after)
		if len(findings) != 1 {
			t.Fatalf("%q has the findings %v", doc.Text(), findings)
		}
		fixes := Fixes(t.Context(), doc, analysis.Options{}, findings[0])
		if len(fixes) != 2 || source.Apply(doc.Text(), fixes[0].Edits) != before+comment+after {
			t.Fatalf("%q has the fixes %v", doc.Text(), fixes)
		}
		for _, fix := range fixes {
			text := source.Apply(doc.Text(), fix.Edits)
			fixed, left := check(t, path, text)
			if len(left) > 0 || fixed.SyntaxErrors() > 0 || strings.HasPrefix(text, "#!") != strings.HasPrefix(before, "#!") {
				t.Errorf("%s gives %q, with %v", fix.Title, text, left)
			}
		}
	}
}
