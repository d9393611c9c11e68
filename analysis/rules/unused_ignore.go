package rules

import "urlls/analysis/finding"

// Its findings are made where suppression comments are applied, after the other rules have run.
var unusedIgnore = &Rule{
	Name:    "unused-ignore",
	Level:   finding.Hint,
	Summary: "A suppression comment that suppresses nothing.",
	Why:     "A comment that outlives its finding hides the next fault on that line. The fix removes it.",
	Wrong:   js("// urlls-ignore wrong-encoder\nfetch(`/find?q=${encodeURIComponent(term)}`);"),
	Right:   js("fetch(`/find?q=${encodeURIComponent(term)}`);"),
}
