package data

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/pelletier/go-toml/v2"

	"urlls/analysis/lang"
)

// generator makes a random document, and lists those of its values that are URLs.
type generator struct {
	*rand.Rand
	urls []string
}

func (g *generator) text(start string) string {
	for range g.IntN(5) {
		marks := []string{"a", " b", `"`, "'", `\`, "#", " #", ": c", ",", "[", "]", "&", "凹", "😀", "=", "/*", "//", "- d"}
		start += marks[g.IntN(len(marks))]
	}
	return start
}

func (g *generator) table(depth int) map[string]any {
	table := map[string]any{}
	for i := range 1 + g.IntN(3) {
		table[g.text([]string{"key", "https://key/", "a.b"}[i])] = g.value(depth + 1)
	}
	return table
}

func (g *generator) value(depth int) any {
	switch g.IntN(7 - min(depth, 3)) {
	case 0:
		return g.IntN(100)
	case 1:
		return g.text("some words\nurl: https://prose/") + "\nmore"
	case 2, 3:
		g.urls = append(g.urls, g.text("https://value/"))
		return g.urls[len(g.urls)-1]
	case 4:
		return []any{g.value(depth + 1), g.value(depth + 1)}
	}
	return g.table(depth)
}

func urlsIn(t *testing.T, language *lang.Language, file string) (urls []string, errors int) {
	in := &lang.Input{Context: t.Context(), Text: file}
	body, err := language.Lower(in)
	if err != nil {
		t.Fatal(err)
	}
	for _, value := range body.Args {
		if value.Text != nil && strings.HasPrefix(value.Text.Value, "https://") {
			urls = append(urls, value.Text.Value)
		}
	}
	slices.Sort(urls)
	return urls, in.Errors
}

func TestReadsWhatLibrariesWrite(t *testing.T) {
	yamlWith := func(options ...yaml.EncodeOption) func(any) ([]byte, error) {
		return func(document any) ([]byte, error) { return yaml.MarshalWithOptions(document, options...) }
	}
	for name, format := range map[string]struct {
		language *lang.Language
		write    func(any) ([]byte, error)
	}{
		"JSON":          {JSON, json.Marshal},
		"TOML":          {TOML, toml.Marshal},
		"YAML":          {YAML, yamlWith()},
		"indented YAML": {YAML, yamlWith(yaml.IndentSequence(true), yaml.Indent(4))},
		"JSON as YAML":  {YAML, json.Marshal},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(500) {
				g := generator{Rand: rand.New(rand.NewPCG(seed, 1))}
				file, err := format.write(g.table(0))
				if err != nil {
					t.Fatal(err)
				}
				slices.Sort(g.urls)
				if got, errors := urlsIn(t, format.language, string(file)); !slices.Equal(got, g.urls) || errors > 0 {
					t.Fatalf("got %q and %d errors, want %q in:\n%s", got, errors, g.urls, file)
				}
			}
		})
	}
}
