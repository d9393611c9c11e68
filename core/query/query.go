// Package query reads the name and value pairs of a URL's query, and keeps the bytes they came from.
package query

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf16"

	"urlls/core/percent"
)

// Pair is one parameter.
type Pair struct {
	Name, Value string // decoded as URLSearchParams does, so "+" and %20 are both a space
	Raw         string // the whole pair as written
	Start       int    // the offset of Raw in the query
	Repeated    bool   // another pair has the same name
}

// End is the offset in the query just after the pair.
func (p Pair) End() int { return p.Start + len(p.Raw) }

// RawName is the name as written.
func (p Pair) RawName() string {
	name, _, _ := strings.Cut(p.Raw, "=")
	return name
}

// RawValue is the value as written.
func (p Pair) RawValue() string {
	_, value, _ := strings.Cut(p.Raw, "=")
	return value
}

// Parse lists, in order, the pairs of a query that is given without its "?".
func Parse(query string) []Pair {
	pairs := slices.Collect(scan(query))
	count := make(map[string]int, len(pairs))
	for _, pair := range pairs {
		count[pair.Name]++
	}
	for i := range pairs {
		pairs[i].Repeated = count[pairs[i].Name] > 1
	}
	return pairs
}

func scan(query string) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		start := 0
		for raw := range strings.SplitSeq(query, "&") {
			name, value, _ := strings.Cut(raw, "=")
			if raw != "" && !yield(Pair{Name: decode(name), Value: decode(value), Raw: raw, Start: start}) {
				return
			}
			start += len(raw) + len("&")
		}
	}
}

func decode(raw string) string { return percent.ToText(percent.DecodeAt(percent.Query, raw)) }

// Sorted orders pairs by name as URLSearchParams.sort does: by UTF-16 code units, and with the values
// of one name left in their order.
func Sorted(pairs []Pair) []Pair {
	return slices.SortedStableFunc(slices.Values(pairs), func(a, b Pair) int {
		return slices.Compare(utf16.Encode([]rune(a.Name)), utf16.Encode([]rune(b.Name)))
	})
}
