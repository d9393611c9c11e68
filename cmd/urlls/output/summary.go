package output

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"urlls/analysis/batch"
	"urlls/analysis/finding"
	"urlls/core/report"
)

// Totals sums up a report.
type Totals struct {
	Files           int  `json:"files"`
	Errors          int  `json:"errors"`
	Warnings        int  `json:"warnings"`
	Hints           int  `json:"hints"`
	HiddenWarnings  int  `json:"hiddenWarnings"`
	HiddenHints     int  `json:"hiddenHints"`
	Baselined       int  `json:"baselined"`
	Fixed           int  `json:"fixed"`
	Fixable         int  `json:"fixable"`
	UnsafelyFixable int  `json:"unsafelyFixable"`
	Failed          bool `json:"-"` // a file could not be read or written
}

// Totals counts what the report holds.
func (r *Report) Totals() Totals {
	var t Totals
	for _, outcome := range r.Outcomes {
		if outcome.Checked {
			t.Files++
		}
		t.HiddenWarnings += outcome.Hidden[finding.Warning]
		t.HiddenHints += outcome.Hidden[finding.Hint]
		t.Baselined += outcome.Baselined
		t.Fixed += outcome.Fixed
		t.Failed = t.Failed || outcome.Failed
	}
	var bySeverity [finding.Error + 1]int
	var byFix [batch.Safely + 1]int
	for _, f := range r.findings() {
		bySeverity[f.Severity]++
		byFix[f.Fixable]++
	}
	t.Errors, t.Warnings, t.Hints = bySeverity[finding.Error], bySeverity[finding.Warning], bySeverity[finding.Hint]
	t.Fixable, t.UnsafelyFixable = byFix[batch.Safely], byFix[batch.Unsafely]
	return t
}

// WriteSummary says in a few lines what was found, and what can be done next.
func (r *Report) WriteSummary(out io.Writer) error { return r.writeWith(out, (*Report).summary) }

func (r *Report) summary(w *writer) {
	t := r.Totals()
	found := joinCounts(count(t.Errors, "error"), count(t.Warnings, "warning"), count(t.Hints, "hint"))
	checked := cmp.Or(count(t.Files, "file"), "no files")
	switch {
	case r.Action == batch.Record:
		w.printf("Checked %s and recorded %s in the baseline.\n", checked, cmp.Or(count(t.Baselined, "finding"), "no findings"))
	case t.Baselined > 0:
		w.printf("Checked %s: %s, and %d in the baseline.\n", checked, cmp.Or(found, "no new findings"), t.Baselined)
	default:
		w.printf("Checked %s: %s.\n", checked, cmp.Or(found, "no findings"))
	}
	switch {
	case t.Fixed > 0 && r.Action == batch.Diff:
		w.printf("The patch fixes %s.\n", count(t.Fixed, "finding"))
	case t.Fixed > 0:
		w.printf("Fixed %s.\n", count(t.Fixed, "finding"))
	}
	if r.Action == batch.Report && t.Fixable > 0 {
		w.printf("%d can be fixed with --fix.\n", t.Fixable)
	}
	if r.Action != batch.Diff && t.UnsafelyFixable > 0 {
		w.printf("%d can be fixed with --fix --unsafe-fixes; review what that changes.\n", t.UnsafelyFixable)
	}
	if hidden := joinCounts(count(t.HiddenWarnings, "warning"), count(t.HiddenHints, "hint")); hidden != "" {
		w.printf("%s hidden; --min-severity hint shows all.\n", hidden)
	}
}

// count is a number with its noun, or nothing for none.
func count(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return report.Counted(n, noun)
}

func joinCounts(counts ...string) string {
	return strings.Join(slices.DeleteFunc(counts, func(s string) bool { return s == "" }), ", ")
}

// WriteSkipped names each file that was not checked or fixed in full, and says why.
func (r *Report) WriteSkipped(out io.Writer) error {
	return r.writeWith(out, func(r *Report, w *writer) {
		for _, outcome := range r.Outcomes {
			if outcome.Skipped != "" {
				w.printf("urlls: %s\n", Inert(outcome.Path+": "+outcome.Skipped))
			}
		}
	})
}
