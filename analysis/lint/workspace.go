package lint

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	"urlls/analysis"
	"urlls/analysis/baseline"
	"urlls/analysis/config"
	"urlls/analysis/files"
)

// Setup is where urlls was started, and what the command line adds to the settings. Paths are absolute.
type Setup struct {
	Dir        string // the working directory, or the editor's workspace folder
	Config     string // a settings file to use instead of the nearest; may be empty
	Baseline   string // a baseline to use instead of the one in the settings; may be empty
	NoBaseline bool
}

// Workspace finds each file's settings, and reads every file that they come from once.
// It is safe for concurrent use.
type Workspace struct {
	*files.Tree
	setup Setup

	baselines sync.Map // from a path to its func() (baseline.Baseline, error)
}

// NewWorkspace makes a workspace. Once it is Stale, make another.
func NewWorkspace(setup Setup) *Workspace {
	return &Workspace{Tree: files.NewTree(setup.Dir, setup.Config), setup: setup}
}

// Settings is all that decides the findings of one file.
type Settings struct {
	Path    string // from the project's root, for analysis.Open
	Options analysis.Options

	levels   config.Levels
	recorded baseline.Counts
	excluded bool
	insisted bool
}

// Excludes reports whether a check of the whole project leaves the file out, for its path or its text.
func (s *Settings) Excludes(text string) bool { return s.excluded || s.Disowns(text) }

// Disowns reports whether text is binary, or is generated or minified and not taken back by the settings.
func (s *Settings) Disowns(text string) bool {
	return files.IsBinary(text) || !s.insisted && files.IsMachineMade(s.Path, text)
}

// Settings gives the settings of the file at an absolute path. They can be used even with an error,
// which is a *config.Error: defaults then stand in for the settings file or baseline at fault.
func (w *Workspace) Settings(path string) (*Settings, error) {
	folder, excluded := w.Locate(path, false)
	s, err := w.SettingsIn(folder, path)
	s.excluded = excluded
	return s, err
}

// SettingsIn is Settings for a file that a walk has chosen.
func (w *Workspace) SettingsIn(folder *files.Folder, path string) (*Settings, error) {
	recorded, err := w.Baseline(folder)
	s := &Settings{
		Path:     folder.Relative(path),
		Options:  analysis.Options{Encoders: folder.Config.Encoders, URLFunctions: folder.Config.URLFunctions},
		levels:   folder.Levels(path),
		insisted: folder.Insists(path),
	}
	if len(recorded) > 0 {
		s.recorded = recorded[files.Relative(w.BaselineRoot(w.baselinePath(folder)), path)]
	}
	return s, cmp.Or(folder.Err, err)
}

func (w *Workspace) baselinePath(folder *files.Folder) string {
	return cmp.Or(w.setup.Baseline, folder.Config.Baseline)
}

// Baseline gives the baseline that holds in a folder; nil if there is none.
func (w *Workspace) Baseline(folder *files.Folder) (baseline.Baseline, error) {
	path := w.baselinePath(folder)
	if path == "" || w.setup.NoBaseline {
		return nil, nil
	}
	load, _ := w.baselines.LoadOrStore(path, sync.OnceValues(func() (baseline.Baseline, error) {
		content, err := w.Read(path)
		if err == nil {
			return baseline.Parse(path, content.Text)
		}
		message := "cannot read the baseline: " + files.Reason(err)
		if errors.Is(err, fs.ErrNotExist) {
			message += "; write it with urlls check --write-baseline"
		}
		return nil, &config.Error{Path: path, Message: message}
	}))
	return load.(func() (baseline.Baseline, error))()
}

// BaselineRoot is the folder from which the baseline at path names files: its own, unless it is kept
// outside the repository, whose checkouts may then lie anywhere.
func (w *Workspace) BaselineRoot(path string) string {
	if repository := w.Folder(w.setup.Dir).Repository(); repository != "" && !files.Within(repository, path) {
		return repository
	}
	return filepath.Dir(path)
}
