// Package rules holds a file for each rule: its name, documentation, check and fixes. A rule reads the
// model, never a syntax tree, and names no language.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/skip"
)

// Rule is one kind of fault.
type Rule struct {
	Name    string
	Level   finding.Severity // the usual one; evidence may move a finding up or down
	Summary string           // what it finds, in one sentence
	Why     string           // why it matters, what it leaves alone and what its fix does, in Markdown

	// Wrong has the fault and Right does not. The tests run both.
	Wrong, Right Example

	// Written is set for the rules about URLs that are written out, which stay silent in tests.
	Written bool

	// Cues say what code must hold for the rule to fire; all other code may go unread.
	Cues []*skip.Cue

	// CuesInTests take their place in test files, if the rule asks for more there.
	CuesInTests []*skip.Cue

	check func(*pass) // nil if the findings are made elsewhere
}

func (r *Rule) runs(isTest bool) bool { return r.check != nil && (!isTest || !r.Written) }

// Example is a piece of code, in the language of a file extension.
type Example struct{ Extension, Code string }

func js(code string) Example { return Example{"js", code} }

// all is in the order of the reference.
var all = []*Rule{
	wrongEncoder,
	unencodedValue,
	doubleEncoding,
	wrongDecoder,
	legacyEncoder,
	manualEncoding,
	manualQueryParsing,
	signingEncoder,
	naiveDomain,
	publicSuffixCookie,
	urlPartMismatch,
	droppedBasePath,
	lossySlug,
	unsafeCharacter,
	nonASCIIURL,
	invalidEscape,
	invalidURL,
	ambiguousQuery,
	embeddedCredentials,
	deceptiveHost,
	unusedIgnore,
}

// All lists the rules.
func All() []*Rule { return all }

// Named finds a rule, or gives nil.
func Named(name string) *Rule {
	if i := slices.IndexFunc(all, func(r *Rule) bool { return r.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Markdown is the rule's documentation.
func (r *Rule) Markdown() string {
	return fmt.Sprintf("## %s\n\n%s Default level: %s.\n\n%s\n\nWrong:\n\n%s\n\nRight:\n\n%s\n",
		r.Name, r.Summary, r.Level, strings.TrimSpace(r.Why), r.Wrong.markdown(), r.Right.markdown())
}

func (e Example) markdown() string {
	return "```" + e.Extension + "\n" + strings.TrimSpace(e.Code) + "\n```"
}
