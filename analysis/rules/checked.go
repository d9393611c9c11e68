package rules

import (
	"slices"

	"urlls/analysis/model"
)

// checks is what a function does to values, by their source text, that shows what they hold.
type checks struct {
	validated map[string]int  // where each is first tested
	decoded   map[string]bool // into another variable
}

const validatorWords model.Vocabulary = "valid validate validated invalid numeric digit digits alnum alphanumeric allowed " +
	"whitelisted uuid exists verify"

// isValidated reports whether a slot's value is tested earlier in its function.
func (p *pass) isValidated(slot *model.Slot) bool {
	return slices.ContainsFunc([]*model.Expr{slot.Site, slot.Hole.Origin}, func(e *model.Expr) bool {
		if e == nil || e.Len() > 2*maxQuoted {
			return false
		}
		at, ok := p.checksIn(e.Function()).validated[p.Source(e)]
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
	found = checks{map[string]int{}, map[string]bool{}}
	p.checked[fn] = found
	for _, call := range fn.Exprs() {
		if call.Kind != model.Call {
			continue
		}
		role, words := p.Meaning(call).Role, model.WordsOf(model.NameOf(call.X))
		switch {
		case role == model.Validates, words.Any(validatorWords):
			found.noteValidated(p, call)
		case (role == model.Decodes || words.Any("unquote urldecode")) && call.Arg(0).Is(model.Name):
			found.decoded[p.Source(call.Args[0])] = true
		}
	}
	return found
}

func (c checks) noteValidated(p *pass, call *model.Expr) {
	operands := call.Args
	if call.X.Is(model.Member) {
		operands = append(slices.Clip(operands), call.X.X)
	}
	for _, operand := range operands {
		if operand.Len() > 2*maxQuoted {
			continue
		}
		if _, seen := c.validated[p.Source(operand)]; !seen {
			c.validated[p.Source(operand)] = call.Start
		}
	}
}
