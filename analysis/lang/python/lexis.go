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
		{Open: `"""`, Lines: true, Opaque: true},
		{Open: `'''`, Lines: true, Opaque: true},
		{Open: `"`},
		{Open: `'`},
	},
	Functions:      "def async",
	Indented:       true,
	LateParameters: true,
	Frames: []syntax.Frame{
		{Kind: "block", Before: "def f():\n"},
		{Kind: "parameters", Before: "def f", After: ": 0"},
	},
}

const formatPrefixes = "f fr rf t tr rt"
