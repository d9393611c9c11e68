package model

import (
	"testing"

	"urlls/analysis/source"
)

var formatSeeds = []string{
	"%s", "%05.1f", "%1$s", "%[1]s", "%(name)s", "%<name>d", "%{name}", "%*d", "%env(A)%", "%NAME%", "%2F",
	"{}", "{0}", "{name.field!r:>8}", "{0,number}", "{{ x }}", "${x}", "#{x}", "$(X)", "<x>", "<%= x %>", "<<x>>",
}

// FuzzSlots reads a slot wherever one could start. Its length must lie in the text.
func FuzzSlots(f *testing.F) {
	for _, seed := range formatSeeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		SketchOf(text)
		for i := range len(text) {
			rest := text[i:]
			for _, s := range []slot{{length: placeholderLen(rest)}, printfSlot(rest), braceSlot(rest)} {
				if s.length < 0 || s.length > len(rest) || s.index < -1 {
					t.Fatalf("%q starts with %+v", rest, s)
				}
			}
		}
	})
}

// FuzzFormat fills any template from two arguments. Each piece of text must map back into the template.
func FuzzFormat(f *testing.F) {
	for _, seed := range formatSeeds {
		f.Add("/a/" + seed + "?q=" + seed + "%%{{")
	}
	f.Fuzz(func(t *testing.T, template string) {
		for _, role := range []Role{Printf, Formats} {
			whole := source.Span{End: len(template)}
			args := []*Expr{NewLiteral(whole, Verbatim(template, whole, nil)), NewName(whole, "a"), NewName(whole, "b")}
			call := &Expr{Kind: Call, Span: whole, X: NewName(whole, "format"), Args: args}
			file := NewFile(template, &Dialect{APIs: []API{{Names: "format", Role: role}}}, Project{}, call)
			for _, piece := range file.Value(call) {
				if text := piece.Text; text != nil && text.Written() && !whole.Contains(text.Source(0, len(text.Value))) {
					t.Fatalf("%q lies outside %q", text.Value, template)
				}
			}
			file.URLsOf(call)
		}
	})
}
