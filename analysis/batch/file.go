package batch

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"urlls/analysis"
	"urlls/analysis/baseline"
	"urlls/analysis/files"
	"urlls/analysis/finding"
	"urlls/analysis/lang"
	"urlls/analysis/lint"
	"urlls/analysis/source"
)

// task is the work on one file.
type task struct {
	*Job
	Outcome
	path     string // absolute
	named    bool
	settings *lint.Settings
	content  files.Content
	save     func(raw string) error
	takeOver func(Outcome) // ends the task with that outcome, and goes on with the worker's others
}

func (t *task) file(ctx context.Context, entry files.Entry) {
	t.Path, t.path, t.named = files.Relative(t.Dir, entry.Path), entry.Path, entry.Named
	t.save = func(raw string) error { return files.Replace(t.path, t.content.Raw, raw) }
	t.settings, _ = t.workspace.SettingsIn(entry.Folder, entry.Path) // Run has looked for mistakes
	err := entry.Err
	if err == nil {
		t.content, err = read(entry)
	}
	t.run(ctx, err)
}

// read gives no more than the first bytes of a file that turns out to be in no known language.
func read(entry files.Entry) (files.Content, error) {
	file, err := os.Open(entry.Path)
	if err != nil {
		return files.Content{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	info, err := file.Stat()
	if err != nil {
		return files.Content{}, err
	}
	if analysis.Supports(filepath.Base(entry.Path)) {
		return files.ReadSource(file, int(info.Size()))
	}
	reader := bufio.NewReaderSize(file, 256)
	head, _ := reader.Peek(reader.Size()) // a shorter file gives what it has
	if analysis.Open(entry.Path, "", files.Decode(head).Text).Language() == lang.Plain {
		return files.Content{}, nil
	}
	return files.ReadSource(reader, int(info.Size()))
}

// RunInput works on text from a stream, as if it were the file at an absolute path. To fix is to copy
// the text to output, with whatever fixes there are.
func (j *Job) RunInput(ctx context.Context, path string, input io.Reader, output io.Writer) (Outcome, error) {
	j.start()
	settings, err := j.workspace.Settings(path)
	if err != nil {
		return Outcome{}, err
	}
	content, readErr := files.ReadSource(input, 0)
	result := content.Raw
	outcome := j.each(1, func(_ int, t *task) {
		t.Path, t.path, t.named, t.settings, t.content = files.Relative(j.Dir, path), path, !j.ForceExclude, settings, content
		t.save = func(raw string) error { result = raw; return nil }
		if t.named || !settings.Excludes(content.Text) {
			t.run(ctx, readErr)
		}
	})[0]
	if j.Action != Fix {
		return outcome, nil
	}
	if _, err := io.WriteString(output, result); err != nil {
		return Outcome{}, err
	}
	_, err = io.Copy(output, input) // what lay past the size limit
	return outcome, err
}

// run takes the error from reading, as a file that nobody wants checked may be as large as it likes.
func (t *task) run(ctx context.Context, readErr error) {
	text := t.content.Text
	doc := analysis.Open(t.settings.Path, "", text)
	switch {
	case !t.named && t.settings.Disowns(text):
	case readErr != nil:
		t.stop("cannot read it", readErr)
	case doc.Language() == lang.Plain:
		if t.named {
			t.Skipped = "not a kind of file that urlls checks"
		}
	case files.IsBinary(text):
		t.Skipped = "binary, or UTF-16 without a byte order mark"
	default:
		t.guarded(ctx, len(text), func(ctx context.Context) error {
			defer doc.Close()
			return t.check(ctx, doc)
		})
	}
}

// stop notes why work on the file ended early, if it did.
func (t *task) stop(what string, err error) {
	_, pastLimit := errors.AsType[*source.LimitError](err)
	_, badLink := errors.AsType[files.LinkError](err)
	_, unpatchable := errors.AsType[patchError](err)
	switch {
	case pastLimit || badLink:
		t.Skipped = err.Error()
	case err != nil:
		t.Skipped, t.Failed = what+": "+files.Reason(err), !errors.Is(err, files.ErrChanged) && !unpatchable
	}
}

func (t *task) check(ctx context.Context, doc *analysis.Document) error {
	result, err := lint.CheckAll(ctx, doc, t.settings)
	if err == nil && (t.Action == Fix || t.Action == Diff) && len(result.Findings) > 0 {
		if text, changed := t.fix(ctx, doc); changed {
			doc = analysis.Open(t.settings.Path, "", text)
			defer doc.Close()
			result, err = lint.CheckAll(ctx, doc, t.settings)
		}
	}
	if err != nil {
		return err
	}
	t.Checked, t.Baselined = true, result.Baselined
	shown := t.hide(result.Findings)
	if t.Action == Record {
		t.counts, t.Baselined = baseline.Count(doc.Text(), shown), len(shown)
		return nil
	}
	shown, err = lint.Limit(shown)
	t.Findings = publish(doc.Text(), shown)
	return err
}

// hide counts and removes the findings below the job's level.
func (t *task) hide(findings []finding.Finding) []finding.Finding {
	for _, f := range findings {
		if f.Severity < t.Min {
			t.Hidden[f.Severity]++
		}
	}
	return lint.AtLeast(t.Min, findings)
}
