// Package outline finds a file's strings, comments and function bodies without parsing it, some fifty
// times as fast as a parser reads it. It guesses where a grammar would know, so it says where it lost
// its way, and a parse that relies on its bodies checks them.
package outline

import (
	"strings"

	"urlls/analysis/source"
)

// Outline is what a scan finds.
type Outline struct {
	Texts    []Text        // in order
	Comments []source.Span // in order; those that follow each other are one
	Bodies   []Body        // of functions, inner ones first; none if the brackets do not match
	Unsure   []source.Span // could hold anything
}

// Body is that of a function.
type Body struct {
	source.Span
	Parameters source.Span // with their parentheses; empty if they were not found
}

// Text is the content of a string, or a part of it between holes, with its escapes as they are written.
type Text struct {
	source.Span
	Whole   source.Span // the string with its quotes
	Group   *Group      // nil outside all brackets
	Partial bool        // the string has holes, or is not written where it is used
	Regexp  bool
	Opaque  bool // as its Quote is
}

// Group is a pair of brackets with what is between them. Its End is 0 if it is never closed.
type Group struct {
	source.Span
	Outer *Group
}

// maxNesting bounds the recursion through strings within the holes of strings.
const maxNesting = 64

// maxReserved bounds the room that is made for strings by counting quotes.
const maxReserved = 1 << 14

type scanner struct {
	*Lexis
	Outline
	text string
	at   int

	open       []bracket
	floor      int         // how many of open lie outside the hole that is being read
	nesting    int         // of holes
	parameters source.Span // the last pair of parentheses
	earlier    source.Span // the last that closed before those opened
	unbalanced bool

	heredocs []string // names whose text starts on the next line
	headers  []header // of the indented functions that are open
	codeEnd  int      // of the last line that held code
	comment  source.Span
}

type bracket struct {
	at         int
	body       bool
	parameters source.Span // those of a body, or the last before any other bracket
	group      *Group      // once a text asks for it
}

// Scan outlines a text.
func (l *Lexis) Scan(text string) Outline {
	l.once.Do(l.findStops)
	s := scanner{Lexis: l, text: text}
	s.Texts = make([]Text, 0, min(maxReserved, (strings.Count(text, `"`)+strings.Count(text, "'"))/2))
	if l.Tags {
		s.markup()
	}
	if l.Indented {
		s.at = len(text) - len(strings.TrimPrefix(text, "\ufeff"))
		s.indentedLine()
	}
	s.code()
	if l.Indented {
		s.endLine(len(text))
		s.closeFunctions(0, "")
	}
	if s.unbalanced || len(s.open) > 0 {
		s.Bodies = nil
	}
	return s.Outline
}

// code reads to the end of the text, or past the "}" that ends the hole in which it is.
func (s *scanner) code() {
	for text, stops := s.text, &s.stops; ; {
		at := s.at
		for at < len(text) && !stops[text[at]] {
			at++
		}
		if s.at = at; at >= len(text) {
			return
		}
		switch text[at] {
		case '(', '[':
			s.open = append(s.open, bracket{at: at, parameters: s.parameters})
		case '{':
			s.open = append(s.open, s.brace())
		case ')', ']':
			s.closeBracket()
		case '}':
			if !s.closeBrace() && s.nesting > 0 {
				s.at++
				return
			}
		case '\n':
			s.newLine()
			continue
		default:
			if s.readComment() || s.readText() {
				continue
			}
		}
		s.at++
	}
}

// closeBracket passes over one that closes nothing, as the text within JSX may hold those.
func (s *scanner) closeBracket() {
	if last := len(s.open) - 1; last >= s.floor && s.text[s.open[last].at] != '{' {
		if s.text[s.at] == ')' {
			s.parameters, s.earlier = source.Span{Start: s.open[last].at, End: s.at + 1}, s.open[last].parameters
			s.noteParameters()
		}
		s.pop()
	}
}

