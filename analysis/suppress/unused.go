package suppress

import (
	"fmt"
	"slices"
	"strings"

	"urlls/analysis/config"
	"urlls/analysis/finding"
	"urlls/analysis/rules"
	"urlls/analysis/source"
	"urlls/analysis/spell"
)

const unusedRule = "unused-ignore"

// unused reports a directive that suppressed nothing, or else each of its names that did not.
func (p page) unused(d *directive) []finding.Finding {
	isIdle := func(n *name) bool { return n.usedOn == 0 && n.rule != unusedRule }
	isNeeded := func(n *name) bool { return !isIdle(n) || isMistyped(n) }
	if !slices.ContainsFunc(d.names, isNeeded) {
		return []finding.Finding{unusedAt(d.span, "this comment suppresses nothing", p.removal(d))}
	}
	var found []finding.Finding
	for i, n := range d.names {
		switch {
		case isMistyped(n):
			found = append(found, mistyped(n))
		case isIdle(n):
			fix := p.deletion("Remove "+n.rule+" from the comment", withSeparator(d.names, i))
			found = append(found, unusedAt(n.span, "there is no "+n.rule+" finding to suppress here", fix))
		}
	}
	return found
}

func unusedAt(span source.Span, message string, fixes ...finding.Fix) finding.Finding {
	return finding.Finding{Rule: unusedRule, Severity: rules.Named(unusedRule).Level, Span: span, Message: message, Fixes: fixes}
}

func isMistyped(n *name) bool { return n.rule != anyRule && rules.Named(n.rule) == nil }

func mistyped(n *name) finding.Finding {
	known := config.RuleNames()
	f := unusedAt(n.span, spell.Unknown("rule", n.rule, known))
	if meant, near := spell.Nearest(n.rule, known); near {
		f.Fixes = []finding.Fix{{Title: fmt.Sprintf("Change to %s", meant), Edits: []source.Edit{{Span: n.span, Text: meant}}}}
	}
	return f
}

// withSeparator is the i-th of several names with the comma that joins it to a neighbour.
func withSeparator(names []*name, i int) source.Span {
	if i == 0 {
		return source.Span{Start: names[0].span.Start, End: names[1].span.Start}
	}
	return source.Span{Start: names[i-1].span.End, End: names[i].span.End}
}

// deletion is safe only in code that parses: half-typed code may hide the finding for a moment.
func (p page) deletion(title string, span source.Span) finding.Fix {
	return finding.Fix{Title: title, Safe: p.doc.SyntaxErrors() == 0, Edits: []source.Edit{{Span: span}}}
}

// removal takes out the whole comment if it holds only the directive and its reason, and otherwise the directive.
func (p page) removal(d *directive) finding.Fix {
	const title, delimiters = "Remove the comment", blanks + "\r\n/*#<!->;"
	before, after := p.text[d.comment.Start:d.span.Start], strings.Trim(p.text[d.span.End:d.comment.End], delimiters)
	onlyReason := after == "" || after[0] == ':' && !strings.ContainsAny(after, "\r\n#") && !strings.Contains(after, " //")
	if strings.Trim(before, delimiters) != "" || !onlyReason {
		fix := p.deletion("Remove "+keyword+" from the comment", d.span)
		fix.Safe = false // what is left may need rewording
		return fix
	}
	whole, before, after := p.around(d.comment)
	if p.standsAlone(d.comment) {
		return p.deletion(title, whole)
	}
	// Some grammars count the CR of a CRLF as part of a line comment.
	span := source.Span{Start: d.comment.Start, End: d.comment.Start + len(strings.TrimRight(d.comment.Of(p.text), "\r\n"))}
	if strings.TrimSpace(after) == "" || strings.ContainsAny(after[:1], blanks) {
		span.Start = whole.Start + len(strings.TrimRight(before, blanks))
	}
	return p.deletion(title, span)
}
