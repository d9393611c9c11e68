package percent

import (
	"encoding/hex"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

func load(t *testing.T, name string, into any) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatal(err)
	}
}

func TestEncodersMatchTheRuntimes(t *testing.T) {
	var measured struct {
		Inputs   []string
		Encoders []struct {
			ID      string
			Outputs []string
		}
	}
	load(t, "encoders.json", &measured)
	if len(measured.Encoders) != len(Encoders()) {
		t.Fatalf("%d encoders were measured, and the table has %d", len(measured.Encoders), len(Encoders()))
	}
	for _, m := range measured.Encoders {
		for i, input := range measured.Inputs {
			if got := EncoderByID(m.ID).Encode(input); got != m.Outputs[i] {
				t.Errorf("%s(%q) = %q, want %q", m.ID, input, got, m.Outputs[i])
			}
		}
		for _, other := range measured.Encoders {
			if got, want := EncoderByID(m.ID).SameAs(EncoderByID(other.ID)), slices.Equal(m.Outputs, other.Outputs); got != want {
				t.Errorf("%s.SameAs(%s) = %t", m.ID, other.ID, got)
			}
		}
	}
}

func TestDecodersMatchTheRuntimes(t *testing.T) {
	var measured struct {
		Inputs   []string
		Decoders []struct {
			ID      string
			Outputs []*string
			RawHex  map[int]string `json:"raw_hex"`
		}
	}
	load(t, "decoders.json", &measured)
	if len(measured.Decoders) != len(Decoders()) {
		t.Fatalf("%d decoders were measured, and the table has %d", len(measured.Decoders), len(Decoders()))
	}
	for _, m := range measured.Decoders {
		for i, input := range measured.Inputs {
			got, err := DecoderByID(m.ID).Decode(input)
			want := m.Outputs[i]
			if raw, ok := m.RawHex[i]; ok {
				got, want = hex.EncodeToString([]byte(got)), &raw
			}
			switch {
			case (want == nil) != (err != nil):
				t.Errorf("%s(%q) = %q, %v; the runtime failed: %t", m.ID, input, got, err, want == nil)
			case want != nil && got != *want:
				t.Errorf("%s(%q) = %q, want %q", m.ID, input, got, *want)
			}
		}
	}
}

func TestVerdictsMatchTheMeasuredPositions(t *testing.T) {
	var measured struct {
		Groups []struct {
			IDs      []string
			Failures map[string]map[string]struct{ Changed, Error []string }
		}
	}
	load(t, "positions.json", &measured)
	positions := map[string]Position{
		"query": QueryValue, "segment": Segment, "path": Path, "fragment": Fragment, "username": Username, "password": Password,
	}
	judged := 0
	for _, group := range measured.Groups {
		for _, id := range group.IDs {
			for name, p := range positions {
				failures := group.Failures[name]["whatwg"]
				got := Judge(EncoderByID(id), p)
				got.Leaks, got.Sent, got.Arrives = sorted(got.Leaks), "", ""
				if want := verdictOf(append(failures.Changed, failures.Error...), p); got != want {
					t.Errorf("%s in a %s: got %+v, want %+v", id, p, got, want)
				}
			}
			judged++
		}
	}
	if want := len(Encoders()) + 1; judged != want {
		t.Errorf("judged %d rows, want %d", judged, want)
	}
}

// verdictOf sums up the probes that failed. No verdict covers controls and dot segments.
func verdictOf(probes []string, p Position) (v Verdict) {
	for _, probe := range probes {
		switch {
		case probe == " ":
			v.Space = true
		case probe == "/" && p == Path:
			v.Slash = true
		case probe[0] > '~':
			v.NonASCII = true
		case probe[0] > ' ' && !strings.HasPrefix(probe, "dot"):
			v.Leaks = sorted(v.Leaks + probe[:1])
		}
	}
	return v
}

func sorted(chars string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]byte(chars)))))
}
