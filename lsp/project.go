package lsp

import (
	"cmp"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"urlls/analysis/lint"
)

// projects knows which settings hold for a file. Each workspace folder is a project, as if `urlls check`
// were run there; a file outside them all has its own directory for one.
type projects struct {
	folders []string // in the client's order
	byDir   map[string]*project
}

type project struct {
	current  *lint.Workspace
	broken   bool            // current has met a settings file that it cannot use
	lastGood *lint.Workspace // remembers the files as they were before that
}

func (p *projects) changeFolders(added, removed []protocol.WorkspaceFolder) {
	for _, folder := range removed {
		p.folders = slices.DeleteFunc(p.folders, func(dir string) bool { return dir == p.pathOf(folder.URI) })
	}
	for _, folder := range added {
		if folder.URI.IsFile() {
			p.folders = append(p.folders, p.pathOf(folder.URI))
		}
	}
}

// pathOf places a document that is not a file, such as an untitled buffer, in the first folder.
func (p *projects) pathOf(name uri.URI) string {
	path := name.FsPath()
	if !name.IsFile() {
		path = cmp.Or(uri.Basename(name), "untitled")
		if len(p.folders) > 0 {
			path = filepath.Join(p.folders[0], path)
		}
	}
	absolute, _ := filepath.Abs(path)
	return cmp.Or(absolute, path)
}

// dirOf is the directory of the project that holds path: the innermost folder, if any.
func (p *projects) dirOf(path string) string {
	for dir, below := filepath.Dir(path), path; dir != below; dir, below = filepath.Dir(dir), dir {
		if slices.Contains(p.folders, dir) {
			return dir
		}
	}
	return filepath.Dir(path)
}

// settings are usable even beside an error: they are then the last good ones.
func (p *projects) settings(path string) (*lint.Settings, error) {
	dir := p.dirOf(path)
	owner := p.byDir[dir]
	if owner == nil {
		owner = &project{current: lint.NewWorkspace(lint.Setup{Dir: dir})}
		p.byDir[dir] = owner
	}
	settings, err := owner.current.Settings(path)
	if err != nil {
		owner.broken = true
		if owner.lastGood != nil {
			settings, _ = owner.lastGood.Settings(path)
		}
	}
	return settings, err
}

// reload forgets the files of each project in which one has changed, and reports whether there was any.
func (p *projects) reload() (changed bool) {
	for dir, stale := range p.byDir {
		if stale.current.Stale() {
			if !stale.broken {
				stale.lastGood = stale.current
			}
			stale.current, stale.broken = lint.NewWorkspace(lint.Setup{Dir: dir}), false
			changed = true
		}
	}
	return changed
}

// release drops the project of a file that was closed, unless it is a folder or another file needs it.
func (p *projects) release(path string, open map[uri.URI]*document) {
	dir := p.dirOf(path)
	if slices.Contains(p.folders, dir) {
		return
	}
	for _, doc := range open {
		if filepath.Dir(doc.path) == dir {
			return
		}
	}
	delete(p.byDir, dir)
}
