package files

import (
	"path/filepath"
	"slices"
	"strings"

	"urlls/analysis/config"
	"urlls/analysis/glob"
)

// Folder is a directory with all that holds in it: the settings, the ignore files and the project's root.
type Folder struct {
	Path   string
	Config *config.Config // the nearest settings; the defaults if there are none or Err is set
	Err    error          // what is wrong with the nearest settings

	root       string // of the project; empty outside any
	repository string // the root of the git work tree; may be empty
	settings   patterns
	ignores    []patterns // outermost first
	foreign    bool       // it holds one of foreignMarkers
	excluded   bool       // it, or a folder above it, is left out
}

// patterns is a list with the folder that its paths start from.
type patterns struct {
	base string
	list glob.List
}

// decide says whether the list leaves path out, if it says anything. A pattern from further up that
// takes all of the folder named, such as "gen/**", gives way: that folder was asked for.
func (p patterns) decide(path string, isFolder bool, named string) (excluded, decided bool) {
	if len(p.list) == 0 {
		return false, false
	}
	pattern := p.list.Last(below(p.base, path), isFolder)
	if pattern == nil {
		return false, false
	}
	const anyName = "/\x00"
	if named != p.base && Within(p.base, named) && Within(named, path) && pattern.Match(below(p.base, named)+anyName, false) {
		return false, false
	}
	return !pattern.Negated, true
}

// excludes reports whether an entry of f is left out when the folder named is checked.
// The settings decide first, so that they can take back what git or the defaults leave out.
func (f *Folder) excludes(path string, isFolder, marked bool, named string) bool {
	if excluded, decided := f.settings.decide(path, isFolder, named); decided {
		return excluded
	}
	if marked || isFolder && foreignFolder(f.Relative(path)) || !isFolder && foreignFile(filepath.Base(path)) {
		return true
	}
	for _, ignore := range slices.Backward(f.ignores) {
		if excluded, decided := ignore.decide(path, isFolder, named); decided {
			return excluded
		}
	}
	return false
}

// Insists reports whether the settings take the file at path back with a "!" pattern.
func (f *Folder) Insists(path string) bool {
	excluded, decided := f.settings.decide(path, false, "")
	return decided && !excluded
}

// Relative is the slash-separated path, from the project's root, of a file in f.
func (f *Folder) Relative(path string) string { return below(f.root, path) }

// Levels gives the levels that the settings set for a file in f.
func (f *Folder) Levels(path string) config.Levels {
	if f.settings.base == "" {
		return nil
	}
	return f.Config.LevelsFor(below(f.settings.base, path))
}

// Repository is the root of the git work tree that holds f, or empty.
func (f *Folder) Repository() string { return f.repository }

// Within reports whether path is folder or lies below it. Both are clean and absolute.
func Within(folder, path string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(folder, separator))
	return ok && (rest == "" || strings.HasPrefix(rest, separator))
}

// Relative is the slash-separated way from folder to path, or path itself if there is none.
func Relative(folder, path string) string {
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// below is a quick Relative for a path within folder.
func below(folder, path string) string {
	return filepath.ToSlash(strings.TrimPrefix(path[len(folder):], separator))
}

const separator = string(filepath.Separator)
