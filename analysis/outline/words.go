package outline

import "strings"

const blanks = " \t\r\n"

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\r' || c == '\n' }

func hasAnyPrefix(text string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// TrimStart is text without the white space at its start.
func TrimStart(text string) string {
	for text != "" && isBlank(text[0]) {
		text = text[1:]
	}
	return text
}

// TrimEnd is text without the white space at its end.
func TrimEnd(text string) string {
	for text != "" && isBlank(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func isWord(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 || c == '_' || c >= 0x80 }

// WordStart is where the word that runs up to an offset starts.
func WordStart(text string, at int) int {
	for at > 0 && isWord(text[at-1]) {
		at--
	}
	return at
}

// WordEnd is where the word that goes on at an offset ends.
func WordEnd(text string, at int) int {
	for at < len(text) && isWord(text[at]) {
		at++
	}
	return at
}

// IsWholeWord reports whether no more of a word lies on either side of a stretch of text.
func IsWholeWord(text string, start, end int) bool {
	return (start == 0 || !isWord(text[start-1])) && (end == len(text) || !isWord(text[end]))
}

// LastWord is the word with which text ends, white space aside.
func LastWord(text string) string {
	text = TrimEnd(text)
	return text[WordStart(text, len(text)):]
}

func firstWord(text string) string { return text[:WordEnd(text, 0)] }

// find is the offset of the next mark at or after from, or the end of the text.
func find(text string, from int, mark string) int {
	if i := strings.Index(text[from:], mark); i >= 0 {
		return from + i
	}
	return len(text)
}
