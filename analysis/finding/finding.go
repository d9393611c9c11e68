// Package finding holds what a rule reports, in the form that the editor and the command line share.
package finding

import "urlls/analysis/source"

// Severity is how loudly a finding speaks.
type Severity uint8

// Severities, quietest first.
const (
	Off Severity = iota
	Hint
	Warning
	Error
)

func (s Severity) String() string { return [...]string{"off", "hint", "warning", "error"}[s] }

// Finding is one fault at one place.
type Finding struct {
	Rule     string
	Severity Severity
	Span     source.Span
	Message  string
	Example  string // what happens to a sample value, such as `"R&D" arrives as "R"`; may be empty
	Related  []Related
	Fixes    []Fix // alternatives, best first
}

// Related points at the encoder or binding behind a finding.
type Related struct {
	Span    source.Span
	Message string
}

// Fix is a set of edits that are made together or not at all. Two fixes may hold the very same edit,
// such as adding an import; it is then made once.
type Fix struct {
	Title string
	Safe  bool // every value that worked before means the same after
	Edits []source.Edit
}
