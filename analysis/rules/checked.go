package rules

import (
	"slices"
	"strings"

	"urlls/analysis/model"
)

// checks is what a function does to values, by their source text, that shows what they hold.
type checks struct {
	validated map[string]int  // where each is first tested
	lookedUp  map[string]int  // where each is first given to a function whose answer is tested
	decoded   map[string]bool // into another variable
}

const validatorWords model.Vocabulary = "valid validate validated invalid numeric digit digits alnum alphanumeric allowed " +
	"whitelisted uuid exists verify"

// These ask only whether a value is there.
const presenceWords model.Vocabulary = "isset presence required empty blank nil none null undefined defined len length strlen count trim strip"

// isValidated reports whether a slot's value is tested earlier in its function.
func (p *pass) isValidated(slot *model.Slot) bool {
	return p.isNotedAbove(slot, func(c checks) map[string]int { return c.validated })
}

// isLookedUp reports whether a slot's function has gone on only after asking another about the value.
func (p *pass) isLookedUp(slot *model.Slot) bool {
	return p.isNotedAbove(slot, func(c checks) map[string]int { return c.lookedUp })
}

func (p *pass) isNotedAbove(slot *model.Slot, notes func(checks) map[string]int) bool {
	return slices.ContainsFunc([]*model.Expr{slot.Site, slot.Hole.Origin}, func(e *model.Expr) bool {
		if e == nil || e.Len() > 2*maxQuoted {
			return false
		}
		noted := notes(p.checksIn(e.Function()))
		at, ok := noted[p.Source(e)]
		if !ok && e.Is(model.Index) {
			at, ok = noted[p.entryNote(e.X, model.NameOf(e))]
		}
		return ok && at < slot.Site.Start
	})
}

// isDecodedBeside reports whether a function keeps a decoded copy of a variable, which is then encoded.
func (p *pass) isDecodedBeside(e *model.Expr) bool {
	return e.Is(model.Name) && !p.Value(e).Any(func(h *model.Hole) bool { return h.Is(model.Decoded) }) &&
		p.checksIn(e.Function()).decoded[p.Source(e)]
}

func (p *pass) checksIn(fn *model.Func) checks {
	found, known := p.checked[fn]
	if known || fn == nil {
		return found
	}
	found = checks{map[string]int{}, map[string]int{}, map[string]bool{}}
	p.checked[fn] = found
	for _, call := range fn.Exprs() {
		if call.Kind != model.Call {
			continue
		}
		role, words := p.Meaning(call).Role, model.WordsOf(model.NameOf(call.X))
		if call.Arg(0).Is(model.Literal) && call.Arg(1).Is(model.Name) && words.Any(validatorWords+" check") {
			note(found.validated, p.entryNote(call.Args[1], call.Args[0].Text.Value), call)
		}
		switch {
		case role == model.Validates && p.limits(call), words.Any(validatorWords) && !words.Any(presenceWords), len(words) > 1 && words[0] == "is" && words.Any("number int integer"):
			p.noteOperands(found.validated, call)
		case (role == model.Decodes || words.Any("unquote urldecode")) && call.Arg(0).Is(model.Name):
			found.decoded[p.Source(call.Args[0])] = true
		case role == model.NoRole && len(call.Args) > 0 && !words.Any(presenceWords) && p.isTested(call):
			p.noteOperands(found.lookedUp, call)
		}
	}
	return found
}

// limits reports whether a test could show that a value holds no delimiter. A look in a cache does not,
// nor does a search for some other text.
func (p *pass) limits(test *model.Expr) bool {
	for _, operand := range operandsOf(test) {
		if model.WordsOf(model.NameOf(operand)).Any("cache seen visited history recent pending") {
			return false
		}
		if text, _ := p.Pattern(p.Meaning(test), operand); text != "" {
			return strings.ContainsAny(text, "[|/?#&") || slices.ContainsFunc([]string{`\w`, `\W`, `\d`, `\D`, ".."}, func(part string) bool {
				return strings.Contains(text, part)
			})
		}
	}
	return true
}

func operandsOf(call *model.Expr) []*model.Expr {
	if call.X.Is(model.Member) {
		return append(slices.Clip(call.Args), call.X.X)
	}
	return call.Args
}

// isTested reports whether a branch depends on a call's result, there or through a variable.
func (p *pass) isTested(call *model.Expr) bool {
	for step := range p.Follow(call) {
		e := step.From
		for hops := 0; e != nil && hops < maxOperators; e, hops = e.Parent, hops+1 {
			if e.Parent.Is(model.Branch) && e.Parent.X == e {
				return true
			}
			if e.Parent.Is(model.Call) && !model.WordsOf(model.NameOf(e.Parent.X)).Any(presenceWords) {
				break
			}
		}
	}
	return false
}

// maxOperators is how deep within a condition a value is looked for.
const maxOperators = 4

func (p *pass) noteOperands(notes map[string]int, call *model.Expr) {
	for _, operand := range operandsOf(call) {
		if use := p.Meaning(operand); use.Subject != nil && (use.Role == model.Passes || use.Role == model.Replaces) {
			operand = use.Subject
		}
		if operand.Len() <= 2*maxQuoted {
			note(notes, p.Source(operand), call)
		}
	}
}

func note(notes map[string]int, value string, call *model.Expr) {
	if _, seen := notes[value]; !seen {
		notes[value] = call.Start
	}
}

// entryNote stands for map[key] where a check takes the two apart, as check("id", $_GET) does.
func (p *pass) entryNote(of *model.Expr, key string) string { return p.Source(of) + "\x00" + key }

// inTest reports whether e is test code, which chooses its own values.
func (p *pass) inTest(e *model.Expr) bool { return p.isTest || e.InTest() }
