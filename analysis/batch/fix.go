package batch

import (
	"context"
	"errors"

	"urlls/analysis"
	"urlls/analysis/files"
	"urlls/analysis/fix"
	"urlls/analysis/lint"
	"urlls/analysis/source"
)

// fix saves the fixed text or makes its patch, and gives the text if the file now holds it.
func (t *task) fix(ctx context.Context, doc *analysis.Document) (text string, changed bool) {
	result, err := lint.FixAll(ctx, doc, t.settings, lint.Fixing{Min: t.Min, Unsafe: t.Unsafe})
	switch {
	case err != nil || result.Fixed == 0:
	case t.Action == Diff:
		t.Patch, err = t.patch(result.Edits)
	default:
		text = source.Apply(doc.Text(), result.Edits)
		err = t.write(ctx, text)
		changed = err == nil
	}
	if t.stop("not fixed", err); err == nil {
		t.Fixed = result.Fixed
	}
	return text, changed
}

func (t *task) write(ctx context.Context, text string) error {
	raw, err := t.content.Encode(text)
	if err != nil {
		return err
	}
	if err := context.Cause(ctx); err != nil {
		return err // a file that was given up on stays as it is
	}
	return t.save(raw)
}

// patchError says why a file is left out of the patch, which git would otherwise refuse as a whole.
type patchError struct{ error }

func (t *task) patch(edits []source.Edit) (string, error) {
	dir, target := files.Resolve(t.Dir), files.Resolve(t.path) // git does not patch through a symbolic link
	switch {
	case t.content.IsUTF16():
		return "", patchError{errors.New("a patch cannot hold UTF-16; use --fix")}
	case target == t.path && files.Within(t.Dir, target):
		dir = t.Dir // the name of standard input need not exist, so it is not resolved
	case files.Within(t.Dir, t.path) && !files.Within(dir, target):
		return "", patchError{errors.New("a patch cannot follow a link out of the working directory; use --fix")}
	}
	return fix.Patch(files.Relative(dir, target), t.content.Text, edits), nil
}
