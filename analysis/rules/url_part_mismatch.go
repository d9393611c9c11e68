package rules

import (
	"fmt"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/analysis/source"
)

var urlPartMismatch = &Rule{
	Name:    "url-part-mismatch",
	Level:   finding.Warning,
	Summary: "A part of a parsed URL is compared with text that it never holds.",
	Why: `In JavaScript a URL's protocol ends in a colon, its search and hash start with ? and #, and its port is empty where it is the scheme's
default. Other languages leave the delimiters out. A host name has neither a scheme nor a port. Code that also tests for the right text is
left alone.

The fix writes the text that the part would hold. It is unsafe, as code that never ran then does.`,
	Wrong: js("if (new URL(link).protocol === 'https') follow(link);"),
	Right: js("if (new URL(link).protocol === 'https:') follow(link);"),
	Cues: []*skip.Cue{{Parts: []model.Part{
		model.SchemeColon, model.SchemeName, model.Hostname, model.PortUnlessDefault,
		model.QuestionQuery, model.RawQuery, model.HashFragment, model.RawFragment,
	}}},
	check: checkComparisons,
}

// comparison is a part of a URL and a fixed text that it is tested against.
type comparison struct {
	part     model.Part
	subject  *model.Expr
	expected *model.Expr
	text     string
}

func checkComparisons(p *pass) {
	type test struct {
		fn            *model.Func
		subject, text string
	}
	all, tested := p.comparisons(), map[test]bool{}
	for _, c := range all {
		tested[test{c.subject.Function(), p.Source(c.subject), c.text}] = true
	}
	for _, c := range all {
		right, reason := rightText(c.part, c.text)
		if reason == "" || tested[test{c.subject.Function(), p.Source(c.subject), right}] || c.part == model.PortUnlessDefault && p.isAlsoTestedBare(c.subject) {
			continue
		}
		f := finding.Finding{Span: c.expected.Span, Message: fmt.Sprintf("%s %s, so it does not equal this text", p.code(c.subject), reason)}
		if c.expected.Is(model.Literal) && c.part != model.Hostname {
			if edit, ok := c.expected.Text.Replace(0, len(c.text), right); ok {
				f.Fixes = []finding.Fix{{Title: fmt.Sprintf("Compare with %q", right), Edits: []source.Edit{edit}}}
			}
		}
		p.report(f)
	}
}

func (p *pass) comparisons() (all []comparison) {
	add := func(subject *model.Expr, options ...*model.Expr) {
		part := p.partOf(subject)
		if part == model.NoPart {
			return
		}
		for _, option := range options {
			if text, ok := p.Constant(option); ok {
				all = append(all, comparison{part, subject, option, text})
			} else if option.Is(model.Number) && part == model.PortUnlessDefault {
				all = append(all, comparison{part, subject, option, option.Name})
			}
		}
	}
	for e := range p.Exprs() {
		switch {
		case e.Kind == model.Compare && len(e.Args) == 2:
			add(e.Args[0], e.Args[1])
			add(e.Args[1], e.Args[0])
		case e.Kind == model.Compare && e.Parent != nil && e.Parent.Parent.Is(model.Branch): // a switch's case
			add(e.Parent.Parent.X, e.Args...)
		case e.Kind == model.Call && (p.Meaning(e).Role == model.Validates || p.Meaning(e).Role == model.Compares):
			if subject, list := membership(e); list != nil {
				add(subject, list.Args...)
			}
		}
	}
	return all
}

// membership reads a call as a test of whether a value is in a list that is written within it.
func membership(call *model.Expr) (subject, list *model.Expr) {
	operands := call.Args
	if call.X.Is(model.Member) && len(operands) == 1 {
		operands = []*model.Expr{operands[0], call.X.X}
		if !call.X.X.Is(model.List) {
			return nil, nil // a method of the text, such as one that tests for any of several prefixes
		}
	}
	if len(operands) < 2 || !operands[1].Is(model.List) {
		return nil, nil
	}
	return operands[0], operands[1]
}

// partOf is the part of a URL that e is, with nothing cut from it and no other value in its place.
func (p *pass) partOf(e *model.Expr) model.Part {
	for range maxHops {
		use := p.Meaning(p.Resolve(e))
		if use.Role != model.Passes {
			return use.Part
		}
		e = use.Subject
	}
	return model.NoPart
}

// rightText is what a part holds where the author expects text, and why. The reason is empty if text can match.
func rightText(part model.Part, text string) (right, reason string) {
	name := strings.TrimRight(text, ":/")
	switch {
	case text == "":
	case part == model.SchemeColon && text != name+":" && name != "":
		return name + ":", "ends in a colon"
	case part == model.SchemeName && text != name:
		return name, "has no colon"
	case part == model.QuestionQuery && text[0] != '?':
		return "?" + text, "starts with ?"
	case part == model.HashFragment && text[0] != '#':
		return "#" + text, "starts with #"
	case part == model.RawQuery && text[0] == '?':
		return text[1:], "has no leading ?"
	case part == model.RawFragment && text[0] == '#':
		return text[1:], "has no leading #"
	case part == model.PortUnlessDefault && (text == "80" || text == "443"):
		return "", "is empty for the scheme's default port"
	case part == model.Hostname && strings.Count(text, ":") == 1:
		return "", "has no scheme or port"
	}
	return "", ""
}

// isAlsoTestedBare reports whether the condition around a comparison reads the same value outside one, as port && port != 80 does.
func (p *pass) isAlsoTestedBare(subject *model.Expr) bool {
	condition := subject.Parent
	for range maxHops {
		if condition.Parent.Is(model.Choice) || condition.Parent.Is(model.Number) {
			condition = condition.Parent
		}
	}
	return p.readsBare(condition, p.Source(subject), maxHops)
}

func (p *pass) readsBare(e *model.Expr, subject string, depth int) bool {
	if e == nil || e.Kind != model.Choice && e.Kind != model.Number || depth == 0 {
		return e != nil && p.Source(e) == subject
	}
	return p.readsBare(e.X, subject, depth-1) || p.readsBare(e.Arg(0), subject, depth-1) || p.readsBare(e.Arg(1), subject, depth-1)
}
