package inspect

import (
	"slices"
	"strings"
	"testing"

	"urlls/analysis"
	"urlls/analysis/lang"
)

// What a hover says of the same URL in each language: written out, built, and in a comment or other text.
var (
	writtenOut = []string{"host h.test", "▸ path /a", "x = 1 y = 2"}
	built      = []string{"URL with holes", "host h.test", "q = {term}", "query value"}
	templated  = []string{"URL with holes", "host h.test", "query value"}
	inText     = []string{"host h.test", "▸ path /a"}
)

var hoverCases = []struct {
	name, source string
	says         []string
}{
	{"a.js", `u = "https://h.test/‸a?x=1\x26y=2"`, writtenOut},
	{"a.ts", "u = `https://h.test/‸a?q=${term}`", built},
	{"a.tsx", `<a href="https://h.test/‸a?x=1&amp;y=2" />`, writtenOut},
	{"a.js", "/* https://h.test/‸a */", inText},

	{"a.py", `u = "https://h.test/‸a" "?x=1\x26y=2"`, writtenOut},
	{"a.py", `u = f"https://h.test/‸a?q={term}"`, built},
	{"a.py", `u = "https://h.test/‸a?q=%s" % term`, built},
	{"a.py", "# See https://h.test/‸a.", inText},

	{"a.go", "package a\nconst u = \"https://h.test/‸a?x=1\\x26y=2\"", writtenOut},
	{"a.go", "package a\nimport \"fmt\"\nvar u = fmt.Sprintf(\"https://h.test/‸a?q=%s\", term)", built},
	{"a.go", "// See https://h.test/‸a.\npackage a", inText},

	{"a.php", `<?php $u = "https://h.test/‸a?x=1\x26y=2";`, writtenOut},
	{"a.php", `<?php $u = 'https://h.test/‸a?q=' . $term;`, built},
	{"a.php", `<a href="https://h.test/‸a?x=1&amp;y=2"><?= $text ?></a>`, writtenOut},
	{"a.php", "<?php # See https://h.test/‸a.", inText},

	{"a.rb", `u = "https://h.test/‸a?x=1\x26y=2"`, writtenOut},
	{"a.rb", `u = "https://h.test/‸a?q=#{term}"`, built},
	{"a.rb", "# See https://h.test/‸a.", inText},

	{"A.java", `class A { String u = "https://h.test/‸a?x=1\46y=2"; }`, writtenOut},
	{"A.java", `class A { String u(String term) { return "https://h.test/‸a?q=" + term; } }`, built},
	{"A.java", "/** See https://h.test/‸a. */ class A {}", inText},

	{"A.cs", `class A { string u = @"https://h.test/‸a?x=1&y=2"; }`, writtenOut},
	{"A.cs", `class A { string U(string term) => $"https://h.test/‸a?q={term}"; }`, built},
	{"A.cs", "/// <see href=\"https://h.test/‸a\"/>\nclass A {}", inText},

	{"a.rs", `const U: &str = r#"https://h.test/‸a?x=1&y=2"#;`, writtenOut},
	{"a.rs", `fn u(term: &str) -> String { format!("https://h.test/‸a?q={term}") }`, built},
	{"a.rs", "/// See <https://h.test/‸a>.\nfn u() {}", inText},

	{"a.html", `<a href="https://h.test/‸a?x=1&amp;y=2">`, writtenOut},
	{"a.html", `<img srcset="b.png 1x, https://h.test/‸a?x=1&amp;y=2 2x">`, writtenOut},
	{"a.html", `<a href="../‸a">`, []string{"path-relative"}},
	{"a.html", `<a title="See https://h.test/‸a?x=1&amp;y=2 now">`, writtenOut},
	{"a.html", `<a href="https://h.test/‸a?q={{ term|default:"a b" }}">`, templated},
	{"a.html", `<script>u = "https://h.test/‸a?q=" + term</script>`, built},
	{"a.html", `<script>// https://h.test/‸a` + "\n</script>", inText},
	{"a.html", `<style>a { background: url(https://h.test/‸a) }</style>`, inText},
	{"a.html", "<p>See https://h.test/‸a.</p>", inText},
	{"a.html", "<!-- https://h.test/‸a -->", inText},
	{"a.vue", "<template><a :href=\"`${base}/‸a?q=${term}`\" /></template><script setup>const base = 'https://h.test'</script>", built},
	{"a.svelte", `<a href="https://h.test/‸a?q={term}">`, built},

	{"a.md", `[a](https://h.test/‸a?x=1&amp;y=2 "Title")`, writtenOut},
	{"a.md", "[a]: <https://h.test/‸a?x=1\\&y=2>", writtenOut},
	{"a.md", "![a](../‸a.png)", []string{"path-relative"}},
	{"a.md", "[a](https://h.test/‸a?q={{ page.term }})", templated},
	{"a.md", "**https://h.test/‸a** and more", inText},
	{"a.md", "Run `curl https://h.test/‸a`.", inText},
	{"a.md", "```\ncurl https://h.test/‸a\n```", inText},

	{"a.json", `{"u": "https:\/\/h.test\/‸a?x=1\u0026y=2"}`, writtenOut},
	{"a.json", `{"u": "See https:\/\/h.test\/‸a\nand more"}`, inText},
	{"a.json", `{"https://h.test/‸a": 1}`, inText},
	{"a.jsonc", "{ // https://h.test/‸a\n}", inText},
	{"a.yaml", "u: https://h.test/‸a?x=1&y=2 # more", writtenOut},
	{"a.yaml", "u: https://h.test/‸a?q=${{ inputs.term }}", templated},
	{"a.yaml", "run: |\n  cd a\n  curl https://h.test/‸a", inText},
	{"a.yaml", "# https://h.test/‸a", inText},
	{"a.toml", `u = "https://h.test/‸a?x=1\u0026y=2"`, writtenOut},
	{"a.toml", "# https://h.test/‸a", inText},
	{".env", "U=https://h.test/‸a?x=1&y=2", writtenOut},
	{".env", `U="https://h.test/‸a?q=${TERM}"`, templated},
	{".env", "# https://h.test/‸a", inText},

	{"a.sh", `curl https://h.test/‸a\?x=1\&y=2`, writtenOut},
	{"a.sh", `curl "https://h.test/‸a?"'x=1&y=2'`, writtenOut},
	{"a.sh", "base=https://h.test\ncurl \"$base/‸a?q=${term}\"", built},
	{"a.sh", "cat <<'EOF'\nSee https://h.test/‸a.\nEOF", inText},
	{"a.sh", "# https://h.test/‸a", inText},

	{"notes.txt", "See https://h.test/‸a?x=1&y=2.", writtenOut},
	{"Dockerfile", "ADD https://h.test/‸a /a", inText},
}

func TestHoverInEveryLanguage(t *testing.T) {
	untried := append(slices.Clone(analysis.Languages), lang.Plain)
	for _, c := range hoverCases {
		before, after, _ := strings.Cut(c.source, "‸")
		doc := analysis.Open(c.name, "", before+after)
		text, _, _ := Hover(t.Context(), doc, analysis.Options{}, len(before), false)
		for _, phrase := range c.says {
			if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
				t.Errorf("%s: %s: no %q in\n%s", c.name, c.source, phrase, text)
			}
		}
		untried = slices.DeleteFunc(untried, func(l *lang.Language) bool { return l == doc.Language() })
		doc.Close()
	}
	for _, language := range untried {
		t.Errorf("no case for %s", language.Name)
	}
}
