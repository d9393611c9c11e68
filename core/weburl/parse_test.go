package weburl

import (
	"errors"
	"testing"

	"urlls/core/internal/vectors"
)

func parseAgainst(raw string, base *string) (*URL, error) {
	if base == nil {
		return Parse(raw, nil)
	}
	parsed, err := Parse(*base, nil)
	if err != nil {
		return nil, err
	}
	return Parse(raw, parsed)
}

func TestWebPlatformCases(t *testing.T) {
	cases := vectors.Cases[struct {
		Attributes
		Input   string
		Base    *string
		Failure bool
	}](t, "urltestdata.json")
	for _, c := range cases {
		u, err := parseAgainst(c.Input, c.Base)
		if (err != nil) != c.Failure {
			t.Errorf("%q: got %v, %v; want failure: %t", c.Input, u, err, c.Failure)
		}
		if err != nil {
			continue
		}
		got := u.Attributes()
		if c.Origin == "" { // some cases leave it open
			got.Origin = ""
		}
		if got != c.Attributes {
			t.Errorf("%q:\n got %+v\nwant %+v", c.Input, got, c.Attributes)
		}
	}
	t.Logf("%d cases", len(cases))
}

func TestParse(t *testing.T) {
	base := "https://example.com/api/v1/list?page=2#top"
	for raw, want := range map[string]string{
		"HTTP://EXAMPLE.com:80/a/./b/../c d?e f#g h": "http://example.com/a/c%20d?e%20f#g%20h",
		`https:\\bücher.de\a`:                        "https://xn--bcher-kva.de/a",
		"http://0x7f.1":                              "http://127.0.0.1/",
		"http://[0:0::ffff:1.2.3.4]":                 "http://[::ffff:102:304]/",
		"postgres://u:p@ss@DB:5432":                  "postgres://u:p%40ss@DB:5432",
		"file://localhost/C|/../a":                   "file:///C:/a",
		"mailto:a b@example.com":                     "mailto:a b@example.com",
		"../users":                                   "https://example.com/api/users",
		"/users":                                     "https://example.com/users",
		"//cdn.test":                                 "https://cdn.test/",
		"?q":                                         "https://example.com/api/v1/list?q",
		"#f":                                         "https://example.com/api/v1/list?page=2#f",
	} {
		if u, err := parseAgainst(raw, &base); err != nil || u.String() != want {
			t.Errorf("%q: got %v, %v; want %s", raw, u, err, want)
		}
	}
}

func TestErrorsNameThePart(t *testing.T) {
	for raw, want := range map[string]Part{
		"/a": Scheme, "https://": Host, "https://a b/": Host, "http://1.2.3.256": Host, "http://[::1": Host,
		"https://h:99999": Port, "https://u:p/w@h": Port,
	} {
		_, err := Parse(raw, nil)
		if failure, ok := errors.AsType[*Error](err); !ok || failure.Part != want {
			t.Errorf("%q: got %v, want an error in the %s", raw, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyPart)
	f.Add("file:/C|/../a")
	f.Add("a:/.//b ?c")
	f.Fuzz(func(t *testing.T, raw string) {
		checkTiling(t, raw)
		u, err := Parse(raw, nil)
		if err != nil {
			return
		}
		if again, err := Parse(u.String(), nil); err != nil || *again != *u {
			t.Errorf("%q gives %+v, whose href gives %+v, %v", raw, *u, again, err)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := Parse(everyPart, nil); err != nil {
			b.Fatal(err)
		}
	}
}
