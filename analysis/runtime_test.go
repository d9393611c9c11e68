package analysis_test

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"urlls/analysis/finding"
	"urlls/analysis/source"
)

const awkwardValue = "R&D + 50% #1 凹/?"

// runtimes names the archives in testdata/runtimes to run. The build tag "runtimes" widens it to all.
var runtimes = []string{"node", "python", "go"}

// An archive holds a program, and its comment ends with the command that runs it. The program reads a value
// from its standard input and prints URLs, one a line, each with the value in one of these places:
//
//	https://h.example/find?q=VALUE   https://h.example/users/VALUE/posts   https://bob:VALUE@h.example/
//
// As it is written, every URL must lose the value. Once its first file is fixed, none may.
func TestFixesCarryValuesInRealRuntimes(t *testing.T) {
	archives, err := filepath.Glob("testdata/runtimes/*.txt")
	if err != nil || len(archives) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, path := range archives {
		if name := strings.TrimSuffix(filepath.Base(path), ".txt"); runtimes == nil || slices.Contains(runtimes, name) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				testProgram(t, loadProgram(t, path))
			})
		}
	}
}

func testProgram(t *testing.T, p program) {
	broken := p.run(t, p.text)
	places := map[string]bool{}
	for _, link := range broken {
		places[placeOf(link)] = true
		if received(link) == awkwardValue {
			t.Errorf("%s carries the value before any fix", link)
		}
	}
	if len(places) != 3 {
		t.Errorf("want a query, a segment and a password among %q", broken)
	}
	encoded, built := fixAll(t, p.name, p.text), fixAll(t, p.name, withBuilders(t, p.name, p.text))
	if built == encoded && !p.lacksBuilder {
		t.Error("no query was rewritten to a builder")
	}
	for _, fixed := range slices.Compact([]string{encoded, built}) {
		links := p.run(t, fixed)
		if len(links) != len(broken) {
			t.Errorf("printed %d URLs, and %d before the fixes:\n%s", len(links), len(broken), fixed)
		}
		for _, link := range links {
			if got := received(link); got != awkwardValue {
				t.Errorf("%s carries %q:\n%s", link, got, fixed)
			}
		}
	}
}

// withBuilders applies every rewrite to a query builder that is offered.
func withBuilders(t *testing.T, name, text string) string {
	for _, found := range check(t, name, text) {
		if i := slices.IndexFunc(found.Fixes, func(fix finding.Fix) bool { return strings.HasPrefix(fix.Title, "Build the query") }); i >= 0 {
			return withBuilders(t, name, source.Apply(text, found.Fixes[i].Edits))
		}
	}
	return text
}

type program struct {
	dir, name, text string
	command         []string
	lacksBuilder    bool // the comment says "no builder", as the standard library has none
}

func loadProgram(t *testing.T, path string) program {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	comment := strings.TrimSpace(string(archive.Comment))
	p := program{
		dir: t.TempDir(), name: archive.Files[0].Name, text: string(archive.Files[0].Data),
		command: strings.Fields(comment[strings.LastIndexByte(comment, '\n')+1:]), lacksBuilder: strings.Contains(comment, "no builder"),
	}
	if _, err := exec.LookPath(p.command[0]); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	if err := txtar.Write(archive, p.dir); err != nil {
		t.Fatal(err)
	}
	return p
}

// run runs the program with text as its first file, and returns the lines that it prints.
func (p program) run(t *testing.T, text string) []string {
	if err := os.WriteFile(filepath.Join(p.dir, p.name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), p.command[0], p.command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = p.dir, strings.NewReader(awkwardValue), &stderr
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %s%s\n%s", err, out, &stderr, text)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func placeOf(link string) string {
	switch {
	case strings.HasPrefix(link, "https://bob:"):
		return "password"
	case strings.HasPrefix(link, "https://h.example/users/"):
		return "segment"
	}
	return "query"
}

// received is the value that a server reads from a URL, or "" if it can read none.
func received(link string) string {
	u, err := url.Parse(link)
	if err != nil || u.Host != "h.example" {
		return ""
	}
	switch placeOf(link) {
	case "password":
		password, _ := u.User.Password()
		return password
	case "segment":
		segments := strings.Split(u.EscapedPath(), "/")
		value, _ := url.PathUnescape(segments[len(segments)-2])
		return value
	}
	return u.Query().Get("q")
}
