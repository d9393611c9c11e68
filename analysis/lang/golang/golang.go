// Package golang is the front end for Go.
package golang

import (
	"urlls/analysis/lang"
	"urlls/analysis/model"
)

// Go is the front end.
var Go = &lang.Language{
	Name: "go", IDs: "go golang", Extensions: ".go",
	Comment: lang.Comment{Open: "//"},
	Dialect: dialect,
	Grammar: newGrammar(),
	Lexis:   lexis,
	Lower:   func(in *lang.Input) (*model.Expr, error) { return topLevel(in.Root), nil },
}

var dialect = &model.Dialect{
	APIs: apis,
	PlainTypes: "int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64 bool byte rune " +
		"time.Duration time.Month time.Weekday uuid.UUID ulid.ULID xid.ID ksuid.KSUID big.Int json.Number net.IP netip.Addr primitive.ObjectID",
	TextTypes:  "string",
	ASCIIWords: true,
	Spell:      spell,
	Unwraps:    unwraps,
	Tidy:       dropUnusedImports,
}

// lowerer lowers the code of one top-level declaration.
type lowerer struct {
	lang.Lower
	receiver string // its fields and methods are those of the enclosing object
}

func newLowerer(receiver string) *lowerer {
	l := &lowerer{receiver: receiver}
	l.Lower = l.expression
	return l
}
