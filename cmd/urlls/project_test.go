package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"urlls/analysis/batch"
)

// Lines with one finding each, and what --fix makes of them.
const (
	badEncoder   = "fetch(`/find?q=${encodeURI(t)}`);\n"
	fixedEncoder = "fetch(`/find?q=${encodeURIComponent(t)}`);\n"
	badSpace     = "fetch('https://example.com/a b');\n"
	fixedSpace   = "fetch('https://example.com/a%20b');\n"
)

// project is a folder in which to run programs, for the tests that a script cannot express.
type project struct {
	*testing.T
	dir string
}

func newProject(t *testing.T, files map[string]string) project {
	p := project{t, t.TempDir()}
	for name, text := range files {
		p.write(name, text)
	}
	return p
}

func (p project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p project) write(name, text string) {
	p.Helper()
	path := filepath.Join(p.dir, name)
	p.must(os.MkdirAll(filepath.Dir(path), 0o777))
	p.must(os.WriteFile(path, []byte(text), 0o666))
}

func (p project) read(name string) string {
	p.Helper()
	text, err := os.ReadFile(filepath.Join(p.dir, name))
	p.must(err)
	return string(text)
}

func (p project) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = p.dir
	return cmd
}

// run requires an exit status, and gives what was printed.
func (p project) run(status int, cmd *exec.Cmd) (stdout, stderr string) {
	p.Helper()
	var out, remarks bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &remarks
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		p.must(err)
	}
	if got := cmd.ProcessState.ExitCode(); got != status {
		p.Fatalf("%v: exit status %d, want %d\n%.2000s\n%.2000s", cmd.Args, got, status, &out, &remarks)
	}
	return out.String(), remarks.String()
}

func (p project) check(status int, args ...string) (stdout, stderr string) {
	p.Helper()
	return p.run(status, p.command("urlls", append([]string{"check"}, args...)...))
}

type jsonReport struct {
	Findings []struct {
		batch.Range
		Path, Rule, Message string
		Fixes               []batch.Repair
	}
	Skipped []struct{ Path, Reason string }
}

func (p project) checkJSON(status int, args ...string) jsonReport {
	p.Helper()
	stdout, _ := p.check(status, append([]string{"--format", "json"}, args...)...)
	var r jsonReport
	p.must(json.Unmarshal([]byte(stdout), &r))
	return r
}

// lack skips a test for want of something that CI must have.
func lack(t *testing.T, what string, err error) {
	t.Helper()
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("CI needs %s: %v", what, err)
	} else if err != nil {
		t.Skipf("needs %s: %v", what, err)
	}
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		_, err := exec.LookPath(program)
		lack(t, program, err)
	}
}
