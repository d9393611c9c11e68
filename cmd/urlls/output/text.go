package output

import (
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"urlls/analysis/batch"
	"urlls/analysis/finding"
)

var severityStyles = [...]string{finding.Hint: cyan, finding.Warning: yellow, finding.Error: red}

func (w *writer) headline(f *batch.Finding) string {
	return w.Paint(severityStyles[f.Severity], f.Severity.String()+"["+f.Rule+"]") + ": " + w.Paint(bold, Inert(f.Message))
}

func (r *Report) concise(w *writer) {
	for path, f := range r.findings() {
		w.printf("%s:%d:%d: %s\n", inertPath(path), f.Line, f.Column, w.headline(f))
	}
}

func (r *Report) pretty(w *writer) {
	for path, f := range r.findings() {
		number := strconv.Itoa(f.Line)
		margin := strings.Repeat(" ", len(number))
		w.printf("%s\n%s%s %s:%d:%d\n", w.headline(f), margin, w.Paint(blue, "-->"), Inert(path), f.Line, f.Column)

		// The line is made inert as a whole, as a marker may straddle its pieces.
		before, marked := f.Excerpt.Before, f.Excerpt.Before+f.Excerpt.Marked
		indent := uniseg.StringWidth(Inert(before))
		carets := strings.Repeat("^", max(1, uniseg.StringWidth(Inert(marked))-indent))
		w.printf("%s %s\n", w.Paint(blue, number+" |"), Inert(marked+f.Excerpt.After))
		w.printf("%s %s%s\n", w.Paint(blue, margin+" |"), strings.Repeat(" ", indent), w.Paint(severityStyles[f.Severity], carets))

		for _, note := range notes(f) {
			w.printf("%s %s\n", w.Paint(blue, margin+" ="), Inert(note))
		}
		w.printf("\n")
	}
}

func notes(f *batch.Finding) []string {
	var notes []string
	if f.Example != "" {
		notes = append(notes, f.Example)
	}
	for _, related := range f.Related {
		notes = append(notes, "line "+strconv.Itoa(related.Line)+": "+related.Message)
	}
	for _, fix := range f.Fixes {
		if fix.Safe {
			notes = append(notes, "fix: "+fix.Title)
		} else {
			notes = append(notes, "unsafe fix: "+fix.Title)
		}
	}
	return notes
}

// github writes workflow commands, which GitHub Actions shows as annotations.
func (r *Report) github(w *writer) {
	commands := [...]string{finding.Hint: "notice", finding.Warning: "warning", finding.Error: "error"}
	escapeData := strings.NewReplacer("%", "%25")
	escapeProperty := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	for path, f := range r.findings() {
		path = Inert(r.fromCheckout("GITHUB_WORKSPACE", path))
		w.printf("::%s file=%s,line=%d,endLine=%d", commands[f.Severity], escapeProperty.Replace(path), f.Line, f.EndLine)
		if f.Line == f.EndLine { // GitHub takes columns on one line only
			w.printf(",col=%d,endColumn=%d", f.Column, f.EndColumn)
		}
		// The log shows the message alone, so it repeats the place.
		w.printf(",title=urlls (%s)::%s:%d:%d: %s\n",
			f.Rule, escapeData.Replace(path), f.Line, f.Column, escapeData.Replace(Inert(explanation(f))))
	}
}

// WritePatch writes the fixes as one patch. It is exact, unless it is for a terminal.
func (r *Report) WritePatch(out io.Writer, terminal bool) error {
	return r.writeWith(out, func(r *Report, w *writer) {
		for _, outcome := range r.Outcomes {
			for line := range strings.Lines(outcome.Patch) {
				if terminal {
					line = Inert(strings.TrimRight(line, "\r\n")) + "\n"
				}
				w.printf("%s", line)
			}
		}
	})
}
