package analysis

import (
	"cmp"
	"path"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/csharp"
	"urlls/analysis/lang/data"
	"urlls/analysis/lang/golang"
	"urlls/analysis/lang/html"
	"urlls/analysis/lang/java"
	"urlls/analysis/lang/javascript"
	"urlls/analysis/lang/markdown"
	"urlls/analysis/lang/php"
	"urlls/analysis/lang/python"
	"urlls/analysis/lang/ruby"
	"urlls/analysis/lang/rust"
	"urlls/analysis/lang/shell"
)

// Languages lists the front ends.
var Languages = []*lang.Language{
	javascript.JavaScript,
	javascript.TypeScript,
	javascript.TSX,
	html.HTML, html.Vue, html.Svelte,
	markdown.Markdown,
	data.JSON, data.JSONC, data.YAML, data.TOML, data.Dotenv,
	shell.Shell,
	python.Language,
	php.Language,
	ruby.Language,
	golang.Go,
	java.Java,
	csharp.CSharp,
	rust.Rust,
}

// Supports reports whether a file's name says that it is in one of the languages.
func Supports(path string) bool { return byFileName(path) != nil }

// detect believes the editor first, as a user can tell it what a file is. A language that the name
// narrows down is the exception: some editors call TSX "typescript".
func detect(path, languageID, text string) *lang.Language {
	named := byFileName(path)
	languageID = strings.ToLower(languageID)
	if told := first(func(l *lang.Language) bool { return l.IDs.Has(languageID) }); told != nil {
		if named == nil || named.Dialect != told.Dialect {
			return told
		}
	}
	if named != nil && !named.Interpreters.Has("sh") { // scripts in any language get named .sh
		return named
	}
	interpreter := interpreterOf(text)
	return cmp.Or(first(func(l *lang.Language) bool { return l.Interpreters.Has(interpreter) }), named, lang.Plain)
}

func first(matches func(*lang.Language) bool) *lang.Language {
	for _, language := range Languages {
		if matches(language) {
			return language
		}
	}
	return nil
}

func byFileName(file string) *lang.Language {
	name := strings.ToLower(path.Base(file))
	if l := first(func(l *lang.Language) bool { return l.FileNames.Has(name) }); l != nil {
		return l
	}
	extension := path.Ext(name)
	if l := first(func(l *lang.Language) bool { return l.Extensions.Has(extension) }); l != nil {
		return l
	}
	if stem, _, ok := strings.Cut(name[1:], "."); ok && name[0] == '.' {
		return first(func(l *lang.Language) bool { return l.FileNames.Has("." + stem) })
	}
	return nil
}

// interpreterOf is the program that a shebang runs, without its folder and version.
func interpreterOf(text string) string {
	line, ok := strings.CutPrefix(strings.TrimPrefix(text, "\ufeff"), "#!")
	if !ok {
		return ""
	}
	line, _, _ = strings.Cut(line, "\n")
	for word := range strings.FieldsSeq(line) {
		if program := path.Base(word); program != "env" && !strings.HasPrefix(word, "-") && !strings.Contains(word, "=") {
			return strings.TrimRight(program, "0123456789.")
		}
	}
	return ""
}
