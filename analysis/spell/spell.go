// Package spell finds the name that a mistyped one was meant to be.
package spell

import (
	"fmt"
	"slices"
	"strings"
)

// longest bounds the work spent on a word that is far too long to be a name.
const longest = 64

// Nearest is the one of names that word is most like, and whether it is near enough to be a slip.
func Nearest(word string, names []string) (name string, near bool) {
	word = strings.ToLower(word[:min(len(word), longest)])
	score := func(name string) int {
		name = strings.ToLower(name)
		if len(word) > 2 && strings.Contains(name, word) {
			return min(distance(word, name), 2)
		}
		return distance(word, name)
	}
	name = slices.MinFunc(names, func(a, b string) int { return score(a) - score(b) })
	return name, score(name) <= max(2, len(name)/3)
}

// Unknown is the message for a word that is none of names. The kind is a noun such as "rule".
func Unknown(kind, word string, names []string) string {
	name, near := Nearest(word, names)
	switch {
	case near:
		return fmt.Sprintf("unknown %s %q; did you mean %q?", kind, word, name)
	case len(names) <= 8:
		return fmt.Sprintf("unknown %s %q; use one of: %s", kind, word, strings.Join(names, ", "))
	}
	return fmt.Sprintf("unknown %s %q; the nearest is %q", kind, word, name)
}

// distance is the Levenshtein distance between a and b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
