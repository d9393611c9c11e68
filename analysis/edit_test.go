package analysis_test

import (
	"context"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"urlls/analysis"
	"urlls/analysis/source"
)

var edits = flag.Int("edits", 8, "how many random edits are made to each case")

var typed = []string{"", "x", " ", "\n", `"`, "'", "`", "{", "}", "(", ")", "/", "//", "/*", "#", " + ", "?q=", "é"}

// randomEdit types a little, deletes a little, or pastes a stretch of the text elsewhere.
func randomEdit(random *rand.Rand, text string) source.Edit {
	stretch := func(most int) source.Span {
		start := random.IntN(len(text) + 1)
		return source.Span{Start: start, End: min(len(text), start+random.IntN(most))}
	}
	if random.IntN(4) == 0 {
		return source.Edit{Span: stretch(40), Text: stretch(80).Of(text)}
	}
	return source.Edit{Span: stretch(3), Text: typed[random.IntN(len(typed))]}
}

func TestEditedDocumentsMatchFreshOnes(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, text := range documentCases(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(2, uint64(len(text))))
			doc := analysis.Open(name, "", text)
			defer doc.Close()
			for range *edits {
				edit := randomEdit(random, doc.Text())
				undo := source.Edit{Span: source.Span{Start: edit.Start, End: edit.Start + len(edit.Text)}, Text: edit.Of(doc.Text())}
				for _, step := range []source.Edit{edit, undo}[:1+min(1, random.IntN(4))] {
					doc.Replace(step.Span, step.Text)
					switch random.IntN(4) { // what an editor may do before it asks for findings
					case 0:
						_, _ = doc.Check(cancelled, analysis.Options{})
					case 1:
						doc.CommentAt(step.Start)
					}
					expectFresh(t, name, doc)
				}
			}
		})
	}
}

func expectFresh(t *testing.T, name string, doc *analysis.Document) {
	got, err := doc.Check(t.Context(), analysis.Options{})
	want, freshErr := checkOnce(t, name, doc.Text(), analysis.Options{})
	if err != nil || freshErr != nil {
		t.Fatalf("%v when edited and %v when fresh:\n%s", err, freshErr, doc.Text())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("findings depend on the edits (-fresh +edited):\n%s\n%s", diff, doc.Text())
	}
}
