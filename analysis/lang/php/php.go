// Package php is the front end for PHP and the HTML around it.
package php

import (
	grammar "github.com/tree-sitter/tree-sitter-php/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Language is PHP.
var Language = &lang.Language{
	Name:         "php",
	IDs:          "php",
	Extensions:   ".php .phtml",
	Interpreters: "php",
	Comment:      lang.Comment{Open: "//"},
	Grammar:      syntax.NewGrammar(grammar.LanguagePHP),
	Lexis:        lexis,
	Lower:        func(in *lang.Input) (*model.Expr, error) { return block(in.Root), nil },
	Dialect:      dialect,
}

var dialect = &model.Dialect{APIs: apis, PlainTypes: "int float bool", TextTypes: "string", ASCIIWords: true, RawFileURLs: true, Spell: spell, Unwraps: unwraps}
