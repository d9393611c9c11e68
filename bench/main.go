//go:build unix

// Bench measures urlls beside ast-grep and ripgrep, which must be on PATH, and prints Markdown tables.
//
//	go run ./bench [-runs N] [TREE...]
//
// It checks each tree of source code, then one small file, and then drives both language servers.
package main

import (
	"embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

//go:embed ast-grep
var peerProject embed.FS

// bench is one run.
type bench struct {
	scratch string // a folder that is removed at the end
	urlls   string
	runs    int
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.IntVar(&b.runs, "runs", 5, "how often each tree is checked; the median counts")
	flag.StringVar(&b.urlls, "urlls", "", "the absolute path of a binary to measure, in place of a fresh build")
	flag.Parse()
	if err := b.run(flag.Args()); err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b *bench) run(trees []string) (err error) {
	if b.scratch, err = os.MkdirTemp("", "urlls-bench"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := os.CopyFS(b.scratch, peerProject); err != nil {
		return err
	}
	if err := b.build(); err != nil {
		return err
	}
	if err := b.checkTrees(trees); err != nil {
		return err
	}
	if err := b.smallInputs(); err != nil {
		return err
	}
	return b.servers()
}

func (b *bench) build() error {
	if b.urlls != "" {
		return nil
	}
	b.urlls = filepath.Join(b.scratch, "urlls")
	if output, err := exec.Command("go", "build", "-o", b.urlls, "urlls/cmd/urlls").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}

// project is the folder with ast-grep's settings.
func (b *bench) project() string { return filepath.Join(b.scratch, "ast-grep") }
