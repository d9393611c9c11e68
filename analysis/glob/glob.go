// Package glob matches paths against lists of patterns in the syntax of .gitignore.
package glob

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"urlls/analysis/lines"
)

// Pattern is one line of a list.
type Pattern struct {
	Negated bool // it began with "!"

	glob       string
	tail       string // the plain text that ends glob, which rules most paths out quickly
	anchored   bool   // it is matched against the whole path, not the last name
	folderOnly bool
}

// Parse reads a pattern, in which {a,b} is a choice. It reports false for a malformed one.
func Parse(text string) (Pattern, bool) {
	var p Pattern
	text, p.Negated = strings.CutPrefix(text, "!")
	text, p.folderOnly = strings.CutSuffix(text, "/")
	p.anchored = strings.Contains(text, "/")
	p.glob = strings.TrimPrefix(strings.TrimPrefix(text, "./"), "/")
	if strings.HasSuffix(p.glob, "/**") {
		p.glob += "/*" // to git, "a/**" is what lies in a, and not a itself
	}
	p.tail = strings.TrimPrefix(p.glob[strings.LastIndexAny(p.glob, `*?]}\`)+1:], "/")
	return p, p.glob != "" && doublestar.ValidatePattern(p.glob)
}

// Match reports whether p names the file or folder at the slash-separated, relative path.
func (p *Pattern) Match(relative string, isFolder bool) bool {
	if p.folderOnly && !isFolder || !strings.HasSuffix(relative, p.tail) {
		return false
	}
	if !p.anchored {
		relative = path.Base(relative)
	}
	return doublestar.MatchUnvalidated(p.glob, relative)
}

// List is a sequence of patterns, of which the last that matches decides.
type List []Pattern

// ParseGitignore reads an ignore file. Like git, it passes over malformed lines.
func ParseGitignore(text string) List {
	fromGit := strings.NewReplacer(
		`\\`, `\\`, `\{`, `\{`, `\}`, `\}`, `{`, `\{`, `}`, `\}`,
		"[:digit:]", "0-9", "[:lower:]", "a-z", "[:upper:]", "A-Z", "[:alpha:]", "a-zA-Z", "[:alnum:]", "a-zA-Z0-9",
	)
	var list List
	for line := range strings.Lines(strings.TrimPrefix(text, lines.BOM)) {
		line = strings.TrimRight(line, " \r\n")
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "./") {
			continue
		}
		if strings.HasSuffix(line, `\`) && !strings.HasSuffix(line, `\\`) {
			line += " " // an escaped final space is part of the name
		}
		if pattern, ok := Parse(fromGit.Replace(line)); ok {
			list = append(list, pattern)
		}
	}
	return list
}

// Last is the pattern that decides the path itself, whatever holds for its folders, or nil.
func (l List) Last(relative string, isFolder bool) *Pattern {
	for i := range slices.Backward(l) {
		if l[i].Match(relative, isFolder) {
			return &l[i]
		}
	}
	return nil
}

// Covers reports whether l selects a file, by its own path or else by the nearest folder above it.
func (l List) Covers(file string) bool {
	for at := file; at != "." && at != "/"; at = path.Dir(at) {
		if pattern := l.Last(at, at != file); pattern != nil {
			return !pattern.Negated
		}
	}
	return false
}
