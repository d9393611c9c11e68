package batch

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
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

var errTooSlow = &source.LimitError{Reason: "takes longer to check than the limit of one minute"}

// each does count tasks on the job's workers. work fills in the task that it is given.
func (j *Job) each(count int, work func(i int, t *task)) []Outcome {
	outcomes := make([]Outcome, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	var worker func()
	worker = func() {
		for i := int(next.Add(1) - 1); i < count; i = int(next.Add(1) - 1) {
			t := &task{Job: j, takeOver: func(outcome Outcome) {
				outcomes[i] = outcome
				j.Done.Add(1)
				worker()
			}}
			work(i, t)
			outcomes[i] = t.Outcome
			j.Done.Add(1)
		}
		workers.Done()
	}
	for range min(j.Workers, count) {
		workers.Add(1)
		go worker()
	}
	workers.Wait()
	return outcomes
}

// guarded does the work on a file of some size so that, whatever happens to it, the other files are
// still checked. A worker that overruns is left behind, and another goroutine takes its place.
func (t *task) guarded(ctx context.Context, size int, work func(context.Context) error) {
	weight := int64(min(size, parseBudget))
	if err := t.parsing.Acquire(ctx, weight); err != nil {
		t.stop("cannot check it", err)
		return
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxFileTime, errTooSlow)
	defer cancel()
	before := *t
	inTime := context.AfterFunc(ctx, func() {
		before.parsing.Release(weight)
		before.stop("cannot check it", context.Cause(ctx))
		before.takeOver(before.Outcome)
	})
	defer func() {
		if cause := recover(); cause != nil {
			t.Skipped = fmt.Sprintf("internal error, which is a bug in urlls: %v", cause)
		}
		if !inTime() {
			runtime.Goexit()
		}
		t.parsing.Release(weight)
	}()
	t.stop("cannot check it", work(ctx))
}
