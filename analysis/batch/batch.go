// Package batch checks and fixes many files at once, for the command line.
package batch

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"urlls/analysis"
	"urlls/analysis/baseline"
	"urlls/analysis/files"
	"urlls/analysis/finding"
	"urlls/analysis/lint"
)

// Action is what is done about findings.
type Action uint8

// The actions.
const (
	Report Action = iota
	Fix           // write the fixes, and report what is left
	Diff          // report, and give the fixes as a patch
	Record        // count the findings for a baseline, and report none
)

// Job is one run.
type Job struct {
	lint.Setup
	ForceExclude bool
	Action       Action
	Min          finding.Severity // what is reported, fixed and recorded
	Unsafe       bool             // whether Fix and Diff take unsafe fixes too
	Workers      int              // how many files are worked on at once

	Done, Total atomic.Int64 // files so far, for a progress display

	workspace *lint.Workspace
	parsing   *semaphore.Weighted
}

// Outcome is what came of one file.
type Outcome struct {
	Path      string // relative to the working directory, with forward slashes
	Checked   bool
	Findings  []Finding
	Hidden    [finding.Error]int // findings below the job's level, by severity
	Baselined int
	Fixed     int
	Patch     string
	Skipped   string // why the file was not checked or fixed in full
	Failed    bool   // the reason is one to fail the run for

	counts baseline.Counts
}

func (j *Job) start() {
	j.NoBaseline = j.Action == Record
	j.workspace, j.parsing = lint.NewWorkspace(j.Setup), semaphore.NewWeighted(parseBudget)
}

// Run works on the files and folders at the absolute paths, and gives the outcomes sorted by path.
// Its error is a mistake in the settings or a baseline, and no file has been touched then.
func (j *Job) Run(ctx context.Context, paths []string) ([]Outcome, error) {
	j.start()
	entries, err := j.workspace.Walk(files.Selection{Paths: paths, ForceExclude: j.ForceExclude, Wanted: mayBeSource})
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if _, err := j.workspace.Baseline(entry.Folder); err != nil {
			return nil, err
		}
	}
	j.Total.Store(int64(len(entries)))
	outcomes := j.each(len(entries), func(i int, t *task) { t.file(ctx, entries[i]) })
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return strings.Compare(a.Path, b.Path) })
	return outcomes, nil
}

// mayBeSource lets through a name with no extension, as a shebang may tell its language.
func mayBeSource(name string) bool { return filepath.Ext(name) == "" || analysis.Supports(name) }
