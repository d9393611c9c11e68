package secret

import (
	"regexp"
	"strings"
	"sync"

	"urlls/analysis/source"
)

var (
	// formatCall matches from a slot in a password's place to the start of the format's arguments.
	formatCall = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`:(?:%[sv]|%\(\w+\)s|\{\w*\})@[^"'\x60\n]{0,200}["'\x60]\s*(?:[%,]|\.format)`)
	})
	// arguments run to the end of the first line that does not say that it goes on.
	arguments = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:(?:[^\n]*[,(\\])?[ \t\r]*\n)*[^\n]*`) })
	quoted    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`) })
)

// inFormatArguments finds the strings that are given to a format whose password is a slot, as in
// "ftp://u:%s@h" % quote("pw"). Any of them could be the one that fills it.
func inFormatArguments(text string) (found []source.Span) {
	if !holdsAny(text, "s@", "v@", "}@") {
		return nil
	}
	done := 0
	for _, call := range formatCall().FindAllStringIndex(text, -1) {
		start := call[1]
		if start < done {
			continue
		}
		rest := arguments().FindString(text[start:min(len(text), start+reach)])
		done = start + len(rest)
		for _, at := range quoted().FindAllStringIndex(rest, -1) {
			isKey := strings.HasPrefix(rest[at[1]:], ":") || strings.HasPrefix(rest[at[1]:], "]")
			if at[1]-at[0] > len(`""`) && !isKey {
				found = append(found, source.Span{Start: start + at[0] + 1, End: start + at[1] - 1})
			}
		}
	}
	return found
}
