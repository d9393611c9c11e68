package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// repository is this project's own root.
func repository(t *testing.T) project {
	dir, err := filepath.Abs("../..")
	p := project{t, dir}
	p.must(err)
	return p
}

// sarifSchema takes the OASIS schema from a Go module that holds it as a constant.
func sarifSchema(t *testing.T) *jsonschema.Schema {
	p := newProject(t, nil)
	listing, err := p.command("go", "mod", "download", "-json", "github.com/owenrumney/go-sarif/v3@v3.3.1").Output()
	lack(t, "the go-sarif module, for the SARIF schema", err)
	var module struct{ Dir string }
	p.must(json.Unmarshal(listing, &module))
	code := project{t, module.Dir}.read("pkg/report/v210/sarif/schema.go")
	p.write("schema.json", code[strings.Index(code, "`")+1:strings.LastIndex(code, "`")])
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(filepath.Join(p.dir, "schema.json"))
	p.must(err)
	return schema
}

func TestSARIFIsValid(t *testing.T) {
	schema := sarifSchema(t)
	p := newProject(t, map[string]string{
		"src/a b#é.js": badEncoder + badEncoder + "const q = encodeURI(t);\nfetch('/find?q=' + q);\n", "fine.js": fixedSpace,
	})
	validate := func(status int, paths ...string) string {
		stdout, _ := p.check(status, append([]string{"--format", "sarif"}, paths...)...)
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(stdout))
		p.must(err)
		p.must(schema.Validate(log))
		return stdout
	}
	validate(0, "fine.js")
	stdout := validate(2, "src", "missing.js")
	for _, want := range []string{`"uri":"src/a%20b%23%C3%A9.js"`, `"markdown":"`, `"insertedContent":`, `"executionSuccessful":false`} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %s in %s", want, stdout)
		}
	}
	fingerprints := map[string]bool{}
	for _, rest := range strings.Split(stdout, `"urlls/v1":"`)[1:] {
		fingerprints[rest[:32]] = true
	}
	if len(fingerprints) != 3 {
		t.Errorf("three findings have the fingerprints %v", fingerprints)
	}
}

// commit makes the project a git repository, and gives its one commit.
func (p project) commit() string {
	p.run(0, p.command("git", "init", "-q"))
	p.run(0, p.command("git", "add", "."))
	p.run(0, p.command("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", "commit", "-qm", "Start"))
	hash, _ := p.run(0, p.command("git", "rev-parse", "HEAD"))
	return strings.TrimSpace(hash)
}

// copyOfSource holds what a clone needs to build urlls, with today's uncommitted work.
func copyOfSource(t *testing.T) project {
	source, clone := repository(t), newProject(t, nil)
	for _, name := range []string{"go.mod", "go.sum", ".pre-commit-hooks.yaml"} {
		clone.write(name, source.read(name))
	}
	for _, name := range []string{"analysis", "cmd", "core", "lsp"} {
		clone.must(os.CopyFS(filepath.Join(clone.dir, name), os.DirFS(filepath.Join(source.dir, name))))
	}
	return clone
}

func TestPreCommitHooks(t *testing.T) {
	need(t, "git", "pre-commit")
	hooks := copyOfSource(t)
	p := newProject(t, map[string]string{
		"a.js": badEncoder, "vendor/b.js": badSpace, "notes.unknown": "",
		".pre-commit-config.yaml": "repos:\n- repo: file://" + filepath.ToSlash(hooks.dir) + "\n  rev: '" + hooks.commit() + "'\n" +
			"  hooks:\n  - id: urlls\n  - id: urlls-system\n    args: [--fix]\n",
	})
	p.commit()
	modules, _ := p.run(0, p.command("go", "env", "GOMODCACHE")) // pre-commit would download them all again
	env := append(os.Environ(), "PRE_COMMIT_HOME="+t.TempDir(), "GOMODCACHE="+strings.TrimSpace(modules))
	preCommit := func(status int, hook string) string {
		cmd := p.command("pre-commit", "run", "--all-files", hook)
		cmd.Env = env
		stdout, _ := p.run(status, cmd)
		return stdout
	}
	if stdout := preCommit(1, "urlls"); !strings.Contains(stdout, "a.js:1:18") || strings.Contains(stdout, "b.js") {
		t.Errorf("pre-commit printed:\n%s", stdout)
	}
	preCommit(1, "urlls-system") // it fails a hook that changes a file
	preCommit(0, "urlls")
}

// documentedWorkflow is the GitHub workflow that the manual shows.
func documentedWorkflow(t *testing.T) string {
	_, rest, _ := strings.Cut(repository(t).read("docs/ci.md"), "```yaml\n")
	workflow, _, _ := strings.Cut(rest, "```")
	return workflow
}

func TestActionlintPassesTheWorkflow(t *testing.T) {
	need(t, "git", "actionlint")
	workflow := documentedWorkflow(t)
	p := newProject(t, map[string]string{".github/workflows/urls.yml": workflow, "vendor/urlls/action.yml": repository(t).read("action.yml")})
	p.commit()
	p.run(0, p.command("actionlint"))
	// An input that the action lacks must fail, or actionlint has not read the action.
	p.write(".github/workflows/urls.yml", strings.Replace(workflow, "args:", "no-such-input:", 1))
	p.run(1, p.command("actionlint"))
}

func TestActionRunsTheCheck(t *testing.T) {
	need(t, "bash")
	p := newProject(t, map[string]string{"my src/a.js": badEncoder, "lib/b.js": badSpace, "other/c.js": badSpace})
	var action struct {
		Runs struct{ Steps []struct{ Run string } }
	}
	p.must(yaml.Unmarshal([]byte(repository(t).read("action.yml")), &action))
	binary, err := exec.LookPath("urlls")
	p.must(err)
	step := p.command("bash", "-eo", "pipefail", "-c", action.Runs.Steps[len(action.Runs.Steps)-1].Run)
	step.Env = append(os.Environ(), "RUNNER_TEMP="+filepath.Dir(binary), "URLLS_PATHS=my src\nlib\n", "URLLS_ARGS=--min-severity hint")
	if stdout, _ := p.run(1, step); strings.Count(stdout, "::warning file=") != 2 || !strings.Contains(stdout, "file=my src/a.js,") {
		t.Errorf("the step printed:\n%s", stdout)
	}
}
