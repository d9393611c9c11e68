package rules

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// pass is the rules' run over one file.
type pass struct {
	*model.File
	isTest   bool
	rule     *Rule
	checked  map[*model.Func]checks
	written  []writtenURL // see suspects
	findings []finding.Finding
	reported map[place]int // indexes into findings
}

type place struct {
	rule *Rule
	span source.Span
}

// Run applies every rule to the visited functions of a file.
func Run(ctx context.Context, file *model.File, isTest bool) ([]finding.Finding, error) {
	p := &pass{File: file, isTest: isTest, checked: map[*model.Func]checks{}, reported: map[place]int{}}
	for _, p.rule = range all {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if p.rule.runs(isTest) {
			p.rule.check(p)
		}
	}
	slices.SortFunc(p.findings, func(a, b finding.Finding) int {
		return cmp.Or(a.Span.Compare(b.Span), cmp.Compare(a.Rule, b.Rule))
	})
	return p.findings, nil
}

// report adds a finding of the running rule, at the rule's level unless it has its own. Of several at
// one place, the first of the loudest stands.
func (p *pass) report(f finding.Finding) {
	f.Rule, f.Severity = p.rule.Name, cmp.Or(f.Severity, p.rule.Level)
	f.Fixes = slices.DeleteFunc(f.Fixes, func(fix finding.Fix) bool { return len(fix.Edits) == 0 })
	at := place{p.rule, f.Span}
	if i, ok := p.reported[at]; !ok {
		p.reported[at] = len(p.findings)
		p.findings = append(p.findings, f)
	} else if f.Severity > p.findings[i].Severity {
		p.findings[i] = f
	}
}

// hasReported reports whether a rule that ran earlier has a finding at span.
func (p *pass) hasReported(rule *Rule, span source.Span) bool {
	_, ok := p.reported[place{rule, span}]
	return ok
}

// spelled is the fix that makes a change; "NAME" in its title stands for the function that it calls.
// If the language cannot spell the change, the fix has no edits and report drops it.
func (p *pass) spelled(title string, safe bool, change model.Change) finding.Fix {
	spelling, ok := p.Spell(change)
	if !ok {
		return finding.Fix{}
	}
	edits := slices.DeleteFunc(spelling.Edits, func(e source.Edit) bool { return e.Of(p.Text) == e.Text })
	return finding.Fix{Title: strings.Replace(title, "NAME", spelling.Name, 1), Safe: safe, Edits: edits}
}

// maxQuoted is how much of a user's code a message repeats.
const maxQuoted = 40

// code is an expression as a message shows it: by its source if that is short and holds no literal,
// which could be a secret.
func (p *pass) code(e *model.Expr) string {
	text := p.Source(e)
	if text == "" || len(text) > maxQuoted || strings.ContainsAny(text, "`\n\r@") || !utf8.ValidString(text) {
		if use := p.Meaning(e); use.Role == model.Replaces || use.Role == model.Passes {
			e = use.Subject
		}
		if text = model.NameOf(e); text == "" || len(text) > maxQuoted || strings.ContainsAny(text, "`\n\r") {
			return "this value"
		}
	}
	return "`" + text + "`"
}

// callee is the function of a call, or the target of an assignment, as a message shows it.
func (p *pass) callee(e *model.Expr) string {
	if e.X == nil {
		return "this call"
	}
	return p.code(e.X)
}
