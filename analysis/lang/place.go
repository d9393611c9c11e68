package lang

import (
	"strings"

	"urlls/analysis/model"
)

// TopLevel lists the statements of the file that holds e.
func TopLevel(e *model.Expr) []*model.Expr {
	for e.Parent != nil && e.Parent.Parent != nil {
		e = e.Parent
	}
	return e.Args
}

// maxFirstLine keeps each fix in a file of one long line from reading all of it.
const maxFirstLine = 16 << 10

// Newline is the line break that a text uses.
func Newline(text string) string {
	if first, _, _ := strings.Cut(text[:min(len(text), maxFirstLine)], "\n"); strings.HasSuffix(first, "\r") {
		return "\r\n"
	}
	return "\n"
}

// LineStart is the start of the line that holds offset, after any byte order mark.
func LineStart(text string, offset int) int {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	return len(text) - len(strings.TrimPrefix(text[start:], "\ufeff"))
}

// LineEnd is the end of the line that holds offset, before its line break.
func LineEnd(text string, offset int) int {
	line, _, _ := strings.Cut(text[offset:], "\n")
	line, _, _ = strings.Cut(line, "\r")
	return offset + len(line)
}

// AboveComments is the start of the line that holds offset, or of the run of # comments right above it.
// Lines for which stays holds, such as a shebang, end the run.
func AboveComments(text string, offset int, stays func(line string) bool) int {
	start := LineStart(text, offset)
	for start > 0 && text[start-1] == '\n' {
		above := LineStart(text, start-1)
		if line := text[above:start]; !strings.HasPrefix(line, "#") || strings.HasPrefix(line, "#!") || stays(line) {
			break
		}
		start = above
	}
	return start
}

// HasWord reports whether a word is written anywhere in a file.
func HasWord(f *model.File, word string) bool {
	for range f.Occurrences(word, 0) {
		return true
	}
	return false
}
