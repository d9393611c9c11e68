package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"urlls/analysis/batch"
	"urlls/analysis/config"
	"urlls/analysis/files"
	"urlls/analysis/finding"
	"urlls/analysis/lint"
	"urlls/cmd/urlls/output"
)

// checkFlags is the command line of urlls check.
type checkFlags struct {
	format      choice[output.Format]
	minSeverity choice[finding.Severity]

	fix, unsafeFixes, diff, statistics, forceExclude bool
	stdinFilename, config, baseline, writeBaseline   string
}

func checkCommand() *cobra.Command {
	levels := []finding.Severity{finding.Hint, finding.Warning, finding.Error}
	f := &checkFlags{
		format:      choice[output.Format]{output.Formats[0], output.Formats, func(f output.Format) string { return f.Name }, "FORMAT"},
		minSeverity: choice[finding.Severity]{finding.Warning, levels, finding.Severity.String, "LEVEL"},
	}
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Find faults in the URLs of source files",
		Long: `Find faults in the URLs of source files. The default PATH is "."; "-" is standard input.

The exit status is 1 if a warning or an error is found, and 2 for wrong usage,
bad settings or a file that cannot be read or written.`,
		Example: `  urlls check
  urlls check --fix src
  urlls check --write-baseline .urlls-baseline
  urlls check --baseline .urlls-baseline --format github`,
		RunE: f.run,
	}
	f.format.register(cmd, "format", "how to print findings: "+f.format.list())
	f.minSeverity.register(cmd, "min-severity", "what is shown, counted and fixed: "+f.minSeverity.list())
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.statistics, "statistics", false, "count the findings of each rule")
	flags.BoolVar(&f.fix, "fix", false, "apply safe fixes")
	flags.BoolVar(&f.diff, "diff", false, "print the fixes as a patch, and change no file")
	flags.BoolVar(&f.unsafeFixes, "unsafe-fixes", false, "with --fix or --diff, also take fixes that may change behaviour")
	flags.StringVar(&f.config, "config", "", "use the settings in `FILE`, not the nearest urlls.toml")
	flags.StringVar(&f.baseline, "baseline", "", "report only the findings that `FILE` does not record")
	flags.StringVar(&f.writeBaseline, "write-baseline", "", "record today's findings in `FILE`")
	flags.BoolVar(&f.forceExclude, "force-exclude", false, "leave out an excluded path even if it is named")
	flags.StringVar(&f.stdinFilename, "stdin-filename", "", "check standard input as if it were the file `NAME`")
	cmd.MarkFlagsMutuallyExclusive("fix", "write-baseline")
	cmd.MarkFlagsMutuallyExclusive("diff", "write-baseline")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	job := &batch.Job{
		Setup:        lint.Setup{Dir: dir, Config: absolute(dir, f.config), Baseline: absolute(dir, f.baseline)},
		ForceExclude: f.forceExclude,
		Action:       f.action(),
		Min:          f.minSeverity.chosen,
		Unsafe:       f.unsafeFixes,
		Workers:      runtime.GOMAXPROCS(0),
	}
	paths, err := f.paths(dir, args)
	if err != nil {
		return err
	}
	outcomes, err := f.work(cmd, job, paths)
	if fault, ok := errors.AsType[*config.Error](err); ok {
		fault.Path = files.Relative(dir, fault.Path) // as the paths of findings are
	}
	if err == nil && job.Action == batch.Record {
		err = job.WriteBaseline(absolute(dir, f.writeBaseline), paths, outcomes)
	}
	if err != nil {
		return err
	}
	r := &output.Report{Outcomes: outcomes, Action: job.Action, Dir: dir, Version: version, Statistics: f.statistics}
	if err := f.print(cmd, r); err != nil {
		return err
	}
	switch totals := r.Totals(); {
	case totals.Failed:
		return errFailed
	case totals.Errors+totals.Warnings > 0:
		return errFound
	}
	return nil
}

func (f *checkFlags) action() batch.Action {
	switch {
	case f.diff:
		return batch.Diff
	case f.fix:
		return batch.Fix
	case f.writeBaseline != "":
		return batch.Record
	}
	return batch.Report
}

// paths gives the absolute paths to check, or the one that standard input stands for.
func (f *checkFlags) paths(dir string, args []string) ([]string, error) {
	switch {
	case f.stdinFilename == "" && slices.Contains(args, "-"):
		return nil, errors.New("standard input needs --stdin-filename NAME, which tells its language and settings")
	case f.stdinFilename != "" && len(args) > 0 && !slices.Equal(args, []string{"-"}):
		return nil, errors.New(`with --stdin-filename, the only PATH is "-"`)
	case f.stdinFilename != "" || len(args) == 0:
		return []string{absolute(dir, cmp.Or(f.stdinFilename, "."))}, nil
	case slices.Contains(args, ""):
		return nil, errors.New("a PATH is empty")
	}
	var paths []string
	for _, arg := range args {
		paths = append(paths, absolute(dir, arg))
	}
	return paths, nil
}

// absolute resolves path against dir. No path stays none.
func absolute(dir, path string) string {
	switch {
	case path == "":
		return ""
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

func (f *checkFlags) work(cmd *cobra.Command, job *batch.Job, paths []string) ([]batch.Outcome, error) {
	if f.stdinFilename != "" {
		outcome, err := job.RunInput(cmd.Context(), paths[0], cmd.InOrStdin(), cmd.OutOrStdout())
		return []batch.Outcome{outcome}, err
	}
	defer time.AfterFunc(briefRun, prepareForLongRun).Stop()
	defer showProgress(cmd.ErrOrStderr(), job)()
	return job.Run(cmd.Context(), paths)
}

// print keeps standard output to the one thing that was asked for. Remarks go beside it only for people.
func (f *checkFlags) print(cmd *cobra.Command, r *output.Report) error {
	out, remarks := cmd.OutOrStdout(), cmd.ErrOrStderr()
	if r.Action == batch.Fix && f.stdinFilename != "" {
		out = remarks // the fixed text went to standard output
	}
	r.Color = wantsColor(out)
	format := f.format.chosen
	if r.Action == batch.Diff {
		return errors.Join(r.WritePatch(out, isTerminal(out)), r.WriteSkipped(remarks), r.WriteSummary(remarks))
	}
	var err error
	switch forPeople := format.Name == "pretty" || format.Name == "concise"; {
	case f.statistics && forPeople:
		err = r.WriteStatistics(out)
	case f.statistics && format.Name != "json":
		err = errors.Join(r.Write(out, format), r.WriteStatistics(remarks))
	default:
		err = r.Write(out, format)
	}
	err = errors.Join(err, r.WriteSkipped(remarks))
	switch {
	case format.Name == "pretty":
		return errors.Join(err, r.WriteSummary(out))
	case !format.Document:
		return errors.Join(err, r.WriteSummary(remarks))
	}
	return err
}
