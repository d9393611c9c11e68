package golang

import (
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-go/bindings/go"

	"urlls/analysis/model"
	"urlls/analysis/outline"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

func newGrammar() *syntax.Grammar {
	g := syntax.NewGrammar(grammar.Language)
	g.Respell = respellNew
	return g
}

// respellNew makes Go 1.26's new(value) an ordinary call, as the grammar knows only new(Type).
func respellNew(text string) string {
	var edits []source.Edit
	for at := range model.WordsIn(text, source.Span{End: len(text)}, "new") {
		if operand, isCall := strings.CutPrefix(text[at+len("new"):], "("); isCall && !startsAsType(operand) {
			edits = append(edits, source.Edit{Span: source.Span{Start: at, End: at + 1}, Text: "N"})
		}
	}
	if edits == nil {
		return text
	}
	return source.Apply(text, edits)
}

const typeKeywords model.Vocabulary = "map struct interface func chan"

func startsAsType(operand string) bool {
	operand = strings.TrimLeft(operand, "*<-")
	end := outline.WordEnd(operand, 0)
	if strings.HasPrefix(operand[end:], ".") {
		end = outline.WordEnd(operand, end+1)
	}
	return strings.HasPrefix(operand, "[") || typeKeywords.Has(operand[:end]) || end > 0 && operand[0] > '9' && strings.HasPrefix(operand[end:], ")")
}
