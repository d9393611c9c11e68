// Package rust is the front end for Rust.
package rust

import (
	grammar "github.com/tree-sitter/tree-sitter-rust/bindings/go"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

// Rust is the front end.
var Rust = &lang.Language{
	Name: "rust", IDs: "rust rs", Extensions: ".rs", Interpreters: "rust-script",
	Comment: lang.Comment{Open: "//"},
	Dialect: dialect,
	Grammar: syntax.NewGrammar(grammar.Language),
	Lexis:   lexis,
	Lower:   func(in *lang.Input) (*model.Expr, error) { return items(in.Root), nil },
}

var dialect = &model.Dialect{
	APIs: apis,
	PlainTypes: "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool ::uuid.Uuid ::ulid.Ulid ::chrono.NaiveDate " +
		"::std.net.SocketAddr ::std.net.IpAddr ::std.net.Ipv4Addr ::std.num.NonZeroU16 ::std.num.NonZeroU32 ::std.num.NonZeroU64 ::std.num.NonZeroUsize",
	TextTypes: "str String",
	Spell:     spell,
	Unwraps:   unwraps,
}

var lower lang.Lower

func init() { lower = expression }
