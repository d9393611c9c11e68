// Package html is the front end for HTML, Vue and Svelte.
//
// It has a scanner of its own, as a standard tokenizer gives no offsets for attributes and misreads the
// quotes and angle brackets in a component's expressions. It builds no tree: all that matters is each
// tag's attributes, the scripts, and how far a loop's variables reach.
package html

import (
	"urlls/analysis/lang"
	"urlls/analysis/lang/javascript"
	"urlls/analysis/model"
)

// The three languages share one reader and one dialect.
var (
	HTML = language(plain, lang.Language{
		Name:       "html",
		IDs:        "html xhtml htmldjango django-html jinja-html htmlangular handlebars mustache liquid twig nunjucks ejs gohtml",
		Extensions: ".html .htm .xhtml .hbs .handlebars .mustache .liquid .twig .njk .ejs .gohtml",
	})
	Vue    = language(vue, lang.Language{Name: "vue", IDs: "vue", Extensions: ".vue"})
	Svelte = language(svelte, lang.Language{Name: "svelte", IDs: "svelte", Extensions: ".svelte"})
)

type flavor uint8

const (
	plain flavor = iota
	vue
	svelte
)

var dialect = &model.Dialect{
	APIs:       javascript.Dialect.APIs,
	PlainTypes: javascript.Dialect.PlainTypes,
	TextTypes:  javascript.Dialect.TextTypes,
	Spell:      spell,
}

func language(flavor flavor, l lang.Language) *lang.Language {
	l.Comment, l.Dialect = lang.Comment{Open: "<!--", Close: "-->"}, dialect
	l.Lower = func(in *lang.Input) (*model.Expr, error) { return newReader(in, flavor).document() }
	return &l
}
