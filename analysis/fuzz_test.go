package analysis_test

import (
	"errors"
	"path"
	"slices"
	"testing"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/syntax"
)

func FuzzJavaScript(f *testing.F) { fuzzFrontEnd(f, "a.js") }
func FuzzTypeScript(f *testing.F) { fuzzFrontEnd(f, "a.ts") }
func FuzzTSX(f *testing.F)        { fuzzFrontEnd(f, "a.tsx") }
func FuzzPython(f *testing.F)     { fuzzFrontEnd(f, "a.py") }
func FuzzPHP(f *testing.F)        { fuzzFrontEnd(f, "a.php") }
func FuzzRuby(f *testing.F)       { fuzzFrontEnd(f, "a.rb") }
func FuzzGo(f *testing.F)         { fuzzFrontEnd(f, "a.go") }
func FuzzJava(f *testing.F)       { fuzzFrontEnd(f, "A.java") }
func FuzzCSharp(f *testing.F)     { fuzzFrontEnd(f, "A.cs") }
func FuzzRust(f *testing.F)       { fuzzFrontEnd(f, "a.rs") }
func FuzzShell(f *testing.F)      { fuzzFrontEnd(f, "a.sh") }
func FuzzHTML(f *testing.F)       { fuzzFrontEnd(f, "a.html") }
func FuzzVue(f *testing.F)        { fuzzFrontEnd(f, "a.vue") }
func FuzzSvelte(f *testing.F)     { fuzzFrontEnd(f, "a.svelte") }
func FuzzMarkdown(f *testing.F)   { fuzzFrontEnd(f, "a.md") }
func FuzzJSON(f *testing.F)       { fuzzFrontEnd(f, "a.json") }
func FuzzYAML(f *testing.F)       { fuzzFrontEnd(f, "a.yaml") }
func FuzzTOML(f *testing.F)       { fuzzFrontEnd(f, "a.toml") }
func FuzzDotenv(f *testing.F)     { fuzzFrontEnd(f, ".env") }

// fuzzFrontEnd puts any text through the front end for a file's name, starting from that one's cases.
func fuzzFrontEnd(f *testing.F, file string) {
	language, seeds := analysis.Open(file, "", "").Language(), 0
	for name, text := range documentCases(f) {
		if analysis.Open(path.Base(name), "", text).Language() == language {
			f.Add(text)
			seeds++
		}
	}
	if seeds == 0 {
		f.Fatalf("no case is in %s", language.Name)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) < syntax.MaxNesting && !isStuck(t, file, text) {
			checkPlaces(t, file, text)
			checkSkippingInventsNothing(t, file, text)
		}
	})
}

func isStuck(t *testing.T, file, text string) bool {
	return slices.ContainsFunc([]bool{false, true}, func(noSkip bool) bool {
		_, err := checkOnce(t, file, text, analysis.Options{NoSkip: noSkip})
		return errors.Is(err, syntax.ErrStuck)
	})
}

// Random text is full of what cues leave out by design, so skipping may well find less in it.
func checkSkippingInventsNothing(t *testing.T, file, text string) {
	doc := analysis.Open(file, "", text)
	defer doc.Close()
	if doc.Language().Lexis == nil {
		return
	}
	skipping, err := checkOnce(t, file, text, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if doc.SyntaxErrors() > 0 {
		return
	}
	all, err := doc.Check(t.Context(), analysis.Options{NoSkip: true})
	for _, found := range skipping {
		if !slices.ContainsFunc(all, func(f finding.Finding) bool { return f.Rule == found.Rule && f.Span == found.Span }) {
			t.Errorf("only skipping finds %v (%v)", found, err)
		}
	}
}
