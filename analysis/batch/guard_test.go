package batch

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
)

func TestGuardedSurvivesTheEngine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job := &Job{}
		defer job.start()()
		never := make(chan error)
		defer close(never)
		for reason, work := range map[string]func(context.Context, *task) error{
			"internal error": func(context.Context, *task) error { panic("oops") },
			"one minute":     func(context.Context, *task) error { return <-never },
		} {
			file := &task{Job: job}
			if file.guarded(t.Context(), parseBudget, work); !strings.Contains(file.Skipped, reason) || file.Failed {
				t.Errorf("want %q, got %+v", reason, file.Outcome)
			}
		}
	})
}
