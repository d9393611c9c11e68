package glob

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestAgreesWithGit asks git which of some files each pattern ignores.
func TestAgreesWithGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not on PATH")
	}
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	git := func(args ...string) []string {
		out, err := exec.Command("git", append([]string{"-C", dir}, args...)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.Split(string(out), "\x00")
	}
	files := []string{"a.js", "b.ts", "out", "src/a.js", "src/out/b.js", "src/x/y/a.js", "x/1.js", "{a,b}.js", "#c", "!d", "e f", "[g].js"}
	for _, file := range files {
		write(file, "")
	}
	git("init", "-q")
	for _, text := range []string{
		"a.js", "/a.js", "./a.js", "*.js\n!a.js", "out", "out/", "src/*.js", "src/**", "src/**/a.js", "**/a.js", "**/out/", "x", "/x/",
		"x/*", "?.ts", "[ab].*", "[!a].js", "[[:digit:]].js", "{a,b}.js", "#c", `\#c`, `\!d`, "e f  ", `\[g\].js`, "[g", "s**c",
		"\ufeffb.ts\r\nout\r\n", "*\n!*/\n!*.ts", "src/**/", "**",
	} {
		write(".gitignore", text)
		ignored := git("ls-files", "-z", "--others", "--ignored", "--exclude-per-directory=.gitignore")
		list := ParseGitignore(text)
		for _, file := range files {
			if got, want := list.Covers(file), slices.Contains(ignored, file); got != want {
				t.Errorf("%q on %s: got %v, git says %v", text, file, got, want)
			}
		}
	}
}
