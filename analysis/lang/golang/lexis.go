package golang

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments:   []string{"//"},
	BlockComments:  true,
	Quotes:         []outline.Quote{{Open: `"`}, {Open: `'`}, {Open: "`", Raw: true, Lines: true}},
	Functions:      "func",
	Tails:          []string{""},
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "block", Before: "func f()", After: "\n"},
		{Kind: "parameter_list", Before: "func f", After: "\n"},
	},
}
