// Package python is the front end for Python.
package python

import (
	grammar "github.com/tree-sitter/tree-sitter-python/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Language is Python 3, and what Python 2 shares with it.
var Language = &lang.Language{
	Name:         "python",
	IDs:          "python py python3",
	Extensions:   ".py .pyw .pyi .wsgi",
	Interpreters: "python pypy",
	Comment:      lang.Comment{Open: "#"},
	Grammar:      syntax.NewGrammar(grammar.Language),
	Lexis:        lexis,
	Lower:        func(in *lang.Input) (*model.Expr, error) { return lower.As(model.Block, in.Root), nil },
	Dialect: &model.Dialect{
		APIs: apis,
		PlainTypes: "int float bool complex decimal.Decimal uuid.UUID datetime.date pydantic.UUID4 pydantic.PositiveInt " +
			"pydantic.NonNegativeInt",
		TextTypes: "str typing.Text typing.AnyStr pydantic.EmailStr",
		Spell:     spell,
		Unwraps:   unwraps,
	},
}
