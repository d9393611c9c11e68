package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"urlls/analysis/config"
	"urlls/analysis/glob"
)

// Tree learns what holds in each folder. The walk and the editor both ask it, so they agree on
// which files count and under which settings. It is safe for concurrent use.
type Tree struct {
	dir       string
	forced    *config.Config
	forcedErr error

	folders sync.Map // from a path to its *Folder
	sources sync.Map // from each path consulted to its fs.FileInfo; nil if it was missing
}

// NewTree makes the tree as seen from dir, the absolute working directory or workspace folder.
// If configFile is not empty, its settings hold everywhere.
func NewTree(dir, configFile string) *Tree {
	t := &Tree{dir: dir}
	if configFile != "" {
		t.forced, t.forcedErr = t.loadConfig(configFile)
	}
	return t
}

// Locate gives the folder that holds the file or folder at an absolute path,
// and whether a check of the whole project would leave that path out.
func (t *Tree) Locate(path string, isFolder bool) (folder *Folder, excluded bool) {
	if isFolder {
		return t.rooted(path), t.Folder(path).excluded
	}
	folder = t.rooted(filepath.Dir(path))
	return folder, folder.excluded || folder.excludes(path, false, false, t.dir)
}

// rooted is the folder at path, made the root of a project if it lies in none.
func (t *Tree) rooted(path string) *Folder {
	if folder := t.Folder(path); folder.root != "" {
		return folder
	}
	return t.enter(&Folder{Config: &config.Config{}}, path, true, t.prober(path))
}

// Folder gives the folder at an absolute path.
func (t *Tree) Folder(path string) *Folder {
	if folder, ok := t.folders.Load(path); ok {
		return folder.(*Folder)
	}
	parent := &Folder{Config: &config.Config{}}
	if above := filepath.Dir(path); above != path {
		parent = t.Folder(above)
	}
	folder := t.enter(parent, path, path == t.dir, t.prober(path))
	// Whoever works in a folder wants it checked, wherever it lies.
	if parent.root != "" && !Within(path, t.dir) {
		folder.excluded = parent.excluded || parent.excludes(path, true, folder.foreign, t.dir)
	}
	t.folders.Store(path, folder)
	return folder
}

// enter makes the folder at path, whose entries has knows. A start is a root for want of a better one.
func (t *Tree) enter(parent *Folder, path string, start bool, has func(name string) bool) *Folder {
	f := *parent
	f.Path = path
	if start && f.root == "" {
		f.root = path
	}
	if has(".git") {
		f.root, f.repository, f.ignores = path, path, nil
		t.addIgnores(&f, filepath.Join(".git", "info", "exclude"))
	}
	switch {
	case t.forced == nil && has(config.FileName):
		f.Config, f.Err = t.loadConfig(filepath.Join(path, config.FileName))
		f.root, f.settings = path, patterns{path, f.Config.Exclude}
	case t.forced != nil && f.root != "" && (f.settings.base == "" || path == t.dir || path == filepath.Dir(t.forced.Path)):
		f.Config, f.Err, f.settings = t.forced, t.forcedErr, patterns{path, t.forced.Exclude}
	}
	if f.root != "" {
		f.foreign = slices.ContainsFunc(foreignMarkers, has)
		if has(".gitignore") {
			t.addIgnores(&f, ".gitignore")
		}
	}
	return &f
}

// addIgnores passes over a file that cannot be read, as git does.
func (t *Tree) addIgnores(f *Folder, name string) {
	if content, err := t.Read(filepath.Join(f.Path, name)); err == nil {
		f.ignores = append(slices.Clip(f.ignores), patterns{f.Path, glob.ParseGitignore(content.Text)})
	}
}

func (t *Tree) loadConfig(path string) (*config.Config, error) {
	content, err := t.Read(path)
	if err != nil {
		return &config.Config{}, &config.Error{Path: path, Message: "cannot read the settings: " + Reason(err)}
	}
	settings, err := config.Parse(path, content.Text)
	if err != nil {
		return &config.Config{}, err
	}
	return settings, nil
}

// Read reads a file that the settings depend on, and remembers it for Stale.
func (t *Tree) Read(path string) (Content, error) {
	t.consult(path)
	return Read(path)
}

func (t *Tree) prober(folder string) func(name string) bool {
	return func(name string) bool { return t.consult(filepath.Join(folder, name)) != nil }
}

func (t *Tree) consult(path string) fs.FileInfo {
	info, _ := os.Stat(path) // nil stands for any failure
	t.sources.LoadOrStore(path, info)
	return info
}

// Stale reports whether a file that was consulted has since been changed, made or removed.
func (t *Tree) Stale() bool {
	for path, was := range t.sources.Range {
		before, _ := was.(fs.FileInfo)
		now, _ := os.Stat(path.(string))
		if !sameVersion(before, now) {
			return true
		}
	}
	return false
}

func sameVersion(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.IsDir() && b.IsDir() || a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
