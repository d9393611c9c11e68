package batch

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
)

func TestGuardedSurvivesTheEngine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job, never := &Job{Workers: 1}, make(chan error)
		job.start()
		defer close(never)
		files := []struct {
			reason string
			work   func(context.Context) error
		}{
			{"internal error", func(context.Context) error { panic("oops") }},
			{"one minute", func(context.Context) error { return <-never }},
			{"one minute", func(ctx context.Context) error { <-ctx.Done(); return context.Cause(ctx) }},
			{"", func(context.Context) error { return nil }},
		}
		outcomes := job.each(len(files), func(i int, file *task) {
			file.guarded(t.Context(), parseBudget, files[i].work)
			file.Checked = file.Skipped == ""
		})
		for i, outcome := range outcomes {
			if reason := files[i].reason; !strings.Contains(outcome.Skipped, reason) || outcome.Failed || outcome.Checked != (reason == "") {
				t.Errorf("file %d: want %q, got %+v", i, reason, outcome)
			}
		}
	})
}
