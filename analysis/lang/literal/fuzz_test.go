package literal

import (
	"testing"

	"urlls/analysis/source"
)

// FuzzEscapes reads any text in each style. Every byte of the value must map into the source, in order,
// and the value must read back the same once it is quoted.
func FuzzEscapes(f *testing.F) {
	for _, seed := range []string{`a\n\x41\101\u51F9\u{1F600}\U0001F600\ud83d\ude00`, "a\\\r\n  b", `\u{`, `\`, "&amp;&#x2F;&copy=1&nGt;&"} {
		f.Add(seed)
	}
	styles := []Style{
		Backslash{Letters: "bfnrtv0", Hex: true, Unicode: true, JoinsLines: true}.Style(`"`),
		Backslash{Letters: "abefnrstv", Marks: `\"`, Octal: true, Hex: true, Bytes: true, Unicode: true, Wide: true, JoinsLines: true, SkipsSpace: true}.Style(`"`),
		Entities(`"`),
	}
	f.Fuzz(func(t *testing.T, written string) {
		for _, style := range styles {
			whole := source.Span{End: len(written)}
			text := style.Read(written, whole)
			for i := range len(text.Value) {
				if span := text.Source(i, i+1); span.Len() < 0 || !whole.Contains(span) {
					t.Fatalf("byte %d of %q is at %v", i, written, span)
				}
			}
			quoted, _ := style.Quote(text.Value)
			if again := style.Read(quoted, source.Span{End: len(quoted)}); again.Value != text.Value {
				t.Fatalf("%q is quoted as %q, which reads as %q", text.Value, quoted, again.Value)
			}
		}
	})
}
