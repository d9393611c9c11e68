package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
)

var naiveDomain = &Rule{
	Name:    "naive-domain",
	Level:   finding.Warning,
	Summary: "The last two labels of a host are taken as its domain.",
	Why: `That gives co.uk for shop.example.co.uk and github.io for every project's pages, so unrelated sites count as one and a cookie for the
domain is refused. Only the Public Suffix List can tell where a domain starts: use a library that carries it. Where only its name says that the
text is a host, the finding is a hint.`,
	Wrong: js("const domain = location.hostname.split('.').slice(-2).join('.');"),
	Right: js("import { getDomain } from 'tldts';\n\nconst domain = getDomain(location.hostname);"),
	Cues: []*skip.Cue{
		{Parts: []model.Part{model.Hostname, model.HostAndPort}},
		{Text: maySeparate("."), Separator: true, InFileWith: hostWords},
	},
	check: checkDomains,
}

const hostWords model.Vocabulary = "host hostname fqdn domain"

func checkDomains(p *pass) {
	for _, labels := range p.splitsAt(".") {
		level := p.hostEvidence(labels.Subject)
		if level == finding.Off {
			continue
		}
		if pick := p.lastTwo(labels.Expr); pick != nil && !p.isComparedWithDomain(pick) {
			p.report(finding.Finding{
				Severity: level,
				Span:     pick.Span,
				Message:  "the last two labels of a host are not always its domain; ask the Public Suffix List",
				Example:  `"shop.example.co.uk" gives "co.uk"`,
			})
		}
	}
}

func (p *pass) hostEvidence(e *model.Expr) finding.Severity {
	switch hole := p.Value(e).Hole(); {
	case hole == nil:
	case hole.Part == model.Hostname, hole.Part == model.HostAndPort:
		return finding.Warning
	case hostWords.Has(model.WordsOf(model.NameOf(e)).Last()):
		return finding.Hint
	}
	return finding.Off
}

// isComparedWithDomain reports whether the labels are tested against a fixed domain, which says how many there are.
func (p *pass) isComparedWithDomain(labels *model.Expr) bool {
	for step := range p.Follow(labels) {
		if step.Into.Is(model.Compare) && slices.ContainsFunc(step.Into.Args, func(e *model.Expr) bool { return e.Is(model.Literal) }) {
			return !step.Kept
		}
	}
	return false
}

// lastTwo finds where a list is read from its last but one element. Code that also reads the one
// before that knows of longer suffixes.
func (p *pass) lastTwo(list *model.Expr) (pick *model.Expr) {
	for step := range p.Follow(list) {
		switch p.countFromEnd(step) {
		case "2":
			if pick == nil {
				pick = step.Into
			}
		case "3":
			return nil
		}
	}
	return pick
}

// countFromEnd is how far from its end a step starts to read a list, as it is written, or "".
func (p *pass) countFromEnd(step model.Step) string {
	into := step.Into
	switch use := p.Meaning(into); {
	case into.Kind == model.Index && into.X == step.From, into.Kind == model.Slice && into.X == step.From && !into.Arg(1).Is(model.Number):
		return p.offsetFromEnd(into.Arg(0))
	case into.Kind == model.Call && into.Arg(0).Is(model.Number) && model.WordsOf(model.NameOf(into.X)).Any("last"):
		return into.Args[0].Name
	case use.Role == model.Slices:
		return p.offsetFromEnd(use.Operand(0))
	case into.Kind == model.Call && elementGetters.Has(model.NameOf(into.X)):
		return p.offsetFromEnd(into.Arg(0))
	}
	return ""
}

// offsetFromEnd reads -2, or a length less 2.
func (p *pass) offsetFromEnd(index *model.Expr) string {
	index = p.Resolve(index)
	switch {
	case !index.Is(model.Number):
	case strings.HasPrefix(index.Name, "-"):
		return index.Name[1:]
	case len(index.Args) == 2 && index.Args[1].Is(model.Number):
		return index.Args[1].Name
	}
	return ""
}
