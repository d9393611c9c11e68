package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestUnreadableAndReadOnlyFiles(t *testing.T) {
	p := newProject(t, map[string]string{"a.js": badSpace, "closed.js": badSpace, "closed/a.js": badSpace, "frozen.js": badSpace})
	for name, mode := range map[string]os.FileMode{"closed.js": 0, "closed": 0, "frozen.js": 0o444} {
		p.must(os.Chmod(filepath.Join(p.dir, name), mode))
	}
	defer func() { p.must(os.Chmod(filepath.Join(p.dir, "closed"), 0o700)) }()
	p.must(syscall.Mkfifo(filepath.Join(p.dir, "pipe.js"), 0o666))

	cmd := p.command("urlls", "check", "--fix")
	if os.Getuid() == 0 { // permissions bind root only once it has given up its capabilities
		need(t, "setpriv")
		cmd = p.command("setpriv", "--bounding-set=-all", "urlls", "check", "--fix")
	}
	const want = "urlls: closed: cannot read it: permission denied\n" +
		"urlls: closed.js: cannot read it: permission denied\n" +
		"urlls: frozen.js: not fixed: it is read-only\n"
	if _, stderr := p.run(2, cmd); stderr != want || p.read("a.js") != fixedSpace || p.read("frozen.js") != badSpace {
		t.Errorf("said %q", stderr)
	}
}

// TestProgressOnATerminal makes a long run by naming a pipe, which it feeds once it has seen progress.
func TestProgressOnATerminal(t *testing.T) {
	p := newProject(t, nil)
	p.must(syscall.Mkfifo(filepath.Join(p.dir, "slow.js"), 0o666))
	screen, terminal := p.openTerminal()
	cmd := p.command("urlls", "check", "slow.js")
	cmd.Stdout, cmd.Stderr, cmd.Env = terminal, terminal, append(os.Environ(), "TERM=xterm", "NO_COLOR=")
	p.must(cmd.Start())
	p.must(terminal.Close())
	shown, buffer := "", make([]byte, 4096)
	await := func(text string) {
		for !strings.Contains(shown, text) {
			n, err := screen.Read(buffer)
			if shown += string(buffer[:max(n, 0)]); err != nil {
				t.Fatalf("no %q in %q", text, shown)
			}
		}
	}
	await("Checking files: 0 of 1")
	p.write("slow.js", badSpace)
	await("\r\x1b[K\x1b[1;33mwarning[unsafe-character]")
	_ = cmd.Wait() // it found something
}

func (p project) openTerminal() (screen, terminal *os.File) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	lack(p.T, "a pseudo-terminal", err)
	p.Cleanup(func() { p.must(screen.Close()) })
	p.must(unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	p.must(err)
	terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	p.must(err)
	return screen, terminal
}
