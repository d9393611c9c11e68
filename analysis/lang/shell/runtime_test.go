package shell_test

import (
	"net/url"
	"os/exec"
	"slices"
	"testing"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/source"
)

const value = "R&D + 50% #1 凹/?"

// received runs a script with a curl that only prints its URL, and gives the parameter q of that.
func received(t *testing.T, script string) string {
	out, err := exec.CommandContext(t.Context(), "bash", "-c", "curl() { printf %s \"$1\"; }\n"+script+"\nwait", "script", value).Output()
	if err != nil {
		t.Fatalf("%s: %v", script, err)
	}
	sent, err := url.Parse(string(out))
	if err != nil {
		return ""
	}
	return sent.Query().Get("q")
}

func TestFixedScriptsCarryTheValue(t *testing.T) {
	for _, tool := range []string{"bash", "jq"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	const encode = "term=$(jq -rn --arg v \"$1\" '$v|@uri')\n"
	for _, script := range []string{
		encode + `curl "https://h.test/?q=$1"`,
		encode + `curl https://h.test/?q=${1}`,
		encode + `curl "$(printf 'https://h.test/?q=%s' "$1")"`,
		encode + `curl https://h.test/\?a='$x'&q=$term`,
		encode + `curl "https://h.test/?q=$(jq -rn --arg v "$term" '$v|@uri')"`,
	} {
		if received(t, script) == value {
			t.Errorf("the value survives before the fix:\n%s", script)
		}
		doc := analysis.Open("a.sh", "", script)
		findings, err := doc.Check(t.Context(), analysis.Options{})
		doc.Close()
		i := slices.IndexFunc(findings, func(f finding.Finding) bool { return len(f.Fixes) > 0 })
		if err != nil || i < 0 {
			t.Fatalf("no fix (%v) for:\n%s", err, script)
		}
		fixed := source.Apply(script, findings[i].Fixes[0].Edits)
		if got := received(t, fixed); got != value {
			t.Errorf("%q arrives from:\n%s", got, fixed)
		}
	}
}
