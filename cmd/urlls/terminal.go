package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"urlls/analysis/batch"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func takesEscapes(w io.Writer) bool { return isTerminal(w) && os.Getenv("TERM") != "dumb" }

func wantsColor(w io.Writer) bool { return os.Getenv("NO_COLOR") == "" && takesEscapes(w) }

// showProgress counts a long job's files on a terminal until stop is called, and leaves no trace.
func showProgress(w io.Writer, job *batch.Job) (stop func()) {
	if !takesEscapes(w) {
		return func() {}
	}
	const patience, interval, clearLine = 500 * time.Millisecond, 100 * time.Millisecond, "\r\x1b[K"
	done := make(chan struct{})
	var display sync.WaitGroup
	display.Go(func() {
		for wait := patience; ; wait = interval {
			select {
			case <-time.After(wait):
				_, _ = fmt.Fprintf(w, "%sChecking files: %d of %d", clearLine, job.Done.Load(), job.Total.Load())
			case <-done:
				if wait != patience {
					_, _ = io.WriteString(w, clearLine)
				}
				return
			}
		}
	})
	return func() { close(done); display.Wait() }
}
