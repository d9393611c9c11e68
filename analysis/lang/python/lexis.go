package python

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments: []string{"#"},
	Quotes: []outline.Quote{
		{Prefixes: formatPrefixes, Open: `"""`, Hole: "{", Lines: true},
		{Prefixes: formatPrefixes, Open: `'''`, Hole: "{", Lines: true},
		{Prefixes: formatPrefixes, Open: `"`, Hole: "{"},
		{Prefixes: formatPrefixes, Open: `'`, Hole: "{"},
		{Open: `"""`, Lines: true},
		{Open: `'''`, Lines: true},
		{Open: `"`},
		{Open: `'`},
	},
	Functions: "def async",
	Indented:  true,
	Frames:    []syntax.Frame{{Kind: "block", Before: "def f():\n"}},
}

const formatPrefixes = "f fr rf t tr rt"
