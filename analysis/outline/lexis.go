package outline

import (
	"sync"

	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Lexis is as much of a language's syntax as it takes to find its strings, comments and functions.
type Lexis struct {
	LineComments   []string
	BlockComments  bool // /* */
	NestedComments bool

	// Quotes are tried in order.
	Quotes   []Quote
	Regexps  bool   // /pattern/
	Percents bool   // %w[a b], %q(text) and their kin
	Heredoc  string // the mark before a here-document's name
	Tags     bool   // code stands between <? and ?>, and all else is text

	// Attributes take a URL where the language has markup of its own, as in <a href="…">.
	Attributes model.Vocabulary

	// A function's header has one of Functions before its parameters; in a language with no such
	// keyword, it has none of Statements there. Tails start what may follow the parameters.
	Functions, Statements model.Vocabulary
	Tails                 []string
	Arrow                 string // before the body of a closure

	// Indented is set where a body is the lines that are indented under its header, not a pair of
	// braces. End is the word that closes it, if there is one, and Clauses go on with it. Where there
	// is, so is a block after "do", unless its line starts with one of Statements.
	Indented bool
	End      string
	Clauses  model.Vocabulary

	// Frames let a body be parsed on its own, and its parameters too if LateParameters is set: where the
	// front end seldom reads those before it lowers the function.
	Frames         []syntax.Frame
	LateParameters bool

	once  sync.Once
	stops [256]bool
}

// Quote is one way of writing a string.
type Quote struct {
	Prefixes    model.Vocabulary // in lower case; if there are any, one must stand before Open
	Open, Close string           // Close is Open if it is empty
	Hole        string           // starts code that runs to the matching "}"
	Raw         bool             // a backslash is itself, and Close written twice is no end
	Lines       bool             // it may hold line breaks
	Char        bool             // it holds one character; otherwise Open is no quote, as in Rust's 'a
	Opaque      bool             // it is often long, and the front end reads its content from the source, not from nodes
}

// findStops marks the bytes at which the scanner has something to decide.
func (l *Lexis) findStops() {
	marks := []string{"(", ")", "[", "]", "{", "}", "/", l.Heredoc}
	for _, quote := range l.Quotes {
		marks = append(marks, quote.Open)
	}
	if l.Indented || l.Heredoc != "" {
		marks = append(marks, "\n")
	}
	if l.Percents {
		marks = append(marks, "%")
	}
	if l.Tags {
		marks = append(marks, "?")
	}
	for _, mark := range append(marks, l.LineComments...) {
		if mark != "" {
			l.stops[mark[0]] = true
		}
	}
}
