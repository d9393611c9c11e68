// Package csharp is the front end for C#.
package csharp

import (
	grammar "github.com/tree-sitter/tree-sitter-c-sharp/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// CSharp is the front end.
var CSharp = &lang.Language{
	Name: "csharp", IDs: "csharp c-sharp cs c_sharp c#", Extensions: ".cs .csx", Interpreters: "dotnet dotnet-script",
	Comment: lang.Comment{Open: "//"},
	Dialect: dialect,
	Grammar: syntax.NewGrammar(grammar.Language),
	Lexis:   lexis,
	Lower:   func(in *lang.Input) (*model.Expr, error) { return lower.As(model.Block, in.Root), nil },
}

var dialect = &model.Dialect{
	APIs:         apis,
	PlainTypes:   plainTypes,
	TextTypes:    "string String",
	ImplicitThis: true,
	Spell:        spell,
}

const plainTypes = "int uint long ulong short ushort byte sbyte nint nuint float double decimal bool " +
	"Int16 Int32 Int64 UInt16 UInt32 UInt64 Single Double Decimal Boolean BigInteger Guid Ulid Version TimeSpan Enum HttpMethod"

var lower lang.Lower

func init() { lower = expression }
