package ruby

import (
	"urlls/analysis/outline"
	"urlls/analysis/syntax"
)

var lexis = &outline.Lexis{
	LineComments: []string{"#"},
	Quotes:       []outline.Quote{{Open: `"`, Hole: "#{", Lines: true}, {Open: `'`, Lines: true}, {Open: "`", Hole: "#{", Lines: true}},
	Regexps:      true,
	Percents:     true,
	Heredoc:      "<<",
	Functions:    "def private protected",
	Statements:   "if unless elsif while until for case when",
	Indented:     true,
	End:          "end",
	Clauses:      "rescue ensure else",
	Frames:       []syntax.Frame{{Kind: "body_statement", Before: "def f\n", After: "\nend\n"}},
}