func (s *scanner) pop() bracket {
	last := s.open[len(s.open)-1]
	if s.open = s.open[:len(s.open)-1]; last.group != nil {
		last.group.End = s.at + 1
	}
	return last
}

// group is the innermost one that is open.
func (s *scanner) group() (inner *Group) {
	made := len(s.open)
	for made > 0 && s.open[made-1].group == nil {
		made--
	}
	for i := max(0, made-1); i < len(s.open); i++ {
		if s.open[i].group == nil {
			s.open[i].group = &Group{source.Span{Start: s.open[i].at}, inner}
		}
		inner = s.open[i].group
	}
	return inner
}

// closeBrace reports whether there was a brace to close.
func (s *scanner) closeBrace() bool {
	for len(s.open) > s.floor {
		last := s.pop()
		if s.text[last.at] != '{' {
			continue
		}
		if last.body {
			s.Bodies = append(s.Bodies, Body{source.Span{Start: last.at, End: s.at + 1}, last.parameters})
		}
		return true
	}
	s.unbalanced = s.unbalanced || s.nesting == 0
	return false
}

func (s *scanner) newLine() {
	if s.Indented {
		s.endLine(s.at)
	}
	continued := strings.HasSuffix(strings.TrimSuffix(s.text[:s.at], "\r"), `\`) && s.comment.End != s.at
	s.at++
	s.readHeredocs()
	if s.Indented && len(s.open) == 0 && s.nesting == 0 && !continued {
		s.indentedLine()
	}
}

func (s *scanner) readComment() bool {
	rest, start := s.text[s.at:], s.at
	switch {
	case s.BlockComments && strings.HasPrefix(rest, "/*"):
		end := s.blockCommentEnd()
		if end == len(s.text) {
			s.lose(start, end)
			return true
		}
		s.at = end + len("*/")
		s.addComment(start, s.at)
	case hasAnyPrefix(rest, s.LineComments) && !s.isCommentMarkInCode():
		s.at = find(s.text, start, "\n")
		if s.Tags {
			s.at = find(s.text[:s.at], start, "?>")
		}
		s.addComment(start, len(strings.TrimSuffix(s.text[:s.at], "\r")))
	default:
		return false
	}
	return true
}

// isCommentMarkInCode tells a comment from a link in JSX text, PHP's #[Attribute] and Python's f"{n:#x}".
func (s *scanner) isCommentMarkInCode() bool {
	before := s.text[:s.at]
	if s.text[s.at] == '#' {
		return s.Tags && strings.HasPrefix(s.text[s.at:], "#[") || s.nesting > 0 && !isBlank(before[len(before)-1])
	}
	return s.Attributes != "" && (strings.HasSuffix(before, "http:") || strings.HasSuffix(before, "https:"))
}

func (s *scanner) blockCommentEnd() int {
	from := s.at + len("/*")
	end := find(s.text, from, "*/")
	for s.NestedComments && end < len(s.text) {
		if from = find(s.text[:end], from, "/*") + len("/*"); from > end {
			break
		}
		end = find(s.text, end+len("*/"), "*/")
	}
	return end
}

func (s *scanner) addComment(start, end int) {
	s.comment = source.Span{Start: start, End: s.at}
	if last := len(s.Comments) - 1; last >= 0 && len(TrimEnd(s.text[:start])) <= s.Comments[last].End && !s.breaksLine(last, start) {
		s.Comments[last].End = end
	} else {
		s.Comments = append(s.Comments, source.Span{Start: start, End: end})
	}
}

// breaksLine reports whether joining a comment to the one before would lose the end of a line of code.
func (s *scanner) breaksLine(before, start int) bool {
	return strings.HasPrefix(s.text[start:], "/*") && strings.Contains(s.text[s.Comments[before].End:start], "\n")
}

// lose gives up on a stretch and goes on after it.
func (s *scanner) lose(start, end int) {
	s.Unsure, s.at = append(s.Unsure, source.Span{Start: start, End: end}), end
}
