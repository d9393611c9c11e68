package markdown

import (
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"urlls/analysis/lang"
)

func targets(t *testing.T, file string) (found []string) {
	body, err := lower(&lang.Input{Context: t.Context(), Text: file})
	if err != nil {
		t.Fatal(err)
	}
	for _, link := range body.Args {
		if link.Name == "" && link.Arg(0) != nil && link.Arg(0).Text != nil {
			found = append(found, link.Arg(0).Text.Value)
		}
	}
	slices.Sort(found)
	return found
}

func renderedTargets(t *testing.T, file string) (found []string) {
	add := func(target []byte) {
		found = append(found, html.UnescapeString(string(util.UnescapePunctuations(target))))
	}
	err := ast.Walk(goldmark.DefaultParser().Parse(text.NewReader([]byte(file))), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			switch node := node.(type) {
			case *ast.Link:
				add(node.Destination)
			case *ast.Image:
				add(node.Destination)
			case *ast.AutoLink:
				add(node.URL([]byte(file)))
			}
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(found)
	return found
}

// Random blocks within random containers hold the same links as a CommonMark renderer finds.
func TestAgreesWithARenderer(t *testing.T) {
	prefixes := []string{"", "", "", "  ", "    ", "      ", "> ", "- ", "1. ", "> - ", "-   "}
	lines := []string{
		"", "", "words", "```", "~~~", "# [a](/heading)", "***", "<div>", "[a](/plain)", `![a](/i\_j(k) "t")`,
		"`[a](/code)`", `\[a](/escaped)`, "<https://h/auto>", "[![a](/in)](</out>)", "[a](/e?a&amp;b 't') `` ` ``",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var file strings.Builder
		for range 1 + random.IntN(6) {
			if line := lines[random.IntN(len(lines))]; line != "" {
				file.WriteString(prefixes[random.IntN(len(prefixes))] + line)
			}
			file.WriteString("\n")
		}
		if got, want := targets(t, file.String()), renderedTargets(t, file.String()); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q in:\n%s", got, want, file.String())
		}
	}
}
