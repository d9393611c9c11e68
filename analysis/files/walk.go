package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Entry is a file to check, or a path at which the walk was stopped.
type Entry struct {
	Path   string // absolute
	Folder *Folder
	Named  bool  // it was asked for by name, so it is checked whatever it holds
	Err    error // why it cannot be read

	link bool
}

// LinkError is a symbolic link that the walk met and that leads nowhere or in a circle.
type LinkError struct{ error }

// Selection says which files a walk looks for.
type Selection struct {
	Paths        []string               // absolute files and folders
	ForceExclude bool                   // leave out even those of Paths that are excluded
	Wanted       func(name string) bool // chooses among the files in folders
}

type walker struct {
	Selection
	tree  *Tree
	group errgroup.Group

	mutex   sync.Mutex
	entries []Entry
}

// Walk lists the selected files, each once, sorted by path. Its error is a mistake in a settings file.
func (t *Tree) Walk(selection Selection) ([]Entry, error) {
	w := &walker{Selection: selection, tree: t}
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	for _, path := range w.Paths {
		w.start(path)
	}
	_ = w.group.Wait() // failures are entries
	slices.SortStableFunc(w.entries, func(a, b Entry) int { return strings.Compare(a.Path, b.Path) })
	for _, entry := range w.entries {
		if entry.Folder.Err != nil {
			return nil, entry.Folder.Err
		}
	}
	return distinct(w.entries), nil
}

func (w *walker) add(entries ...Entry) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.entries = append(w.entries, entries...)
}

func (w *walker) start(path string) {
	info, err := os.Stat(path)
	isFolder := err == nil && info.IsDir()
	folder, excluded := w.tree.Locate(path, isFolder)
	switch {
	case excluded && w.ForceExclude:
	case isFolder:
		children, err := os.ReadDir(path)
		if w.ForceExclude {
			path = w.tree.dir // then only the working directory counts as asked for
		}
		w.list(folder, children, err, path)
	default:
		w.add(Entry{Path: path, Folder: folder, Named: !w.ForceExclude, Err: err, link: isLink(path)})
	}
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

// list adds the files among a folder's children and descends into the rest.
func (w *walker) list(folder *Folder, children []fs.DirEntry, err error, named string) {
	var found []Entry
	if err != nil || folder.Err != nil {
		found = append(found, Entry{Path: folder.Path, Folder: folder, Err: err})
	}
	for _, child := range children {
		path := filepath.Join(folder.Path, child.Name())
		link := child.Type() == fs.ModeSymlink
		relevant := child.IsDir() || link || child.Type().IsRegular() && w.Wanted(child.Name())
		switch {
		case !relevant || folder.excludes(path, child.IsDir(), false, named):
		case child.IsDir():
			descend := func() error { w.descend(folder, path, named); return nil }
			if !w.group.TryGo(descend) {
				w.descend(folder, path, named)
			}
		case link:
			if wanted, err := w.follow(path); wanted {
				found = append(found, Entry{Path: path, Folder: folder, Err: err, link: true})
			}
		default:
			found = append(found, Entry{Path: path, Folder: folder})
		}
	}
	w.add(found...)
}

func (w *walker) descend(parent *Folder, path, named string) {
	children, err := os.ReadDir(path)
	folder := w.tree.enter(parent, path, false, func(name string) bool {
		_, found := slices.BinarySearchFunc(children, name, func(child fs.DirEntry, name string) int {
			return strings.Compare(child.Name(), name)
		})
		return found
	})
	if !folder.foreign || !parent.excludes(path, true, true, named) {
		w.list(folder, children, err, named)
	}
}

// follow reports whether a symbolic link deserves an entry. A link to a folder is never followed.
func (w *walker) follow(path string) (bool, error) {
	wanted := w.Wanted(filepath.Base(path))
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return wanted, LinkError{errors.New("broken symbolic link: " + Reason(err))}
	case info.IsDir():
		return Within(Resolve(path), Resolve(filepath.Dir(path))), LinkError{errors.New("symbolic link loop")}
	}
	return wanted && info.Mode().IsRegular(), nil
}

// distinct drops the repeats from sorted entries, and the links to files that are listed anyway,
// so that no file is reported twice or fixed by two workers at once.
func distinct(entries []Entry) []Entry {
	unique := entries[:0]
	for _, entry := range entries {
		if last := len(unique) - 1; last >= 0 && unique[last].Path == entry.Path {
			unique[last].Named = unique[last].Named || entry.Named
		} else {
			unique = append(unique, entry)
		}
	}
	if !slices.ContainsFunc(unique, func(entry Entry) bool { return entry.link }) {
		return unique
	}
	listed := realPaths(unique)
	return slices.DeleteFunc(unique, func(entry Entry) bool {
		if !entry.link || entry.Err != nil {
			return false
		}
		target := Resolve(entry.Path)
		repeated := listed[target]
		listed[target] = true
		return repeated
	})
}

// realPaths is the set of the entries that are no links, with the links among their folders resolved.
func realPaths(entries []Entry) map[string]bool {
	paths, folders := map[string]bool{}, map[*Folder]string{}
	for _, entry := range entries {
		if folders[entry.Folder] == "" {
			folders[entry.Folder] = Resolve(entry.Folder.Path)
		}
		if !entry.link {
			paths[filepath.Join(folders[entry.Folder], filepath.Base(entry.Path))] = true
		}
	}
	return paths
}
