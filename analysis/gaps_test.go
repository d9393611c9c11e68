package analysis_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"urlls/analysis"
	"urlls/analysis/rules"
	"urlls/analysis/skip"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

func cuesOf(name, text string, cues []*skip.Cue) *skip.Cues {
	language := analysis.Open(name, "", text).Language()
	return skip.NewFinder(cues, language.Lexis, language.Dialect.APIs).Find(text)
}

func TestCodeWithNothingToFindHasNoCue(t *testing.T) {
	for name, text := range map[string]string{
		"a.js":   "// https://h/a b\nimport a from './a/b';\nclient.load('https://h/a', {type: 'text/html'});\nconst half = a / 2, r = /'/, gap = a + '&nbsp;';",
		"a.tsx":  `const a = <p className="b">Yes and/or no</p>;`,
		"a.py":   "def f(a):\n    '''See https://h/a b.'''\n    return a == '/b/'\n",
		"a.php":  "<?php\n# encode(/a/)\nrequire __DIR__ . '/a.php';\nconst HOME = 'https://h/';\n",
		"a.rb":   "require 'a/b'\nputs %w[it's fine], 4 / 2\n",
		"a.go":   "package a\nimport (\n\t\"net/http\"\n)\nvar r = '\"'\n",
		"A.java": `class A { void f() { log.send("https://h/a"); } }`,
		"A.cs":   `class A { string B = @"C:\"; }`,
		"a.rs":   "fn f<'a>(a: &'a str) { /* \"/* */ */ a.send(r#\"a\"b\"#); }",
	} {
		if !cuesOf(name, text, rules.Cues(false)).None() {
			t.Errorf("%s would be parsed:\n%s", name, text)
		}
	}
}

// tokensOf lists a tree's leaves, comments and Python's escapes aside.
func tokensOf(n *syntax.Node) (tokens []string) {
	if strings.HasSuffix(n.Kind(), "comment") {
		return nil
	}
	for child := range n.Children() {
		if n.Kind() != "string_content" {
			tokens = append(tokens, tokensOf(child)...)
		}
	}
	if tokens == nil {
		return []string{fmt.Sprint(n.Span, n.Kind())}
	}
	return tokens
}

func TestTreesWithGapsReadAsWholeOnes(t *testing.T) {
	paths, err := filepath.Glob("testdata/quiet/*")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		language := analysis.Open(path, "", "").Language()
		if language.Lexis == nil {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text := string(data)
			whole, err := language.Grammar.Parse(t.Context(), text, source.Span{End: len(text)}, nil)
			if err != nil {
				t.Fatal(err)
			}
			defer whole.Close()
			gaps := cuesOf(path, text, nil).Gaps()
			sparse, err := language.Grammar.ParseAround(t.Context(), text, gaps, language.Lexis.Frames)
			if err != nil || len(gaps) == 0 {
				t.Fatalf("%d gaps: %v", len(gaps), err)
			}
			defer sparse.Close()
			if diff := cmp.Diff(tokensOf(whole.Root()), tokensOf(sparse.Root())); diff != "" || sparse.Err() != nil {
				t.Errorf("%v (-whole +with gaps):\n%s", sparse.Err(), diff)
			}
		})
	}
}

// Each of these would cost a parse of the whole file if a gap were misplaced or an error blamed on one.
func TestGapsHoldInAwkwardCode(t *testing.T) {
	const idle, url = "function idle(a) { return a + 1; }\n\n", "\n  const answer = fetch('/find?q=' + term), count = 0;\n"
	for name, text := range map[string]string{
		"arm.js":    idle + "const a = b ? none() : some({ first: 1, second: 2 });",
		"arm.tsx":   idle + "const a = b ? (<A />) : (<B>{first + second}</B>);",
		"lines.ts":  idle + "const a = b ? c() : d\nconst { first, second } = a",
		"type.go":   "package a\n\ntype F func() error\n\ntype S struct {\n\tfirst int\n}\n\nfunc idle() { run() }\n",
		"spec.rb":   "describe 'a' do\n  it 'b' do |c|\n    run c\n  rescue\n    stop\n  end\n  while a do\n    a = next_one\n  end\nend\n",
		"typing.js": idle + "function find(term) {" + url + "  count = answer. ;\n}\n",
	} {
		language := analysis.Open(name, "", text).Language()
		gaps := cuesOf(name, text, rules.Cues(false)).Gaps()
		sparse, err := language.Grammar.ParseAround(t.Context(), text, gaps, language.Lexis.Frames)
		if err != nil || len(gaps) == 0 {
			t.Fatalf("%s: %d gaps: %v", name, len(gaps), err)
		}
		if tokensOf(sparse.Root()); sparse.Err() != nil {
			t.Errorf("%s: %v", name, sparse.Err())
		}
		sparse.Close()
	}
}
