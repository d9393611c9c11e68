package php

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments:   []string{"//", "#"},
	BlockComments:  true,
	Quotes:         []outline.Quote{{Open: `"`, Hole: "{$", Lines: true}, {Open: `'`, Lines: true}, {Open: "`", Lines: true}},
	Heredoc:        "<<<",
	Tags:           true,
	Functions:      "function",
	Tails:          []string{":"},
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "compound_statement", Before: "<?php function f()"},
		{Kind: "formal_parameters", Before: "<?php function f", After: "{}"},
	},
}
