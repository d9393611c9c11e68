package percent

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestVerdictExamples(t *testing.T) {
	for _, c := range []struct {
		id   string
		p    Position
		want Verdict
	}{
		{"js.encodeURI", QueryValue, Verdict{Leaks: "&+#", Sent: "R&D", Arrives: "R"}},
		{"js.encodeURI", Segment, Verdict{Leaks: "/?#", Sent: "AC/DC", Arrives: "AC"}},
		{"js.encodeURI", Password, Verdict{Leaks: "/?#", Sent: "AC/DC"}},
		{"js.encodeURI", Query, Verdict{Leaks: "#", Sent: "C#", Arrives: "C"}},
		{"js.encodeURI", Opaque, Verdict{Leaks: "#", Sent: "C#", Arrives: "C"}},
		{"js.encodeURI", Base, Verdict{}},
		{"js.escape", QueryValue, Verdict{Leaks: "+", NonASCII: true, Sent: "1+1", Arrives: "1 1"}},
		{"js.escape", Fragment, Verdict{NonASCII: true, Sent: "café", Arrives: "caf\ufffd"}},
		{"go.PathEscape", QueryName, Verdict{Leaks: "&=+", Sent: "R&D", Arrives: "R"}},
		{"go.PathEscape", Username, Verdict{Leaks: ":", Sent: "a:b", Arrives: "a"}},
		{"go.QueryEscape", Opaque, Verdict{Space: true, Sent: "a b", Arrives: "a+b"}},
		{"js.encodeURIComponent", Path, Verdict{Slash: true, Sent: "a/b", Arrives: "a%2Fb"}},
		{"", Fragment, Verdict{Leaks: "%", Sent: "a%20b", Arrives: "a b"}},
	} {
		if got := Judge(EncoderByID(c.id), c.p); got != c.want {
			t.Errorf("%s in a %s: got %+v, want %+v", c.id, c.p, got, c.want)
		}
	}
}

func TestDerivedEncoders(t *testing.T) {
	component := EncoderByID("js.encodeURIComponent")
	if !component.Escaping("!'()*").IsStrict() || component.IsStrict() {
		t.Error("escaping !'()* must make a strict copy, and leave the original alone")
	}
	if !EncoderByID("go.QueryEscape").WithSpaceAsPlus(false).IsStrict() {
		t.Error("QueryEscape with + as %20 must be strict")
	}
	if !Strict.Keeping("/a/é").SameAs(EncoderByID("py.quote")) {
		t.Error("strict with / kept must equal quote")
	}
	if got := NewEncoder("mine", ": ", true).Encode("a: b~"); got != "a:+b%7E" {
		t.Errorf("got %q", got)
	}
}

func TestEncodeFor(t *testing.T) {
	const text = "a b%20%/?&=+[凹]#"
	for p, want := range map[Position]string{
		Segment:    "a%20b%20%25%2F%3F&=+%5B%E5%87%B9%5D%23",
		Path:       "a%20b%20%25/%3F&=+%5B%E5%87%B9%5D%23",
		Query:      "a%20b%20%25/?&=+[%E5%87%B9]%23",
		QueryName:  "a%20b%20%25/?%26%3D+[%E5%87%B9]%23",
		QueryValue: "a%20b%20%25/?%26=+[%E5%87%B9]%23",
		Base:       "a%20b%20%25/?&=+[%E5%87%B9]#",
	} {
		if got := EncodeFor(p, text); got != want {
			t.Errorf("%s: got %s, want %s", p, got, want)
		}
	}
}

func TestDecodeForReading(t *testing.T) {
	for text, want := range map[string]string{
		"/%E5%87%B9%20%2F%e5%87%b8?%25": "/凹%20%2F凸?%25",
		"%E2%80%AE%C2%A0%E3%85%A4%0A":   "%E2%80%AE%C2%A0%E3%85%A4%0A",
		"%C4%A3%BA%C3-%C3%A9":           "%C4%A3%BA%C3-é",
	} {
		if got := DecodeForReading(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestDecodeAfterEncodeIsTheIdentity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		for _, e := range Encoders() {
			if e.pathOnly { // it leaves "%" alone, so it cannot be undone
				continue
			}
			for _, d := range Decoders() {
				fits := d.plusAsSpace == e.spaceAsPlus && (d.notUTF8 == latin1) == e.codeUnits && !d.KeepsReserved()
				if got, err := d.Decode(e.Encode(text)); fits && (err != nil || got != text) {
					t.Fatalf("%s after %s gives %q, %v", d.ID, e.ID, got, err)
				}
			}
		}
	})
}

func FuzzEscapes(f *testing.F) {
	f.Add("a b%20%zz%E5%87%B9%E5%87+%uD83D%uDE00%u")
	f.Fuzz(func(t *testing.T, text string) {
		for _, d := range Decoders() {
			if _, err := d.Decode(text); err != nil && !strings.ContainsAny(text, "%;") && ToText(text) == text {
				t.Errorf("%s fails on plain text: %v", d.ID, err)
			}
		}
		encoded := EncodeFor(QueryValue, text)
		if Unescape(encoded) != Unescape(text) || EncodeFor(QueryValue, encoded) != encoded {
			t.Errorf("EncodeFor gives %q", encoded)
		}
		if read := DecodeForReading(text); Unescape(read) != Unescape(text) {
			t.Errorf("DecodeForReading gives %q", read)
		}
	})
}
