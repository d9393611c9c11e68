// Package fix applies the fixes of a document's findings until none is left.
package fix

import (
	"strings"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/source"
)

const (
	// maxPasses ends the work if fixes keep making new findings.
	maxPasses = 16
	// maxTrials bounds the parses that one pass spends on finding the fixes that break the syntax.
	maxTrials = 64
)

// Result is what fixing did.
type Result struct {
	Edits []source.Edit // against the original text; sorted and apart
	Fixed int           // how many fixes were applied
}

// Checker gives the findings to fix in one version of the document.
type Checker func(*analysis.Document) ([]finding.Finding, error)

// Best is the fix to apply for a finding, or nil.
func Best(f finding.Finding, unsafe bool) *finding.Fix {
	for i, fix := range f.Fixes {
		if (fix.Safe || unsafe) && len(fix.Edits) > 0 {
			return &f.Fixes[i]
		}
	}
	return nil
}

// Settle applies the safe fixes, or all, to a copy of doc, which was opened as path. A fix that overlaps another
// waits for the next pass, in which the text is checked afresh. One that adds a syntax error is dropped.
func Settle(doc *analysis.Document, path string, check Checker, unsafe bool) (Result, error) {
	var result Result
	current := doc
	release := func() {
		if current != doc {
			current.Close()
		}
	}
	defer release()
	for range maxPasses {
		findings, err := check(current)
		if err != nil {
			return Result{}, err
		}
		p := pass{doc: current, path: path}
		p.try(compatible(findings, len(current.Text()), unsafe))
		if p.next == nil {
			break
		}
		result.Edits = compose(result.Edits, current.Text(), editsOf(p.accepted))
		result.Fixed += len(p.accepted)
		release()
		current = p.next
	}
	return result, nil
}

// compatible chooses a fix for each finding, unless it touches one that is chosen already.
func compatible(findings []finding.Finding, size int, unsafe bool) []*finding.Fix {
	var chosen []*finding.Fix
	taken := claims{offsets: make([]bool, size+1), edits: map[source.Edit]bool{}}
	for _, f := range findings {
		if fix := Best(f, unsafe); fix != nil && taken.claim(fix.Edits) {
			chosen = append(chosen, fix)
		}
	}
	return chosen
}

// claims holds the places that a pass will change, with both their ends.
type claims struct {
	offsets []bool
	edits   map[source.Edit]bool
}

// claim takes the places of all the edits or of none. The very same edit, such as an import, may be shared.
func (c claims) claim(edits []source.Edit) bool {
	for _, edit := range edits {
		for at := edit.Start; at <= edit.End && !c.edits[edit]; at++ {
			if c.offsets[at] {
				return false
			}
		}
	}
	for _, edit := range edits {
		c.edits[edit] = true
		for at := edit.Start; at <= edit.End; at++ {
			c.offsets[at] = true
		}
	}
	return true
}

// pass finds the fixes that leave one version of a document parsing as well as it did.
type pass struct {
	doc      *analysis.Document
	path     string
	accepted []*finding.Fix
	next     *analysis.Document // doc with the accepted fixes; nil if there are none
	trials   int
}

// try accepts all of fixes if it can, and otherwise looks into each half.
func (p *pass) try(fixes []*finding.Fix) {
	if len(fixes) == 0 || p.trials == maxTrials {
		return
	}
	p.trials++
	together := append(p.accepted, fixes...)
	languageID, _, _ := strings.Cut(string(p.doc.Language().IDs), " ")
	candidate := analysis.Open(p.path, languageID, source.Apply(p.doc.Text(), editsOf(together)))
	if errors := candidate.SyntaxErrors(); errors == 0 || errors <= p.doc.SyntaxErrors() {
		if p.next != nil {
			p.next.Close()
		}
		p.accepted, p.next = together, candidate
		return
	}
	candidate.Close()
	if half := len(fixes) / 2; half > 0 {
		p.try(fixes[:half])
		p.try(fixes[half:])
	}
}
