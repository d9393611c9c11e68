package analysis_test

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// documentCases maps the path of each case, in every language, to its text.
func documentCases(t testing.TB) map[string]string {
	paths, err := filepath.Glob("testdata/*/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	cases := map[string]string{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			if !isExpectation(file.Name) && len(file.Data) > 0 {
				cases[strings.TrimPrefix(filepath.ToSlash(path), "testdata/")+"/"+file.Name], _ = readMarks(string(file.Data))
			}
		}
	}
	return cases
}

// checkPlaces asserts that any text can be checked, and that all that comes of it lies in the text.
func checkPlaces(t *testing.T, name, text string) {
	defer func() {
		if t.Failed() {
			t.Logf("%s: %q", name, text)
		}
	}()
	doc := analysis.Open(name, "", text)
	defer doc.Close()
	findings, err := doc.Check(t.Context(), analysis.Options{NoSkip: true})
	if err != nil {
		t.Fatal(err)
	}
	file, err := doc.Model(t.Context(), analysis.Options{NoSkip: true})
	if err != nil {
		t.Fatal(err)
	}
	var spans []source.Span
	for e := range file.Exprs() {
		spans = append(spans, e.Span)
	}
	for _, found := range findings {
		spans = append(spans, found.Span)
		for _, fix := range found.Fixes {
			edits := slices.SortedStableFunc(slices.Values(fix.Edits), func(a, b source.Edit) int { return a.Compare(b.Span) })
			for i, edit := range edits {
				if spans = append(spans, edit.Span); i > 0 && edit.Start < edits[i-1].End {
					t.Fatalf("the edits of %q overlap: %v", fix.Title, edits)
				}
			}
		}
	}
	for _, span := range spans {
		if span.Start < 0 || span.Len() < 0 || span.End > len(text) {
			t.Fatalf("the span %v is not in the text", span)
		}
	}
}

func TestHalfTypedDocuments(t *testing.T) {
	for name, text := range documentCases(t) {
		random := rand.New(rand.NewPCG(1, uint64(len(text))))
		for range 12 {
			at := random.IntN(len(text))
			checkPlaces(t, name, text[:at])
			checkPlaces(t, name, text[:at]+text[min(at+1+random.IntN(8), len(text)):])
		}
	}
}

func TestDeepDocumentsAreRefused(t *testing.T) {
	for _, c := range []struct{ name, opener, middle, closer string }{
		{"a.json", "[", "", "]"},
		{"a.yaml", "[", "", "]"},
		{"a.toml", "a = {", "", "}"},
		{"a.md", "> ", "a", ""},
		{"a.vue", `<a v-for="a in b">`, "", "</a>"},
		{"a.svelte", "{#if a}", "", "{/if}"},
		{"a.sh", "{ ", "a; ", "}; "},
		{"a.sh", "a $(", "", ")"},
	} {
		for _, depth := range []int{syntax.MaxNesting, syntax.MaxNesting + 1, 100 * syntax.MaxNesting} {
			doc := analysis.Open(c.name, "", strings.Repeat(c.opener, depth)+c.middle+strings.Repeat(c.closer, depth))
			_, err := doc.Check(t.Context(), analysis.Options{})
			if errors.Is(err, syntax.ErrTooDeep) != (depth > syntax.MaxNesting) {
				t.Errorf("%s, %d times %q: the error is %v", c.name, depth, c.opener, err)
			}
			doc.Close()
		}
	}
}

// BenchmarkLongLines shows that time is linear on the repetitions that could make a scanner go back.
func BenchmarkLongLines(b *testing.B) {
	for name, units := range map[string][]string{
		"a.html":   {"<a ", `<a href="`, "{{", "<!--", "<script>", `<a href="/a b">`, `<a onclick="f()">`, "<a b=\"\n<c d="},
		"a.vue":    {"{{", "{{f()}}", `<a :href="a+b">`},
		"a.svelte": {"{", "{`", "<a b={", "{(/", "{a}"},
		"a.md":     {"[a](", "[a](b ", "[a](<", "<!--", "x <!--", "<a ", "`a``", "[a]: ", `[a](b "`, "[a](b (", "[a]({{", "[a](b c.md)", "- a\n"},
		"a.json":   {`"`, `"https://a/b c",`, "/*", `"{{`, "{{\n}} "},
		"a.yaml":   {"- ", "a: ", `"`, "'a' ", "${", "a\n ", "| ", "a: '\n", "a: |\n", "\n"},
		"a.toml":   {`"""`, "a='''\n", "a.", `a="`},
		"a.env":    {"A=\"\n", "A='\nb\n", "#"},
		"a.sh":     {"a ", "a;", "a&b=", "a?b&c=1 ", `"$a"`, "u+=/$1;", ")\n", `curl "http://a/?q=$1";`, "f(){ a;};"},
	} {
		for _, unit := range units {
			b.Run(name+"/"+unit, func(b *testing.B) {
				text := strings.Repeat(unit, 1<<20/len(unit))
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					doc := analysis.Open(name, "", text)
					if _, err := doc.Check(b.Context(), analysis.Options{}); err != nil && !errors.Is(err, syntax.ErrTooDeep) {
						b.Fatal(err)
					}
					doc.Close()
				}
			})
		}
	}
}
