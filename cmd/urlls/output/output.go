// Package output writes the outcome of a check in each of the output formats.
package output

import (
	"bufio"
	"io"
	"iter"
	"os"
	"path/filepath"

	"urlls/analysis/batch"
	"urlls/analysis/files"
	"urlls/core/report"
)

// Report is a finished check, and how to present it.
type Report struct {
	Outcomes   []batch.Outcome
	Action     batch.Action
	Dir        string // the working directory
	Version    string // of urlls
	Color      bool
	Statistics bool
}

// Format is one way to write findings.
type Format struct {
	Name     string
	Document bool // the output is one JSON value, with which nothing may be mixed

	write func(*Report, *writer)
}

// Formats lists the formats, the default first.
var Formats = []Format{
	{"pretty", false, (*Report).pretty},
	{"concise", false, (*Report).concise},
	{"json", true, (*Report).json},
	{"sarif", true, (*Report).sarif},
	{"github", false, (*Report).github},
	{"gitlab", true, (*Report).gitlab},
}

// Write writes the findings in a format.
func (r *Report) Write(out io.Writer, format Format) error { return r.writeWith(out, format.write) }

func (r *Report) writeWith(out io.Writer, write func(*Report, *writer)) error {
	w := &writer{out: bufio.NewWriterSize(out, 64<<10), Style: report.Style{Color: r.Color}}
	write(r, w)
	return w.out.Flush()
}

// findings yields each finding with its file's path.
func (r *Report) findings() iter.Seq2[string, *batch.Finding] {
	return func(yield func(string, *batch.Finding) bool) {
		for _, outcome := range r.Outcomes {
			for i := range outcome.Findings {
				if !yield(outcome.Path, &outcome.Findings[i]) {
					return
				}
			}
		}
	}
}

// fromCheckout makes path relative to the checkout that a CI system names in an environment variable,
// as it places annotations from there whatever folder a job ran in.
func (r *Report) fromCheckout(variable, path string) string {
	checkout, absolute := os.Getenv(variable), filepath.Join(r.Dir, path)
	if checkout == "" || !files.Within(filepath.Clean(checkout), absolute) {
		return path
	}
	return files.Relative(checkout, absolute)
}

// explanation is a finding's message with its example, for formats that have one field for both.
func explanation(f *batch.Finding) string {
	if f.Example == "" {
		return f.Message
	}
	return f.Message + ": " + f.Example
}
