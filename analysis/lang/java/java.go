// Package java is the front end for Java.
package java

import (
	grammar "github.com/tree-sitter/tree-sitter-java/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Java is the front end.
var Java = &lang.Language{
	Name: "java", IDs: "java", Extensions: ".java", Interpreters: "java jbang",
	Comment: lang.Comment{Open: "//"},
	Dialect: dialect,
	Grammar: syntax.NewGrammar(grammar.Language),
	Lexis:   lexis,
	Lower:   func(in *lang.Input) (*model.Expr, error) { return lower.As(model.Block, in.Root), nil },
}

var dialect = &model.Dialect{
	APIs: apis,
	PlainTypes: "int long short byte float double boolean Integer Long Short Byte Float Double Boolean Number BigInteger BigDecimal " +
		"AtomicInteger AtomicLong UUID LocalDate LocalTime LocalDateTime Instant Year YearMonth Duration Locale TimeUnit HttpMethod",
	TextTypes:    "String",
	ImplicitThis: true,
	ASCIIWords:   true,
	Spell:        spell,
	Unwraps:      unwraps,
}

var lower lang.Lower

func init() { lower = expression }
