package html

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"urlls/analysis/lang"
	"urlls/analysis/source"
)

func targets(t *testing.T, file string) (found []string) {
	links, err := Links(&lang.Input{Context: t.Context(), Text: file}, []source.Span{{End: len(file)}})
	if err != nil {
		t.Fatal(err)
	}
	for _, link := range links {
		if link.Name != "" && link.Arg(0).Text != nil {
			found = append(found, link.Arg(0).Text.Value)
		}
	}
	return found
}

func standardTargets(file string) (found []string) {
	for tokens := html.NewTokenizer(strings.NewReader(file)); tokens.Next() != html.ErrorToken; {
		for _, attribute := range tokens.Token().Attr {
			if attribute.Key == "href" || attribute.Key == "src" {
				found = append(found, attribute.Val)
			}
		}
	}
	return found
}

func TestAgreesWithAStandardTokenizer(t *testing.T) {
	pieces := []string{
		`<a href="/a?b&amp;c&copy=1&#x51f9;">`, `<A title='>' HREF = '/"b"'>`, "<img\nalt src=/c/>", `<img alt="<!--"src="/d"/>`,
		"</a>", "a < b", "it's", "<!-- ", " -->", "<!-->", "<!DOCTYPE html>",
		`<script src="/e">`, "</SCRIPT >", "</scripts>", "<style>", "</style>", "<textarea>", "</textarea>",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		file := ""
		for range 1 + random.IntN(8) {
			file += pieces[random.IntN(len(pieces))]
		}
		if strings.Count(file, "<script") > 1 {
			continue // "<!-- <script>" within a script hides its end from browsers, and nobody means that
		}
		if got, want := targets(t, file), standardTargets(file); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q in:\n%s", got, want, file)
		}
	}
}
