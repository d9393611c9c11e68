package batch

import (
	"context"
	"fmt"
	"time"

	"urlls/analysis/source"
)

const (
	// parseBudget is how many bytes of source are worked on at once. A syntax tree takes
	// many times the size of its text, so large files must not meet.
	parseBudget = 3 << 20

	// maxFileTime is the last resort, for work that no other limit ends.
	maxFileTime = time.Minute
)

// guarded does the work on a file of some size so that, whatever happens to it, the other files are
// still checked. The work gets a copy of the task, as it is left behind if it overruns.
func (t *task) guarded(ctx context.Context, size int, work func(context.Context, *task) error) {
	weight := int64(min(size, parseBudget))
	if err := t.parsing.Acquire(ctx, weight); err != nil {
		t.stop("cannot check it", err)
		return
	}
	defer t.parsing.Release(weight)
	ctx, cancel := context.WithTimeoutCause(ctx, maxFileTime, errTooSlow)
	defer cancel()

	done := make(chan Outcome, 1)
	own := *t
	t.apart(func() {
		defer func() {
			if cause := recover(); cause != nil {
				own.Skipped = fmt.Sprintf("internal error, which is a bug in urlls: %v", cause)
			}
			done <- own.Outcome
		}()
		own.stop("cannot check it", work(ctx, &own))
	})
	select {
	case outcome := <-done:
		if ctx.Err() == nil {
			t.Outcome = outcome
		}
	case <-ctx.Done():
	}
	t.stop("cannot check it", context.Cause(ctx))
}

// apart runs a function on another goroutine. It prefers an idle one, whose stack has grown already.
func (j *Job) apart(run func()) {
	select {
	case j.idle <- run:
	default:
		go func(idle <-chan func()) {
			for ; run != nil; run = <-idle {
				run()
			}
		}(j.idle)
	}
}

var errTooSlow = &source.LimitError{Reason: "takes longer to check than the limit of one minute"}
