package baseline

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"urlls/analysis/finding"
	"urlls/analysis/secret"
	"urlls/analysis/source"
)

// fingerprint is that of a finding between « and ».
func fingerprint(marked string) string {
	before, rest, _ := strings.Cut(marked, "«")
	inside, after, _ := strings.Cut(rest, "»")
	text := before + inside + after
	return Fingerprint(text, secret.Find(text), finding.Finding{Span: source.Span{Start: len(before), End: len(before + inside)}})
}

func TestFingerprintsTellURLsApartAndNotLayouts(t *testing.T) {
	groups := [][]string{
		{`f("/a?q="+«enc(x)»);g()`, "// moved\r\nawait h(\r\n\t'/a?q=' +\r\n\t«enc(\r\nx,\r\n)»,\r\n)", "`/a?q=${ «enc( x )» }`", "\"/a?q=\"\n  + «enc(x)»"},
		{`f("/a?r="+«enc(x)»)`},
		{"A=https://h/a«^»b", "\ufeffA=https://h/a«^»b\r\n", "B=1\nA=https://h/a«^»b\n"},
		{`f("/a?q="+«enc(y)»)`},
		{`x=«enc(x)»`, "let y =\n «enc(x)»", "f(«enc(x)»)"},
		{`f("https://u:one@h/a« »b.pdf",1)`, "g(\n'https://u:two@h/a« »b.pdf'\n)"},
		{`f("https://u:one@h/a« »c.pdf")`},
		{`a/b;f("«https:/»x")`, `g( '«https:/»x' )`},
	}
	seen := map[string]string{}
	for _, group := range groups {
		want := fingerprint(group[0])
		if other, ok := seen[want]; ok {
			t.Errorf("%q and %q look alike", other, group[0])
		}
		seen[want] = group[0]
		for _, text := range group[1:] {
			if fingerprint(text) != want {
				t.Errorf("%q differs from %q", text, group[0])
			}
		}
	}
}

// TestVersion1 pins what users have stored. It must never be changed to pass.
func TestVersion1(t *testing.T) {
	const stored = "# urlls baseline, format version 1\r\n\r\n" + `"src/a b.js" wrong-encoder a4f57ddfd4c669a4 2` + "\r\n"
	got, err := Parse("b", stored)
	want := Baseline{"src/a b.js": {{"wrong-encoder", fingerprint("`/find?q=${«encodeURI(t)»}`")}: 2}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(heading + version + "\n<<<<<<< a\n\"a\\n\" r 0f 2\n=======\n\"a\\n\" r 0f 3\n>>>>>>> b\n")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := Parse("b", text); err == nil {
			if again, err := Parse("b", b.String()); err != nil || !cmp.Equal(b, again) {
				t.Errorf("does not read back (%v):\n%s", err, b)
			}
		}
	})
}
