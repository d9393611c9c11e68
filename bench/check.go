//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"urlls/analysis/files"
	"urlls/analysis/lint"
	"urlls/analysis/model"
)

// sharedExtensions are those of the languages for which ast-grep has rules here.
const sharedExtensions model.Vocabulary = ".js .jsx .mjs .cjs .ts .mts .cts .tsx .py .go .php .rb .java .rs"

// checkers are the commands that check the folder in which they run: urlls, ast-grep and ripgrep.
func (b *bench) checkers() [][]string {
	return [][]string{
		{b.urlls, "check", "--min-severity", "hint", "--format", "concise", "."},
		{"ast-grep", "scan", "--config", filepath.Join(b.project(), "sgconfig.yml"), "--report-style", "short", "--no-ignore", "hidden", "."},
		{"rg", "--hidden", "--count", `https?://|[?&][a-z_]+=|encodeURI`, "."},
	}
}

func (b *bench) checkTrees(trees []string) error {
	if len(trees) > 0 {
		printHeader("Tree", "Files", "Size", "urlls", "ast-grep", "ripgrep", "Speed-up", "In CPU time", "Memory, urlls", "Memory, ast-grep")
	}
	for i, tree := range trees {
		shared := filepath.Join(b.scratch, fmt.Sprint("tree", i))
		count, size, err := copyShared(tree, shared)
		if err != nil {
			return err
		}
		costs, err := race(shared, b.runs, b.checkers()...)
		if err != nil {
			return err
		}
		ours, peer := costs[0], costs[1]
		printRow(filepath.Base(tree), fmt.Sprint(count), fmt.Sprintf("%.1f MB", float64(size)/1e6),
			milliseconds(ours.wall), milliseconds(peer.wall), milliseconds(costs[2].wall),
			speedup(ours.wall, peer.wall), speedup(ours.cpu, peer.cpu),
			fmt.Sprintf("%.0f MB", ours.megabytes), fmt.Sprintf("%.0f MB", peer.megabytes))
	}
	return nil
}

// maxPeerSize is the size from which ast-grep may pass a file over.
const maxPeerSize = 3_000_000

// copyShared copies the files that both programs read, so that urlls gains nothing by leaving out
// vendored, generated and minified ones.
func copyShared(tree, target string) (count, size int, err error) {
	if tree, err = filepath.Abs(tree); err != nil {
		return 0, 0, err
	}
	workspace := lint.NewWorkspace(lint.Setup{Dir: tree})
	err = filepath.WalkDir(tree, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !sharedExtensions.Has(filepath.Ext(path)) {
			return err
		}
		content, err := files.Read(path)
		if err != nil {
			return err
		}
		settings, err := workspace.Settings(path)
		if err != nil || len(content.Raw) >= maxPeerSize || settings.Excludes(content.Text) {
			return err
		}
		count, size = count+1, size+len(content.Raw)
		return writeFile(filepath.Join(target, path[len(tree):]), content.Raw)
	})
	if err == nil && count == 0 {
		err = fmt.Errorf("%s has no file that both programs read", tree)
	}
	return count, size, err
}

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o644)
}

// quickRuns is how often something that takes milliseconds is measured.
const quickRuns = 60

func (b *bench) smallInputs() error {
	dir := filepath.Join(b.scratch, "small")
	if err := writeFile(filepath.Join(dir, "a.js"), module(smallLines, false)); err != nil {
		return err
	}
	printHeader("Command", "urlls", "ast-grep", "Speed-up")
	for _, pair := range []struct {
		title    string
		commands [][]string
	}{
		{fmt.Sprintf("Check one file of %d lines", smallLines), b.checkers()[:2]},
		{"`--version`", [][]string{{b.urlls, "--version"}, {"ast-grep", "--version"}}},
		{"`explain`, beside `ast-grep --version`", [][]string{{b.urlls, "explain", "https://www.example.co.uk/a%20b?q=1#top"}, {"ast-grep", "--version"}}},
	} {
		costs, err := race(dir, quickRuns, pair.commands...)
		if err != nil {
			return err
		}
		printRow(pair.title, milliseconds(costs[0].wall), milliseconds(costs[1].wall), speedup(costs[0].wall, costs[1].wall))
	}
	return nil
}
