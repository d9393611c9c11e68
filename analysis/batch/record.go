package batch

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"urlls/analysis/baseline"
	"urlls/analysis/files"
)

// WriteBaseline saves what a Record job found under the paths that it was given. What the file
// holds already for other paths stays, and so does what it holds for files that were skipped.
func (j *Job) WriteBaseline(path string, covered []string, outcomes []Outcome) error {
	name := files.Relative(j.Dir, path)
	old, err := files.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write the baseline %s: %s", name, files.Reason(err))
	}
	recorded := baseline.Baseline{}
	if strings.TrimSpace(old.Text) != "" {
		if recorded, err = baseline.Parse(name, old.Text); err != nil {
			return fmt.Errorf("%w; it was not overwritten", err)
		}
	}
	root := j.workspace.BaselineRoot(path)
	var skipped []string
	for _, outcome := range outcomes {
		if outcome.Skipped != "" {
			skipped = append(skipped, filepath.Join(j.Dir, outcome.Path))
		}
	}
	maps.DeleteFunc(recorded, func(file string, _ baseline.Counts) bool {
		holds := func(folder string) bool { return files.Within(folder, filepath.Join(root, file)) }
		return slices.ContainsFunc(covered, holds) && !slices.ContainsFunc(skipped, holds)
	})
	for _, outcome := range outcomes {
		if len(outcome.counts) > 0 {
			recorded[files.Relative(root, filepath.Join(j.Dir, outcome.Path))] = outcome.counts
		}
	}
	if err := files.Replace(path, old.Raw, recorded.String()); err != nil {
		return fmt.Errorf("cannot write the baseline %s: %s", name, files.Reason(err))
	}
	return nil
}
