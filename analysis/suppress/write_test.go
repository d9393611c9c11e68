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
	if err != nil {
		t.Fatal(err)
	}
	return doc, Apply(doc, findings)
}

// TestFixes holds each text as it is after the first fix, with what it adds between « and ».
func TestFixes(t *testing.T) {
	const call = "fetch('https://example.com/a b');"
	for _, c := range [][2]string{
		{"a.js", "\ufeff«// urlls-ignore unsafe-character\n»" + call},
		{"a.js", "#!/usr/bin/env node\r\nif (a) {\r\n«\t// urlls-ignore unsafe-character\r\n»\t" + call + "\r\n}\r\n"},
		{"a.ts", "// Loads.\n«// urlls-ignore unsafe-character\n»// @ts-expect-error\n" + call},
		{"a.js", "«// urlls-ignore wrong-encoder\n»let a = `one\ntwo ${fetch(`/find?q=${\nencodeURI(t)}`)}`;"},
		{"a.jsx", "let a = <p>\n«  {/* urlls-ignore unsafe-character */}\n»  <a href=\"https://example.com/a b\" />\n</p>;"},
		{"a.py", "# coding: utf-8\nget(\n«    # urlls-ignore unsafe-character\n»    'https://example.com/a b')"},
		{"a.py", "«# urlls-ignore unsafe-character\n»u = \\\n  'https://example.com/a b'"},
		{"a.php", "<?php\n«// urlls-ignore unsafe-character\n»$u = 'https://example.com/a b';"},
		{"a.php", "<p>\n«<?php /* urlls-ignore unsafe-character */ ?>\n»<?= 'https://example.com/a b' ?>"},
		{"a.rb", "«# urlls-ignore unsafe-character\n»puts <<~A\n  one\n  #{get('https://example.com/a b')}\nA\n"},
		{"a.html", "<p>\n«<!-- urlls-ignore unsafe-character -->\n»<a title=\"a>b\"\n  href=\"https://example.com/a b\">"},
		{"a.vue", "<script>\n«// urlls-ignore unsafe-character\n»" + call + "\n</script>"},
		{"a.md", "---\ntitle: a\n---\n«<!-- urlls-ignore invalid-escape -->\n»| a |\n|---|\n| [a](https://example.com/%zz) |\n"},
		{"a.md", "Text.\n\n«<!-- urlls-ignore invalid-escape -->\n»[a](https://example.com/%zz)\n"},
		{"a.md", "> - one\r\n>   [a](https://example.com/%zz)« <!-- urlls-ignore invalid-escape -->»  \r\n>   two\r\n"},
		{"a.sh", "«# urlls-ignore unsafe-character\n»cat <<END\n$(curl 'https://example.com/a b')\nEND\n"},
		{"a.sh", "cat <<<a # <<b\n«# urlls-ignore unsafe-character\n»curl 'https://example.com/a b'\n"},
		{"a.yml", "a:\n«  # urlls-ignore unsafe-character\n»  b: https://example.com/a b\n"},
		{"a.yml", "«# urlls-ignore invalid-escape\n»a: >-\n  https://example.com/%zz\n"},
		{"a.jsonc", "{\n«// urlls-ignore unsafe-character\n»\"a\": \"https://example.com/a b\"}"},
		{"a.sh", "#!/bin/sh\n«# urlls-ignore unsafe-character\n»curl \\\n  'https://example.com/a b'\n"},
	} {
		path := c[0]
		before, rest, _ := strings.Cut(c[1], "«")
		comment, after, _ := strings.Cut(rest, "»")
		doc, findings := check(t, path, before+after)
		if len(findings) != 1 {
			t.Errorf("%q has the findings %v", doc.Text(), findings)
			continue
		}
		fixes := Fixes(t.Context(), doc, analysis.Options{}, findings[0])
		if len(fixes) != 2 || source.Apply(doc.Text(), fixes[0].Edits) != before+comment+after {
			t.Errorf("%q has the fixes %v", doc.Text(), fixes)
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

func TestStrictJSONGetsNoComment(t *testing.T) {
	doc, findings := check(t, "a.json", `{"a": "https://example.com/a b"}`)
	if fixes := Fixes(t.Context(), doc, analysis.Options{}, findings[0]); fixes != nil {
		t.Error(fixes)
	}
}
