package fix

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"urlls/analysis/source"
)

func randomText(r *rand.Rand, pieces int) string {
	var text strings.Builder
	for range r.IntN(pieces + 1) {
		text.WriteString([]string{"a", "b", "é", "\xb0", "\n", "\n", "\r\n"}[r.IntN(7)])
	}
	return text.String()
}

func randomEdits(r *rand.Rand, text string) []source.Edit {
	var edits []source.Edit
	for at, gap := r.IntN(8), 1+r.IntN(40); at <= len(text); at += r.IntN(gap) + 1 {
		edit := source.Edit{Span: source.Span{Start: at, End: min(len(text), at+r.IntN(4))}, Text: randomText(r, 3)}
		edits, at = append(edits, edit), edit.End
	}
	return edits
}

func TestComposeEqualsApplyingInTurn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		original := randomText(r, 30)
		text := original
		var total []source.Edit
		for range 3 {
			edits := randomEdits(r, text)
			total, text = compose(total, text, edits), source.Apply(text, edits)
		}
		if got := source.Apply(original, total); got != text {
			t.Fatalf("%q with %v gives %q, want %q", original, total, got, text)
		}
	}
}

func TestGitAppliesPatches(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not on PATH")
	}
	r, dir := rand.New(rand.NewPCG(3, 4)), t.TempDir()
	var patch strings.Builder
	want := map[string]string{}
	for i := range 400 {
		name, text := fmt.Sprint(i, []string{".js", " é.js"}[i%2]), "x"+randomText(r, 80)
		edits := randomEdits(r, text)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		patch.WriteString(Patch(name, text, edits))
		want[name] = source.Apply(text, edits)
	}
	apply := exec.Command("git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn")
	apply.Dir, apply.Stdin = dir, strings.NewReader(patch.String())
	if out, err := apply.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for name, text := range want {
		if got, err := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != text {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, text)
		}
	}
}
