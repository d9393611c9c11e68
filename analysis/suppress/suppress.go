// Package suppress reads and writes the comments that silence a finding:
//
//	urlls-ignore RULE[, RULE][: reason]        on the finding's line or above it
//	urlls-ignore-file [RULE[, RULE]][: reason] anywhere in the file
package suppress

import (
	"slices"

	"urlls/analysis"
	"urlls/analysis/finding"
)

// Apply removes the findings that doc's comments suppress or mark as generated, and adds one for each
// comment that suppresses nothing. The findings are sorted, before and after.
func Apply(doc *analysis.Document, findings []finding.Finding) []finding.Finding {
	findings = withoutGenerated(doc.Text(), findings)
	all := directives(doc)
	if len(all) == 0 {
		return findings
	}
	s := &scope{page: newPage(doc), direct: map[target]*name{}, spill: map[target]*name{}}
	s.add(all)
	findings = slices.DeleteFunc(findings, s.suppresses)
	for _, d := range all {
		findings = append(findings, slices.DeleteFunc(s.unused(d), s.excuses)...)
	}
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return a.Span.Compare(b.Span) })
	return findings
}

// target is a rule on a line.
type target struct {
	rule string
	line int
}

const everyLine = 0

// scope knows which directive speaks for which target.
type scope struct {
	page
	direct map[target]*name
	spill  map[target]*name // from a comment after code to the line below, if its own line has no use for it
}

func (s *scope) add(all []*directive) {
	code := 0 // the first line of code below the last comment that stood alone
	for _, d := range all {
		below := s.lines.Line(d.comment.End-1) + 1
		switch {
		case d.wholeFile:
			aim(s.direct, d, everyLine)
		case s.standsAlone(d.comment):
			code = s.codeFrom(max(code, below))
			aim(s.direct, d, code)
			for line := code + 1; s.continues(line); line++ {
				aim(s.direct, d, line)
			}
		default:
			aim(s.direct, d, s.lines.Line(d.comment.Start))
			aim(s.direct, d, below-1)
			aim(s.spill, d, below)
		}
	}
}

func aim(targets map[target]*name, d *directive, line int) {
	for _, n := range d.names {
		if at := (target{n.rule, line}); targets[at] == nil {
			targets[at] = n
		}
	}
}

// codeFrom passes over comments, so that directives stack with each other and with those of other tools.
func (s *scope) codeFrom(line int) int {
	for line < s.lines.Count() {
		comment, ok := s.commentOn(line)
		if !ok {
			break
		}
		line = max(line, s.lines.Line(comment.End-1)) + 1
	}
	return line
}

func (s *scope) suppresses(f finding.Finding) bool {
	first, last := s.lines.Line(f.Span.Start), s.lines.Line(f.Span.End)
	return s.use(f.Rule, first) || s.use(f.Rule, last) || s.use(f.Rule, everyLine)
}

// use finds the name that silences rule on a line, and marks it as used.
func (s *scope) use(rule string, line int) bool {
	for _, at := range []target{{rule, line}, {anyRule, line}} {
		n := s.direct[at]
		if spilled := s.spill[at]; n == nil && spilled != nil && (spilled.usedOn == 0 || spilled.usedOn == line) {
			n = spilled
		}
		if n != nil {
			if n.usedOn == 0 {
				n.usedOn = max(line, 1)
			}
			return true
		}
	}
	return false
}

// excuses reports whether an unused-ignore finding is itself suppressed, which takes the rule's name.
func (s *scope) excuses(f finding.Finding) bool {
	line := s.lines.Line(f.Span.Start)
	return slices.ContainsFunc([]int{everyLine, line, line + 1}, func(line int) bool {
		return s.direct[target{unusedRule, line}] != nil
	})
}
