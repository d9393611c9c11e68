//go:build unix

package main

import (
	"fmt"
	"strings"
)

// The sizes of the files that the servers edit.
const (
	smallLines = 100
	largeLines = 6000
)

// function is ten lines long. Its second line is where edits go, and its seventh may have a URL.
const function = `export function item%d(api, count, options) {
  const total = count * 2 + options.offset;
  if (total > 100) {
    console.log('too many items', total);
  }
  const list = options.items.map((x) => x.value + 1);
  %s;
  return list;
}

`

// module is JavaScript with one finding in every 100 lines, for both programs. If it is dense, all
// the other functions build a URL too, so that urlls can skip none.
func module(lines int, dense bool) string {
	var text strings.Builder
	for i := range lines / 10 {
		statement := "list.push(total)"
		if i%10 == 0 {
			statement = "fetch(api + '/find/' + encodeURI(options.term) + '/all')"
		} else if dense {
			statement = "fetch(`${api}/items/${encodeURIComponent(options.name)}`)"
		}
		fmt.Fprintf(&text, function, i, statement)
	}
	return text.String()
}

// halfTyped leaves a syntax error on the line where edits go, in a function with a finding.
func halfTyped(text string) string {
	header := fmt.Sprintf("item%d(api, count, options) {\n  const total = count", largeLines/20)
	return strings.Replace(text, header, header+".", 1)
}
