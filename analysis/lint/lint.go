// Package lint gives a document's final findings: the engine's, after the settings, the suppression
// comments and the baseline. The editor and the command line both come through here.
package lint

import (
	"context"
	"fmt"
	"slices"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/fix"
	"urlls/analysis/source"
	"urlls/analysis/suppress"
)

// MaxFindings is the most findings that are reported for one file.
const MaxFindings = 20_000

// Result is what there is to say about one document.
type Result struct {
	Findings  []finding.Finding // sorted by place
	Baselined int               // how many more the baseline holds
}

// Check finds what to report in doc. Its error is ctx's or a *source.LimitError.
// Past MaxFindings, the result still holds that many: the loudest, and of those the first.
func Check(ctx context.Context, doc *analysis.Document, s *Settings) (Result, error) {
	result, err := CheckAll(ctx, doc, s)
	if err != nil {
		return result, err
	}
	result.Findings, err = Limit(result.Findings)
	return result, err
}

// CheckAll is Check without the limit on findings.
func CheckAll(ctx context.Context, doc *analysis.Document, s *Settings) (Result, error) {
	findings, err := doc.Check(ctx, s.Options)
	if err != nil {
		return Result{}, err
	}
	// Comments come first, so that one for a rule that is off is not called unused.
	findings = suppress.Apply(doc, findings)
	for i, f := range findings {
		if level, ok := s.levels[f.Rule]; ok {
			findings[i].Severity = level
		}
	}
	findings = AtLeast(finding.Hint, findings)
	fresh := s.recorded.Subtract(doc.Text(), findings)
	return Result{Findings: fresh, Baselined: len(findings) - len(fresh)}, nil
}

// AtLeast removes the findings that are quieter than level.
func AtLeast(level finding.Severity, findings []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Severity < level })
}

// Limit cuts findings down to MaxFindings, and says so with a *source.LimitError.
func Limit(findings []finding.Finding) ([]finding.Finding, error) {
	if len(findings) <= MaxFindings {
		return findings, nil
	}
	reason := fmt.Sprintf("%d findings are past the limit of %d findings per file", len(findings)-MaxFindings, MaxFindings)
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return int(b.Severity) - int(a.Severity) })
	findings = findings[:MaxFindings]
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return a.Span.Compare(b.Span) })
	return findings, &source.LimitError{Reason: reason}
}

// Fixing says which findings to fix.
type Fixing struct {
	Min    finding.Severity // leave quieter ones alone
	Unsafe bool             // also apply the fixes that may change what the program does
}

// FixAll gives the edits that fix the findings which Check reports. It leaves doc as it is.
func FixAll(ctx context.Context, doc *analysis.Document, s *Settings, how Fixing) (fix.Result, error) {
	return fix.Settle(doc, s.Path, func(version *analysis.Document) ([]finding.Finding, error) {
		result, err := CheckAll(ctx, version, s)
		return AtLeast(how.Min, result.Findings), err
	}, how.Unsafe)
}
