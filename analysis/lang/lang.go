// Package lang says what a front end is, and holds what the front ends share.
package lang

import (
	"context"

	"urlls/analysis/model"
	"urlls/analysis/outline"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Language is a front end. Its lists of names are in lower case and separated by spaces.
type Language struct {
	Name         string
	IDs          model.Vocabulary // what editors call it
	Extensions   model.Vocabulary // with their dots
	FileNames    model.Vocabulary // whole names; one that starts with a dot may go on, as in .env.local
	Interpreters model.Vocabulary // in a shebang, without a version
	Comment      Comment
	Dialect      *model.Dialect

	// Grammar, if it is set, parses the whole file, anew only where it was edited, into Input.Root.
	Grammar *syntax.Grammar

	// Lexis, if it is set, lets a check skip what holds no cue.
	Lexis *outline.Lexis

	// Lower gives the file's top level.
	Lower func(*Input) (*model.Expr, error)
}

// Comment is how a comment on one line is written. Open is empty in a format with no comments.
type Comment struct{ Open, Close string }

// Plain is any other text. It gets hovers and actions, and no findings.
var Plain = &Language{
	Name:    "text",
	Dialect: &model.Dialect{},
	Lower:   func(*Input) (*model.Expr, error) { return nil, nil },
}

// Input is one version of a file on its way through a front end.
type Input struct {
	Context context.Context
	Path    string
	Text    string
	Root    *syntax.Node

	// A front end that has no Grammar records here what a tree would tell.
	Comments []source.Span
	Errors   int

	Trees []*syntax.Tree // of embedded code; the document closes them
}

// Parse reads code that is embedded in the file, such as a script block.
func (in *Input) Parse(grammar *syntax.Grammar, span source.Span) (*syntax.Node, error) {
	tree, err := grammar.Parse(in.Context, in.Text, span, nil)
	if err != nil {
		return nil, err
	}
	in.Trees = append(in.Trees, tree)
	return tree.Root(), nil
}
