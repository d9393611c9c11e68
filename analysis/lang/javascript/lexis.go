package javascript

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments:   []string{"//"},
	BlockComments:  true,
	Quotes:         []outline.Quote{{Open: `"`}, {Open: `'`}, {Open: "`", Hole: "${", Lines: true}},
	Regexps:        true,
	Attributes:     linkAttributes,
	Statements:     "if for while switch catch with class",
	Tails:          []string{":"},
	Arrow:          "=>",
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "statement_block", Before: "function f()"},
		{Kind: "object_type", Before: "type A ="},
		{Kind: "formal_parameters", Before: "function f", After: "{}"},
	},
}
