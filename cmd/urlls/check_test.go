package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"urlls/analysis/files"
	"urlls/analysis/lint"
	"urlls/cmd/urlls/output"
)

// savedFiles holds files with findings, each as it is before and after --fix.
var savedFiles = map[string][2]string{
	"a.js": {
		badEncoder + "// café\n// urlls-ignore unsafe-character\n" + badSpace + badSpace,
		fixedEncoder + "// café\n// urlls-ignore unsafe-character\n" + badSpace + fixedSpace,
	},
	"script": {"#!/bin/sh\ncurl 'https://example.com/a b' # café\n", "#!/bin/sh\ncurl 'https://example.com/a%20b' # café\n"},
	"a.md":   {"[a](https://example.com/a b) <!-- café -->\n", "[a](https://example.com/a%20b) <!-- café -->\n"},
}

func TestFilesAsSaved(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			saved, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return saved
		}
	}
	clean := newProject(t, nil)
	for file, text := range savedFiles {
		clean.write(file, text[0])
	}
	want := clean.checkJSON(1)
	if len(want.Findings) != 4 {
		t.Fatalf("the clean files give %v", want)
	}
	clean.check(0, "--write-baseline", "known")
	for name, save := range map[string]func(string) string{
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"BOM":              func(text string) string { return "\ufeff" + text },
		"no final newline": strings.TrimSpace,
		"Latin-1":          strings.NewReplacer("é", "\xe9").Replace,
		"GBK":              strings.NewReplacer("é", "\xcd\xf8\xd6\xb7").Replace,
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, map[string]string{"known": clean.read("known")})
			for file, text := range savedFiles {
				p.write(file, save(text[0]))
			}
			if diff := cmp.Diff(want, p.checkJSON(1)); diff != "" {
				t.Error(diff)
			}
			p.check(0, "--baseline", "known")
			p.check(0, "--fix")
			for file, text := range savedFiles {
				if got, want := p.read(file), save(text[1]); got != want {
					t.Errorf("%s is fixed to %q, want %q", file, got, want)
				}
			}
		})
	}
}

func TestPasswordsAreMasked(t *testing.T) {
	p := newProject(t, map[string]string{"a.js": "fetch('https://bob:Zq7hunter@example.com/a b');\n" +
		"fetch('https://bob:Zq7 hunter@example.com/');\n" +
		"fetch(`https://bob:Zq7hunter@example.com/?q=${encodeURI(t)}`); // ftp://u:Zq7hunter@h\n" +
		"fetch(encodeURI(`https://bob:Zq7hunter@example.com/?q=${t}`));\n" +
		"fetch('https://example.com/a b?password=Zq7hunter');\n" +
		"fetch('https://example.com/a b?db_password=Zq7hunter&next=ftp%3A%2F%2Fu%3AZq7hunter%40h');\n" +
		"fetch(`https://bob:${encodeURI('Zq7#hunter')}@example.com/`);\n" +
		"connect('postgres://bob:Zq7hunter' +\n'@db.acme-corp.io/app');\n" +
		"f('https://bob:Zq7" + strings.Repeat("hunter", 40) + "@example.com/a b');\n"})
	for _, format := range output.Formats {
		stdout, stderr := p.check(1, "--format", format.Name, "--min-severity", "hint")
		if all := stdout + stderr; strings.Contains(all, "Zq7") || strings.Contains(all, "hunter") {
			t.Errorf("%s shows a password:\n%s", format.Name, all)
		}
	}
	if stdout, _ := p.check(1); !strings.Contains(stdout, "1 | fetch('https://bob:****@example.com/a b');") {
		t.Errorf("no masked excerpt in:\n%s", stdout)
	}
	if patch, _ := p.check(1, "--diff"); !strings.Contains(patch, "+fetch('https://bob:Zq7hunter@example.com/a%20b');") {
		t.Errorf("the patch is not exact:\n%s", patch)
	}
}

