package fix

import (
	"fmt"
	"slices"
	"strings"

	"urlls/analysis/source"
)

const contextLines = 3

// change replaces a run of whole lines.
type change struct {
	from, to int // the indexes of its first line and of the line after its last
	lines    []string
}

// Patch is the unified diff that makes sorted edits in the text of the file at path.
// It is built from the edits, in linear time, and keeps every byte as it is.
func Patch(path, text string, edits []source.Edit) string {
	old := slices.Collect(strings.Lines(text))
	changes := changedLines(text, edits)
	if len(changes) == 0 {
		return ""
	}
	var patch strings.Builder
	fmt.Fprintf(&patch, "--- %s\n+++ %s\n", label("a/"+path), label("b/"+path))
	for grown := 0; len(changes) > 0; {
		n := 1
		for n < len(changes) && changes[n].from-changes[n-1].to <= 2*contextLines {
			n++
		}
		grown = writeHunk(&patch, old, changes[:n], grown)
		changes = changes[n:]
	}
	return patch.String()
}

// changedLines widens edits to whole lines. To git only LF ends a line.
func changedLines(text string, edits []source.Edit) []change {
	var changes []change
	line, done := 0, 0
	for len(edits) > 0 {
		span := source.At(done + strings.LastIndexByte(text[done:edits[0].Start], '\n') + 1)
		n := 0
		for ; n < len(edits) && (n == 0 || edits[n].Start < span.End || span.End == len(text)); n++ {
			if edits[n].End >= span.End {
				rest, _, broken := strings.Cut(text[edits[n].End:], "\n")
				if span.End = edits[n].End + len(rest); broken {
					span.End++
				}
			}
		}
		line += strings.Count(text[done:span.Start], "\n")
		before := slices.Collect(strings.Lines(span.Of(text)))
		after := slices.Collect(strings.Lines(applyWithin(text, span, edits[:n])))
		c, last := trimmed(line, before, after), len(changes)-1
		if last >= 0 && changes[last].to == c.from {
			changes[last].to, changes[last].lines = c.to, append(changes[last].lines, c.lines...)
		} else if c.from < c.to || len(c.lines) > 0 {
			changes = append(changes, c)
		}
		line, done, edits = line+len(before), span.End, edits[n:]
	}
	return changes
}

// trimmed is the change from before to after, less the lines at either end that stay the same.
func trimmed(from int, before, after []string) change {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		from, before, after = from+1, before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return change{from, from + len(before), after}
}

// writeHunk takes the number of lines by which earlier hunks grew the file, and gives it with its own.
func writeHunk(patch *strings.Builder, old []string, changes []change, grown int) int {
	from, to := max(0, changes[0].from-contextLines), min(len(old), changes[len(changes)-1].to+contextLines)
	growth := 0
	for _, c := range changes {
		growth += len(c.lines) - (c.to - c.from)
	}
	fmt.Fprintf(patch, "@@ -%s +%s @@\n", lineRange(from, to-from), lineRange(from+grown, to-from+growth))
	for _, c := range changes {
		writeLines(patch, " ", old[from:c.from])
		writeLines(patch, "-", old[c.from:c.to])
		writeLines(patch, "+", c.lines)
		from = c.to
	}
	writeLines(patch, " ", old[from:to])
	return grown + growth
}

// lineRange numbers an empty range by the line before it.
func lineRange(from, count int) string { return fmt.Sprintf("%d,%d", from+min(count, 1), count) }

func writeLines(patch *strings.Builder, sign string, lines []string) {
	for _, line := range lines {
		patch.WriteString(sign + line)
		if !strings.HasSuffix(line, "\n") {
			patch.WriteString("\n\\ No newline at end of file\n")
		}
	}
}

// label writes a file's name as git does: in quotes if need be, and ended by a tab if it holds a space.
func label(name string) string {
	var quoted strings.Builder
	for _, b := range []byte(name) {
		if b < ' ' || b == 0x7f || b == '"' || b == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	switch {
	case quoted.Len() > len(name):
		return `"` + quoted.String() + `"`
	case strings.Contains(name, " "):
		return name + "\t"
	}
	return name
}
