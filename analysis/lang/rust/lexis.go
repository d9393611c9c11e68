package rust

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments:   []string{"//"},
	BlockComments:  true,
	NestedComments: true,
	Quotes: []outline.Quote{
		{Prefixes: "r br cr", Open: `"`, Raw: true, Lines: true},
		{Prefixes: "r# br# cr#", Open: `"`, Close: `"#`, Raw: true, Lines: true},
		{Prefixes: "r## br##", Open: `"`, Close: `"##`, Raw: true, Lines: true},
		{Prefixes: "r### br###", Open: `"`, Close: `"###`, Raw: true, Lines: true},
		{Open: `"`, Lines: true},
		{Open: `'`, Char: true},
	},
	Functions:      "fn",
	Tails:          []string{"->"},
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "block", Before: "fn f()"},
		{Kind: "token_tree", Before: "m!"},
		{Kind: "parameters", Before: "fn f", After: "{}"},
	},
}
