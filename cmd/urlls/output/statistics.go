package output

import (
	"cmp"
	"io"
	"maps"
	"slices"

	"urlls/analysis/batch"
)

// statistic counts the findings of one rule.
type statistic struct {
	Rule    string `json:"rule"`
	Count   int    `json:"count"`
	Fixable int    `json:"fixable"`
}

func (r *Report) statistics() []statistic {
	byRule := map[string]statistic{}
	for _, f := range r.findings() {
		s := byRule[f.Rule]
		s.Rule = f.Rule
		if s.Count++; f.Fixable == batch.Safely {
			s.Fixable++
		}
		byRule[f.Rule] = s
	}
	all := slices.AppendSeq([]statistic{}, maps.Values(byRule))
	slices.SortFunc(all, func(a, b statistic) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Rule, b.Rule)) })
	return all
}

// WriteStatistics writes a table of the findings of each rule, the most frequent first.
func (r *Report) WriteStatistics(out io.Writer) error {
	return r.writeWith(out, func(r *Report, w *writer) {
		for _, s := range r.statistics() {
			if w.printf("%6d  %s", s.Count, s.Rule); s.Fixable > 0 {
				w.printf(" (%d fixable)", s.Fixable)
			}
			w.printf("\n")
		}
	})
}
