package config

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"urlls/analysis/finding"
)

const everySetting = `
exclude = ["gen/", "*.{snap,golden}"]
baseline = "ci/known"
url-functions = ["api.get"]

[rules]
wrong-encoder = "error"

[encoders]
enc = "js.encodeURIComponent"
util.esc = "py.quote"
"Url::part" = "php.rawurlencode"

[[overrides]]
paths = ["legacy/", "!legacy/new.js"]
rules = { wrong-encoder = "hint", unsafe-character = "off" }

[[overrides]]
paths = ["*.ts"]
[overrides.rules]
unsafe-character = "error"
`

func TestEverySetting(t *testing.T) {
	for _, text := range []string{everySetting, "\ufeff" + strings.ReplaceAll(everySetting, "\n", "\r\n")} {
		c, err := Parse(filepath.Join("project", FileName), text)
		if err != nil {
			t.Fatal(err)
		}
		got := []any{
			c.Baseline, c.URLFunctions, c.Encoders, c.Exclude.Covers("a/b.golden"),
			c.LevelsFor("legacy/a/b.ts"), c.LevelsFor("legacy/b.js"), c.LevelsFor("legacy/new.js"),
		}
		want := []any{
			filepath.Join("project", "ci", "known"), []string{"api.get"},
			map[string]string{"enc": "js.encodeURIComponent", "util.esc": "py.quote", "Url::part": "php.rawurlencode"}, true,
			Levels{"wrong-encoder": finding.Hint, "unsafe-character": finding.Error},
			Levels{"wrong-encoder": finding.Hint, "unsafe-character": finding.Off},
			Levels{"wrong-encoder": finding.Error},
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

var mistakes = []struct{ text, want string }{
	{`exlude = []`, `1:1: unknown key "exlude"; did you mean "exclude"?`},
	{"[rule]\n", `1:2: unknown key "rule"; did you mean "rules"?`},
	{`zzzzzzzz = 1`, `1:1: unknown key "zzzzzzzz"; use one of: rules, exclude`},
	{"[rules]\n  wrong_encodr = 'off'", `2:3: unknown rule "wrong_encodr"; did you mean "wrong-encoder"?`},
	{`rules.wrong-encoder = "warn"`, `1:23: unknown level "warn"; did you mean "warning"?`},
	{"[rules]\nwrong-encoder = false", `2:17: "wrong-encoder" must be a string, such as "off"`},
	{"[rules]\nexclude = ['a']", `2:1: "exclude" belongs at the top of the file`},
	{"[encoders]\nexclude = ['a']", `2:1: "exclude" belongs at the top of the file`},
	{`wrong-encoder = "off"`, `1:1: "wrong-encoder" is a rule`},
	{`exclude = "gen"`, `1:11: "exclude" must be a list of strings`},
	{`exclude = ["é", 3]`, `1:17: this must be a string`},
	{`exclude = ["[a-"]`, `1:12: "[a-" is not a valid pattern`},
	{`encoders = { e = "encodeURIComponent" }`, `1:18: unknown encoder "encodeURIComponent"; did you mean "js.encodeURIComponent"?`},
	{"[overrides]\npaths = ['a']", `1:2: "overrides" must be a list of tables`},
	{"\n[[overrides]]\nrules = {}", `2:3: an override needs "paths"`},
	{"[[overrides]]\npath = ['a']", `2:1: unknown key "path"; did you mean "paths"?`},
	{"baseline = 'a'\nbaseline = 'b'", `2:1: key baseline is already defined`},
	{"\n[rules", `2:`},
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes {
		_, err := Parse(FileName, c.text)
		if _, ok := errors.AsType[*Error](err); !ok || !strings.HasPrefix(err.Error(), FileName+":"+c.want) {
			t.Errorf("%s\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everySetting)
	for _, c := range mistakes {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Parse(FileName, text)
		if err == nil {
			c.LevelsFor("a/b.js")
		} else if e, ok := errors.AsType[*Error](err); !ok || e.Line < 1 || e.Line > len(text)+1 || e.Column < 1 {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
