package java

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments:   []string{"//"},
	BlockComments:  true,
	Quotes:         []outline.Quote{{Open: `"""`, Lines: true}, {Open: `"`}, {Open: `'`}},
	Statements:     "if for while switch catch try synchronized new record",
	Tails:          []string{"throws"},
	Arrow:          "->",
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "block", Before: "class A { void f()", After: "}"},
		{Kind: "constructor_body", Before: "class A { A()", After: "}"},
		{Kind: "class_body", Before: "class A"},
		{Kind: "formal_parameters", Before: "class A { A", After: "{} }"},
		{Kind: "argument_list", Before: "enum A { B", After: "}"},
	},
}
