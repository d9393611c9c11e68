package lang

import (
	"slices"

	"urlls/analysis/model"
)

// KeywordsAsSubject refines a call that takes its map as keyword arguments, as build(q: q) does.
func KeywordsAsSubject(_ *model.File, use *model.Meaning) {
	if use.Subject == nil {
		keywords := slices.DeleteFunc(slices.Clone(use.Rest), func(arg *model.Expr) bool { return arg.Key == nil })
		use.Subject = &model.Expr{Kind: model.Map, Span: use.Expr.Span, Args: keywords}
	}
}
