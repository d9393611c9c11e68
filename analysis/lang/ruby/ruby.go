// Package ruby is the front end for Ruby.
package ruby

import (
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-ruby/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Language is Ruby.
var Language = &lang.Language{
	Name:         "ruby",
	IDs:          "ruby rb",
	Extensions:   ".rb .rake .gemspec .ru .jbuilder",
	FileNames:    "gemfile rakefile vagrantfile",
	Interpreters: "ruby jruby",
	Comment:      lang.Comment{Open: "#"},
	Grammar:      syntax.NewGrammar(grammar.Language),
	Lexis:        lexis,
	Lower:        lowerFile,
	Dialect:      dialect,
}

var dialect = &model.Dialect{APIs: apis, ImplicitThis: true, ASCIIWords: true, Spell: spell, Unwraps: unwraps}

// file lowers one tree. It keeps the root, as a heredoc's body is no child of its opener.
type file struct {
	lang.Lower
	root     *syntax.Node
	children map[*syntax.Node][]*syntax.Node // of the nodes that were searched for a body
	inRails  bool
}

func lowerFile(in *lang.Input) (*model.Expr, error) {
	f := &file{root: in.Root, children: map[*syntax.Node][]*syntax.Node{}}
	f.Lower = f.expression
	_, folder, _ := strings.Cut("/"+in.Path, "/app/")
	folder, _, _ = strings.Cut(folder, "/")
	f.inRails = model.Vocabulary("controllers helpers mailers views").Has(folder)
	top := f.As(model.Block, in.Root)
	for _, e := range top.Args {
		if e.Kind == model.Assign && e.Scope == model.InFunction && !e.Has(model.Constant) {
			e.Scope = model.Private // methods do not see the variables of the top level
		}
	}
	return top, nil
}
