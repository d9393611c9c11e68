package outline

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// maxHeader bounds how far from its parameters a function's header is read.
const maxHeader = 160

// brace is the one that opens here.
func (s *scanner) brace() bracket {
	if s.Indented || !s.followsHeader() {
		return bracket{at: s.at}
	}
	parameters := s.parameters
	if s.earlier.End > 0 && len(TrimEnd(s.text[:parameters.Start])) == s.earlier.End { // those are Go's results
		parameters = s.earlier
	}
	if s.Arrow != "" && strings.HasSuffix(TrimEnd(s.text[:s.at]), s.Arrow) || !s.followsName(parameters.Start) {
		parameters = source.Span{}
	}
	return bracket{at: s.at, body: true, parameters: parameters}
}

// followsName reports whether a function's name, or its type parameters, end at an offset.
func (s *scanner) followsName(at int) bool {
	return at > 0 && (isWord(s.text[at-1]) || s.text[at-1] == '>') && LastWord(s.text[:at]) != "use" // as PHP's closures do
}

// followsHeader reports whether the brace that is here opens the body of a function.
func (s *scanner) followsHeader() bool {
	before := TrimEnd(s.text[:s.at])
	if s.Arrow != "" && strings.HasSuffix(before, s.Arrow) {
		return true
	}
	if s.Frames == nil || s.parameters.End == 0 || len(before)-s.parameters.End > maxHeader {
		return false
	}
	if len(before) > s.parameters.End && !s.isTail(before[s.parameters.End:]) {
		return false
	}
	if s.Functions != "" {
		return s.headerHas(s.Functions)
	}
	return !s.headerHas(s.Statements)
}

// isTail reports whether the text between parentheses and a brace could be the rest of a function's
// header, such as its result type. The other arm of a conditional, as in a ? f() : g({…}), is not.
func (s *scanner) isTail(text string) bool {
	tail := TrimStart(text)
	opensBracket := len(s.open) > 0 && s.open[len(s.open)-1].at > s.parameters.Start
	leavesLine := s.Arrow == "" && strings.Contains(text, "\n") || strings.HasPrefix(text, " :") && strings.Contains(tail, "\n")
	return hasAnyPrefix(tail, s.Tails) && !strings.ContainsAny(tail, "{};=") && strings.IndexByte(":|&,<", tail[len(tail)-1]) < 0 && !opensBracket && !leavesLine
}

// headerHas looks for a word on the line of the last parameters, before them.
func (s *scanner) headerHas(words model.Vocabulary) bool {
	for at := s.parameters.Start; at > max(0, s.parameters.Start-maxHeader); at-- {
		if strings.HasSuffix(s.text[:at], "interface{}") {
			at -= len("{}")
		}
		if c := s.text[at-1]; c == '\n' || c == ';' || c == '{' || c == '}' {
			break
		}
		if start := WordStart(s.text, at); start < at {
			if words.Has(s.text[start:at]) {
				return true
			}
			at = start + 1
		}
	}
	return false
}

// header is the first line of a function whose body is indented.
type header struct {
	indent     int
	body       int // where it starts; 0 until its first line is seen
	parameters source.Span
}

// noteParameters takes the first parentheses that close in an indented function's header.
func (s *scanner) noteParameters() {
	if last := len(s.headers) - 1; last >= 0 && len(s.open) == 1 && s.headers[last].body == 0 && s.headers[last].parameters.End == 0 {
		s.headers[last].parameters = s.parameters
	}
}

// endLine notes where the code on the line that ends at an offset does.
func (s *scanner) endLine(end int) {
	if s.comment.End == end && s.comment.Len() > 0 {
		end = s.comment.Start
	}
	for end > 0 && s.text[end-1] != '\n' && isBlank(s.text[end-1]) {
		end--
	}
	if end > 0 && s.text[end-1] != '\n' {
		s.codeEnd = end
	}
}

// indentedLine opens and closes functions at the start of a line.
func (s *scanner) indentedLine() {
	start := s.at
	for s.at < len(s.text) && (s.text[s.at] == ' ' || s.text[s.at] == '\t') {
		s.at++
	}
	line, indent := s.text[s.at:], s.at-start
	if line == "" || isBlank(line[0]) || hasAnyPrefix(line, s.LineComments) || start > 0 && s.text[start-1] != '\n' && s.codeEnd > 0 {
		return
	}
	word := firstWord(line)
	s.closeFunctions(indent, word)
	if last := len(s.headers) - 1; last >= 0 && s.headers[last].body == 0 {
		s.headers[last].body = s.at
	}
	if s.Functions.Has(word) && (strings.HasPrefix(line, "def ") || strings.HasPrefix(line[len(word):], " def ")) || s.passesBlock(word, line) {
		s.headers = append(s.headers, header{indent: indent})
	}
}

// passesBlock reports whether a line is a call with no receiver that opens a block, as it "works" do is.
func (s *scanner) passesBlock(word, line string) bool {
	if s.End == "" || word == "" || s.Statements.Has(word) {
		return false
	}
	rest := TrimEnd(line[len(word):find(line, 0, "\n")])
	opens := strings.HasSuffix(rest, " do") || strings.HasSuffix(rest, "|") && strings.Contains(rest, " do |")
	return opens && (rest[0] == ' ' || rest[0] == '(') && !strings.Contains(rest, " = ") && !strings.Contains(rest, "# ")
}

// closeFunctions ends those that a line is not indented under, given its first word.
func (s *scanner) closeFunctions(indent int, word string) {
	for len(s.headers) > 0 {
		last := s.headers[len(s.headers)-1]
		if indent > last.indent || indent == last.indent && s.Clauses.Has(word) {
			return
		}
		s.headers = s.headers[:len(s.headers)-1]
		if last.body > 0 && last.body < s.codeEnd && (s.End == "" || word == s.End && indent == last.indent) {
			s.Bodies = append(s.Bodies, Body{source.Span{Start: last.body, End: s.codeEnd}, last.parameters})
		}
	}
}
