// Package data is the front end for JSON, YAML, TOML and .env files.
//
// All that matters in them is which strings are values, so each format has a small scanner and no
// parser. Unlike a parser it builds nothing for the many values that cannot be URLs, and it reads on
// through template tags and half-typed lines.
package data

import (
	"urlls/analysis/lang"
	"urlls/analysis/lang/shell"
	"urlls/analysis/model"
)

// The formats. JSON and JSONC differ only in whether a comment may be written, and share a dialect so
// that the file's name tells them apart. For the same reason .env has the shell's, as editors confuse the two.
var (
	JSON = format(readJSON, lang.Language{
		Name: "json", IDs: "json jsonl", Extensions: ".json .jsonl .ndjson .webmanifest .jsonld .geojson",
		Dialect: jsonDialect,
	})
	JSONC = format(readJSON, lang.Language{
		Name: "jsonc", IDs: "jsonc json5", Extensions: ".jsonc .json5 .code-workspace",
		FileNames: "tsconfig.json jsconfig.json devcontainer.json .devcontainer.json .eslintrc.json",
		Comment:   lang.Comment{Open: "//"}, Dialect: jsonDialect,
	})
	YAML = format(readYAML, lang.Language{
		Name: "yaml", IDs: "yaml helm ansible dockercompose docker-compose github-actions-workflow yaml.ansible yaml.docker-compose yaml.gitlab",
		Extensions: ".yaml .yml .cff", Comment: lang.Comment{Open: "#"}, Dialect: &model.Dialect{},
	})
	TOML = format(readTOML, lang.Language{
		Name: "toml", IDs: "toml", Extensions: ".toml", FileNames: "pipfile",
		Comment: lang.Comment{Open: "#"}, Dialect: &model.Dialect{},
	})
	Dotenv = format(readDotenv, lang.Language{
		Name: "dotenv", IDs: "dotenv env", Extensions: ".env", FileNames: ".env .flaskenv",
		Comment: lang.Comment{Open: "#"}, Dialect: shell.Shell.Dialect,
	})
)

var jsonDialect = &model.Dialect{}

func format(read func(*reader), l lang.Language) *lang.Language {
	l.Lower = func(in *lang.Input) (*model.Expr, error) {
		r := newReader(in)
		read(r)
		return r.values, r.err
	}
	return &l
}
