package output

import (
	"fmt"
	"hash/fnv"

	"urlls/analysis/batch"
	"urlls/analysis/finding"
)

type jsonFinding struct {
	Path string `json:"path"`
	batch.Range
	Rule     string          `json:"rule"`
	Severity string          `json:"severity"`
	Message  string          `json:"message"`
	Example  string          `json:"example,omitempty"`
	Related  []batch.Related `json:"related,omitempty"`
	Fixes    []batch.Repair  `json:"fixes"`
}

// object is a JSON object whose keys need no particular order.
type object = map[string]any

func (r *Report) json(w *writer) {
	w.printf(`{"findings": `)
	w.array(func(add func(any)) {
		for path, f := range r.findings() {
			add(jsonFinding{path, f.Range, f.Rule, f.Severity.String(), f.Message, f.Example, f.Related, f.Fixes})
		}
	})
	w.printf(`, "skipped": `)
	w.array(func(add func(any)) {
		for _, outcome := range r.Outcomes {
			if outcome.Skipped != "" {
				add(object{"path": outcome.Path, "reason": outcome.Skipped})
			}
		}
	})
	if r.Statistics {
		w.printf(`, "statistics": `)
		w.value(r.statistics())
	}
	w.printf(`, "summary": `)
	w.value(r.Totals())
	w.printf("}\n")
}

// gitlab writes a Code Quality report.
func (r *Report) gitlab(w *writer) {
	severities := [...]string{finding.Hint: "info", finding.Warning: "major", finding.Error: "critical"}
	seen := identities{}
	w.array(func(add func(any)) {
		for path, f := range r.findings() {
			path = r.fromCheckout("CI_PROJECT_DIR", path)
			add(object{
				"check_name":  f.Rule,
				"description": explanation(f),
				"severity":    severities[f.Severity],
				"fingerprint": seen.next(path, f),
				"location":    object{"path": path, "lines": object{"begin": f.Line, "end": f.EndLine}},
			})
		}
	})
	w.printf("\n")
}

// identities counts look-alike findings, so that each gets a fingerprint of its own that survives moved lines.
type identities map[string]int

func (seen identities) next(path string, f *batch.Finding) string {
	key := path + "\x00" + f.Rule + "\x00" + f.Fingerprint
	seen[key]++
	hash := fnv.New128a()
	hash.Write(fmt.Appendf(nil, "%d\x00%s", seen[key], key))
	return fmt.Sprintf("%x", hash.Sum(nil))
}
