// Package javascript is the front end for JavaScript, JSX, TypeScript and TSX.
package javascript

import (
	js "github.com/tree-sitter/tree-sitter-javascript/bindings/go"
	ts "github.com/tree-sitter/tree-sitter-typescript/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// The three grammars share one lowering and one dialect.
var (
	JavaScript = language(lang.Language{
		Name: "javascript", IDs: "javascript javascriptreact javascript.jsx jsx js",
		Extensions: ".js .jsx .mjs .cjs", Interpreters: "node nodejs bun zx", Grammar: syntax.NewGrammar(js.Language),
	})
	TypeScript = language(lang.Language{
		Name: "typescript", IDs: "typescript ts",
		Extensions: ".ts .mts .cts", Interpreters: "deno ts-node tsx", Grammar: syntax.NewGrammar(ts.LanguageTypescript),
	})
	TSX = language(lang.Language{
		Name: "tsx", IDs: "typescriptreact typescript.tsx tsx",
		Extensions: ".tsx", Grammar: syntax.NewGrammar(ts.LanguageTSX),
	})
)

// Dialect describes the libraries of browsers and Node.js.
var Dialect = &model.Dialect{
	APIs:       apis,
	PlainTypes: "number boolean bigint Number Boolean",
	TextTypes:  "string String",
	ASCIIWords: true,
	Spell:      spell,
}

func language(l lang.Language) *lang.Language {
	l.Comment, l.Dialect, l.Lexis = lang.Comment{Open: "//"}, Dialect, lexis
	l.Lower = func(in *lang.Input) (*model.Expr, error) { return Lower(in.Root), nil }
	return &l
}
