package lang

import (
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Ladder lowers an if statement whose further arms are all its own children, under the field
// "alternative". They stay flat, each with its condition at its head.
func (lower Lower) Ladder(n, condition, then *syntax.Node) *model.Expr {
	branch := lower.Conditional(model.Branch, n, condition, then, nil)
	for arm := range n.Named() {
		if arm.FieldName() != "alternative" {
			continue
		}
		branch.Args = append(branch.Args, lower.As(model.Block, arm))
		if arm.Field("condition") == nil {
			branch.Flags = model.Exhaustive
		}
	}
	return branch
}
