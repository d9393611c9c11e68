package analysis_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// firstDifference describes where two trees part, or is empty.
func firstDifference(a, b *syntax.Node) string {
	type facts struct {
		source.Span
		field, kind string
		named       bool
		children    int
	}
	ours, theirs := slices.Collect(a.Children()), slices.Collect(b.Children())
	got, want := facts{a.Span, a.FieldName(), a.Kind(), a.IsNamed(), len(ours)}, facts{b.Span, b.FieldName(), b.Kind(), b.IsNamed(), len(theirs)}
	if got != want {
		return fmt.Sprintf("%+v, where tree-sitter has %+v", got, want)
	}
	for i := range ours {
		if difference := firstDifference(ours[i], theirs[i]); difference != "" {
			return difference
		}
	}
	return ""
}

// compareParsers fails if package lr gives another tree than tree-sitter. It reports whether lr declined a correct text.
func compareParsers(t *testing.T, name, text string) (declined bool) {
	grammar := analysis.Open(name, "", text).Language().Grammar
	if grammar == nil {
		return false
	}
	theirs, err := grammar.Parse(t.Context(), text, source.Span{End: len(text)}, nil)
	if err != nil {
		return false
	}
	defer theirs.Close()
	ours, err := grammar.ParseAround(text, nil, nil)
	if err != nil {
		return !theirs.Root().HasError() && utf8.ValidString(text)
	}
	defer ours.Close()
	if difference := firstDifference(ours.Root(), theirs.Root()); difference != "" {
		t.Errorf("%s: %s", name, difference)
	}
	return false
}

func TestBothParsersGiveOneTree(t *testing.T) {
	cases := documentCases(t)
	for name, text := range map[string]string{
		"empty.js":      "",
		"comments.go":   "// a\n\n/* b */\n",
		"marked.rb":     "\ufeffé = <<~A + \"日本\" # 😀\n  #{b}\nA\n",
		"keywords.js":   "let get = of => async, {if: a} = b\n++c",
		"two_roots.py":  "print(a)",
		"unranked.php":  "a<?php function f(A $a): ?B { ?>b<?php } ?>c",
		"unranked.ts":   "await a<B>(c); f<A>(b < c, d > (e));",
		"unranked.cs":   "class A { void F() { G(a < b, c.D<E>(f), (g) - h); } }",
		"converted.go":  "package a\nvar b = c.D[e](func() { f.G(*h) })\n",
		"long_chain.js": "a" + strings.Repeat("+a", 20_000),
	} {
		cases[name] = text
	}
	for name, text := range cases {
		if compareParsers(t, name, text) {
			t.Errorf("%s is left to tree-sitter", name)
		}
	}
}

func TestBothParsersGiveOneTreeInTrees(t *testing.T) {
	treeFiles(t, func(name, text string) {
		if compareParsers(t, name, text) {
			t.Logf("%s is left to tree-sitter", name)
		}
	})
}

func FuzzParsers(f *testing.F) {
	for name, text := range documentCases(f) {
		f.Add(filepath.Ext(name), text)
	}
	f.Fuzz(func(t *testing.T, extension, text string) { compareParsers(t, "a"+extension, text) })
}
