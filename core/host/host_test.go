package host

import (
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/idna"

	"urlls/core/internal/vectors"
)

func TestSiteOf(t *testing.T) {
	for text, want := range map[string]Site{
		"shop.example.co.uk":     {"shop", "example.co.uk", "co.uk", ICANN},
		"A.B.Example.COM.":       {"a.b", "example.com", "com", ICANN},
		"www.食狮.公司.cn":           {"www", "xn--85x722f.xn--55qx5d.cn", "xn--55qx5d.cn", ICANN},
		"docs.me.github.io":      {"docs", "me.github.io", "github.io", Private},
		"www.ck":                 {"", "www.ck", "ck", ICANN},
		"co.uk":                  {"", "", "co.uk", ICANN},
		"localhost":              {"", "", "localhost", Unlisted},
		"db.corp.internal":       {"db", "corp.internal", "internal", Unlisted},
		"a.b.s3.amazonaws.com":   {"a", "b.s3.amazonaws.com", "s3.amazonaws.com", Private},
		"sqs.none.amazonaws.com": {"sqs.none", "amazonaws.com", "com", ICANN},
		"127.0.0.1":              {},
		"[::1]":                  {},
		"a..com":                 {},
		"":                       {},
	} {
		if got, ok := SiteOf(text); got != want || ok != (want != Site{}) {
			t.Errorf("SiteOf(%q) = %+v, %t; want %+v", text, got, ok, want)
		}
	}
}

func TestICANNIgnoresPrivateRules(t *testing.T) {
	for text, want := range map[string]Site{
		"docs.me.github.io":         {"docs.me", "github.io", "io", ICANN},
		"github.io":                 {"", "github.io", "io", ICANN},
		"a.b.compute.amazonaws.com": {"a.b.compute", "amazonaws.com", "com", ICANN},
		"me.myspreadshop.co.uk":     {"me", "myspreadshop.co.uk", "co.uk", ICANN},
	} {
		if site, _ := SiteOf(text); site.Listing != Private || site.ICANN() != want {
			t.Errorf("%s: %+v gives %+v, want %+v", text, site, site.ICANN(), want)
		}
	}
}

func TestIsPublicSuffix(t *testing.T) {
	for domain, want := range map[string]bool{
		".co.uk": true, "github.io": true, "COM": true, ".example.co.uk": false, "localhost": false, "10.0.0.1": false, "": false,
	} {
		if IsPublicSuffix(domain) != want {
			t.Errorf("IsPublicSuffix(%q) = %t", domain, !want)
		}
	}
}

func TestToUnicodeConvertsOnlyWhatConvertsBack(t *testing.T) {
	for ascii, want := range map[string]string{
		"xn--bcher-kva.de": "bücher.de", "xn--fa-hia.de": "faß.de", "xn--a.com": "xn--a.com", "xn--abc-.com": "xn--abc-.com",
	} {
		if got := ToUnicode(ascii); got != want {
			t.Errorf("ToUnicode(%q) = %q, want %q", ascii, got, want)
		}
	}
}

func TestHugeUnicodeHostIsRefused(t *testing.T) {
	if _, err := Parse(strings.Repeat("凹", maxUnicodeLen)); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("got %v", err)
	}
}

func TestListDate(t *testing.T) {
	if _, err := time.Parse(time.DateOnly, ListDate()); err != nil {
		t.Error(err)
	}
}

func TestPublicSuffixListCases(t *testing.T) {
	cases := 0
	for line := range strings.Lines(string(vectors.Read(t, "psl-tests.txt"))) {
		fields := strings.Fields(strings.ReplaceAll(line, "null", "."))
		if len(fields) != 2 || strings.HasPrefix(line, "//") {
			continue
		}
		cases++
		want, _ := ToASCII(strings.Trim(fields[1], "."))
		if site, _ := SiteOf(fields[0]); site.Domain != want {
			t.Errorf("%s: got %q, want %q", fields[0], site.Domain, want)
		}
	}
	if cases == 0 {
		t.Error("the file holds no case")
	}
}

func TestToASCIICases(t *testing.T) {
	// Unicode 16 changed how these are mapped, and x/net/idna has the tables of Unicode 15.
	newerUnicode := []string{"look\u180eout.net", "look\u206bout.net", "\u04c0.com", "\U0002f868.com", "\u2183.com", "\u1e9e.com", "\u1e9e.foo.com"}
	for _, c := range vectors.Cases[struct{ Input, Output string }](t, "toascii.json") {
		if got, _ := ToASCII(c.Input); (got != c.Output) != (slices.Contains(newerUnicode, c.Input) && idna.UnicodeVersion == "15.0.0") {
			t.Errorf("ToASCII(%+q) = %q, want %q", c.Input, got, c.Output)
		}
	}
}
