// Package baseline records the findings that a project has today, so that only new ones fail.
//
// The file has one sorted line for each kind of finding in each file, with no line numbers, totals
// or dates, so that it changes only where findings do and git can merge it.
package baseline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"urlls/analysis/config"
	"urlls/analysis/finding"
	"urlls/analysis/lines"
	"urlls/analysis/secret"
)

const (
	heading = "# urlls baseline, format version "
	version = "1"
	legend  = "# Written by `urlls check --write-baseline`. Columns: path, rule, fingerprint, count.\n"
)

// Key identifies the findings of one file that look alike.
type Key struct{ Rule, Fingerprint string }

// Counts says how many findings of each kind one file has.
type Counts map[Key]int

// Baseline holds the counts of each file, by slash-separated relative path.
type Baseline map[string]Counts

// Count tallies the findings of a file with the given text.
func Count(text string, findings []finding.Finding) Counts {
	counts := Counts{}
	if len(findings) > 0 {
		passwords := secret.Find(text, findings...)
		for _, f := range findings {
			counts[Key{f.Rule, Fingerprint(text, passwords, f)}]++
		}
	}
	return counts
}

// Subtract removes the recorded findings. Where there are more of a kind than were recorded, the last ones stay.
func (c Counts) Subtract(text string, findings []finding.Finding) []finding.Finding {
	if len(c) == 0 || len(findings) == 0 {
		return findings
	}
	left, passwords := maps.Clone(c), secret.Find(text, findings...)
	return slices.DeleteFunc(findings, func(f finding.Finding) bool {
		key := Key{f.Rule, Fingerprint(text, passwords, f)}
		left[key]--
		return left[key] >= 0
	})
}

// Parse reads the text of the baseline file at path. Its error is a *config.Error.
func Parse(path, text string) (Baseline, error) {
	fail := func(line int, message string) (Baseline, error) {
		return nil, &config.Error{Path: path, Line: line, Column: 1, Message: message}
	}
	rows := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, lines.BOM)), "\n")
	switch found, ok := strings.CutPrefix(strings.TrimSpace(rows[0]), heading); {
	case !ok:
		return fail(1, "not a urlls baseline")
	case found != version:
		return fail(1, fmt.Sprintf("the baseline has format version %q, which needs a newer urlls", found))
	}
	b := Baseline{}
	for i, row := range rows {
		if row = strings.TrimSpace(row); !isRemark(row) && !b.addRow(row) {
			return fail(i+1, "a baseline's line must hold a path in quotes, a rule, a fingerprint and a count")
		}
	}
	return b, nil
}

// isRemark counts git's conflict markers as remarks: keeping both sides is the right way to merge.
func isRemark(row string) bool { return row == "" || strings.ContainsAny(row[:1], "#<=>|") }

func (b Baseline) addRow(row string) bool {
	quoted, err := strconv.QuotedPrefix(row)
	fields := strings.Fields(row[len(quoted):])
	if err != nil || len(fields) != 3 {
		return false
	}
	count, err := strconv.Atoi(fields[2])
	if err != nil || count < 1 {
		return false
	}
	path, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
	if b[path] == nil {
		b[path] = Counts{}
	}
	key := Key{fields[0], fields[1]}
	b[path][key] = max(b[path][key], count) // a merge may have kept both versions of a line
	return true
}

// String is the text of the baseline's file.
func (b Baseline) String() string {
	text := []byte(heading + version + "\n" + legend)
	for _, path := range slices.Sorted(maps.Keys(b)) {
		keys := slices.SortedFunc(maps.Keys(b[path]), func(x, y Key) int {
			return cmp.Or(cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Fingerprint, y.Fingerprint))
		})
		if len(keys) > 0 {
			text = append(text, '\n') // git takes changes to neighbouring lines for a conflict
		}
		for _, key := range keys {
			text = fmt.Appendf(text, "%q %s %s %d\n", path, key.Rule, key.Fingerprint, b[path][key])
		}
	}
	return string(text)
}
