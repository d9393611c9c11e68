package model

import (
	"slices"
	"strings"
)

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) }
func isWord(c byte) bool   { return isLetter(c) || isDigit(c) || c == '_' || c >= 0x80 && c != HoleMark }

func hasByte(set string, c byte) bool { return strings.IndexByte(set, c) >= 0 }

func wordEnd(text string, i int) int {
	for i < len(text) && isWord(text[i]) {
		i++
	}
	return i
}

// Words is a name split into lower-case words: baseURLPath and base_url_path are both base, url, path.
type Words []string

// WordsOf splits a name.
func WordsOf(name string) (words Words) {
	name = strings.TrimPrefix(name, this)
	start := 0
	for i := 0; i <= len(name); i++ {
		inWord := i < len(name) && (isLetter(name[i]) || isDigit(name[i]))
		if inWord && !startsWord(name, i) {
			continue
		}
		if i > start {
			words = append(words, strings.ToLower(name[start:i]))
		}
		if start = i; !inWord {
			start++
		}
	}
	return words
}

// WordsWritten are those in the source of a short expression. A long one has too many to go by.
func (f *File) WordsWritten(e *Expr) Words {
	const longest = 200
	if e == nil || e.Len() > longest {
		return nil
	}
	return WordsOf(f.Source(e))
}

func startsWord(name string, i int) bool {
	if i == 0 || !isUpper(name[i]) {
		return false
	}
	endsAcronym := i+1 < len(name) && isLower(name[i+1]) && name[i+1:] != "s"
	return !isUpper(name[i-1]) || endsAcronym
}

// Last is the word that says what the thing is, as "name" does in branchName.
func (w Words) Last() string {
	if len(w) == 0 {
		return ""
	}
	return w[len(w)-1]
}

// Any reports whether one of the words is in a vocabulary.
func (w Words) Any(v Vocabulary) bool { return slices.ContainsFunc(w, v.Has) }

// Vocabulary is a list of words, separated by single spaces.
type Vocabulary string

// Has reports whether word is listed.
func (v Vocabulary) Has(word string) bool {
	for list, at := string(v), 0; word != ""; at++ {
		i := strings.Index(list[at:], word)
		if i < 0 {
			break
		}
		at += i
		if end := at + len(word); (at == 0 || list[at-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return true
		}
	}
	return false
}

// getters take the name of what they return as an argument.
const getters Vocabulary = "get fetch pop param input query value header attr attribute cookie lookup"

// NameOf is what a reader would call the value of e: q for q, this.q, args["q"], get("q") and getQ().
func NameOf(e *Expr) string {
	for range maxHops {
		switch {
		case e == nil:
			return ""
		case e.Kind == Name, e.Kind == Member:
			return strings.TrimLeft(strings.TrimPrefix(e.Name, this), "$@")
		case e.fieldName() != "":
			return e.fieldName()
		case e.Kind == Call && e.Arg(0).Is(Literal) && WordsOf(NameOf(e.X)).Any(getters):
			return e.Args[0].Text.Value
		case e.Kind == Import:
			return e.Name[strings.LastIndexByte(e.Name, '.')+1:]
		case e.Kind == Block:
			e = e.last()
		case e.Kind == Call:
			e = e.X
		default:
			return ""
		}
	}
	return ""
}