func TestSourceTextStaysText(t *testing.T) {
	const payload = "\x1b[2J\u009b\u202e ##[error]x"
	p := newProject(t, map[string]string{
		"a.js":                                   "fetch('https://example.com/a b" + payload + "'); // \v::error::x\n",
		"::error::\n::error::" + payload + ".js": badSpace,
	})
	for _, format := range output.Formats {
		stdout, stderr := p.check(2, "--format", format.Name, ".", "missing\n::error::"+payload)
		for line := range strings.Lines(stdout + stderr) {
			if strings.ContainsAny(line, "\x1b\u009b\u202e\v") || strings.Contains(line, "##[") || strings.HasPrefix(strings.TrimSpace(line), "::error") {
				t.Errorf("%s prints %q", format.Name, line)
			}
		}
	}
	if got := p.checkJSON(1).Findings[0].Path; got != "::error::\n::error::"+payload+".js" {
		t.Errorf("JSON decodes to the path %q", got)
	}
}

func TestLimits(t *testing.T) {
	padding := strings.Repeat("// padding\n", files.MaxSize/10)
	p := newProject(t, map[string]string{
		"big.js": badSpace + padding, "generated.js": "// @generated\n" + padding, "video.ts": strings.Repeat("G\x00\x00\xff", 99) + badSpace,
		"fine.js": fixedSpace,
	})
	if r := p.checkJSON(0); len(r.Skipped) != 1 || r.Skipped[0].Path != "big.js" || !strings.Contains(r.Skipped[0].Reason, "8 MiB") {
		t.Errorf("skipped %v", r.Skipped)
	}
	filter := p.command("urlls", "check", "--fix", "--stdin-filename", "big.js")
	filter.Stdin = strings.NewReader(badSpace + padding)
	if stdout, stderr := p.run(0, filter); stdout != badSpace+padding || !strings.Contains(stderr, "big.js: larger than") {
		t.Errorf("copied %d bytes, and said %q", len(stdout), stderr)
	}

	p.write("many.js", strings.Repeat(badSpace, lint.MaxFindings+1))
	if r := p.checkJSON(1, "many.js"); len(r.Findings) != lint.MaxFindings || len(r.Skipped) != 1 {
		t.Errorf("%d findings, skipped %v", len(r.Findings), r.Skipped)
	}
}

func TestALongLineIsShortened(t *testing.T) {
	code := strings.Repeat("f('é'); ", 5000)
	stdout, _ := newProject(t, map[string]string{"a.js": code + strings.TrimSpace(badEncoder) + code}).check(1)
	if len(stdout) > 1500 || strings.Count(stdout, "…") != 2 || strings.Contains(stdout, "\ufffd") || !strings.Contains(stdout, "a.js:1:40018") {
		t.Errorf("%.3000s", stdout)
	}
}

func TestKillingAFixLeavesFilesWhole(t *testing.T) {
	const count, rounds = 40, 12
	padding := "/*" + strings.Repeat(" padding\n", 2000) + "*/\n"
	before, after := badEncoder+padding+badSpace, fixedEncoder+padding+fixedSpace
	p := newProject(t, nil)
	name := func(i int) string { return fmt.Sprintf("%02d.js", i) }
	random := rand.New(rand.NewPCG(5, 6))
	for range rounds {
		for i := range count {
			p.write(name(i), before)
		}
		fixer := p.command("urlls", "check", "--fix")
		p.must(fixer.Start())
		// Waiting for some file to change puts the kill among the writes on a machine of any speed.
		watched := name(random.IntN(count / 2))
		for deadline := time.Now().Add(time.Minute); p.read(watched) == before; time.Sleep(100 * time.Microsecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%s was never fixed", watched)
			}
		}
		time.Sleep(time.Duration(random.IntN(2000)) * time.Microsecond)
		_, _ = fixer.Process.Kill(), fixer.Wait() // it may have finished
		for i := range count {
			if text := p.read(name(i)); text != before && text != after {
				t.Fatalf("%s is left with %d bytes", name(i), len(text))
			}
		}
	}
	p.check(0, "--fix")
}
