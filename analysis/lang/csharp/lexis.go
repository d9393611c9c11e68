package csharp

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments:  []string{"//", "#region", "#endregion", "#error", "#warning"},
	BlockComments: true,
	Quotes: []outline.Quote{
		{Prefixes: "$@ @$", Open: `"`, Hole: "{", Raw: true, Lines: true},
		{Prefixes: "@", Open: `"`, Raw: true, Lines: true},
		{Prefixes: "$", Open: `"""`, Hole: "{", Raw: true, Lines: true},
		{Open: `"""`, Raw: true, Lines: true},
		{Prefixes: "$", Open: `"`, Hole: "{"},
		{Open: `"`},
		{Open: `'`},
	},
	Statements:     "if for foreach while switch catch when using lock fixed new record class struct is",
	Tails:          []string{"where"},
	Arrow:          "=>",
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "block", Before: "class A { async void f()", After: "}"},
		{Kind: "parameter_list", Before: "class A { A", After: "{} }"},
		{Kind: "argument_list", Before: "class A { A() : base", After: "{} }"},
	},
}
