package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
)

var lossySlug = &Rule{
	Name:    "lossy-slug",
	Level:   finding.Hint,
	Summary: "A home-made slug drops everything but a-z and 0-9.",
	Why: `A title in Chinese, Russian or Arabic then gives an empty slug, and all such titles collide. Transliterate first, keep the letters of
every script, or fall back on an id. Code that does one of these is left alone.`,
	Wrong: js("const slugify = (title) => title.toLowerCase().replace(/[^a-z0-9]+/g, '-');"),
	Right: js("const slugify = (title) => title.toLowerCase().replace(/[^\\p{L}\\p{N}]+/gu, '-');"),
	Cues:  []*skip.Cue{{Text: excludesCharacters, InFileWith: slugWords}},
	check: checkSlugs,
}

const (
	slugWords       model.Vocabulary = "slug slugs slugify slugified sluggify slugize permalink"
	transliterators model.Vocabulary = "transliterate transliterator translit unidecode deunicode anyascii pinyin romanize iconv"
)

func checkSlugs(p *pass) {
	judged := map[*model.Func]bool{}
	for _, use := range p.Meanings(model.Replaces) {
		fn := use.Expr.Function()
		if judged[fn] || use.Subject == nil || !slices.ContainsFunc(p.Replacements(use), p.keepsOnlyASCII) {
			continue
		}
		if !model.WordsOf(fn.Name).Any(slugWords) && !p.Fate(use.Expr).Names.Any(slugWords) {
			continue
		}
		if hole := p.Value(use.Subject).Hole(); hole != nil && model.WordsOf(model.NameOf(hole.Origin)).Last() == "slug" {
			continue // it cleans what is a slug already
		}
		if judged[fn] = true; !transliterates(fn) && !p.hasFallback(use.Expr) {
			p.report(finding.Finding{
				Span:    use.Operand(0).Span,
				Message: "this slug drops every letter outside a-z, so a title in another script gives nothing",
				Example: `"深入理解网址" and "Привет" give the same slug`,
			})
		}
	}
}

func (p *pass) keepsOnlyASCII(r model.Replacement) bool {
	pattern := strings.ToLower(r.From)
	if !r.Whitelists() || strings.ContainsFunc(pattern, func(r rune) bool { return r > '~' }) ||
		strings.Contains(pattern, `\p`) || strings.Contains(pattern, `\u`) || strings.Contains(pattern, `\x`) {
		return false
	}
	if strings.Contains(pattern, `\w`) {
		return p.Dialect.ASCIIWords
	}
	return strings.Contains(pattern, "a-z")
}

func transliterates(fn *model.Func) bool {
	return slices.ContainsFunc(fn.Exprs(), func(e *model.Expr) bool {
		return e.Kind == model.Call && model.WordsOf(model.NameOf(e.X)).Any(transliterators)
	})
}

// hasFallback reports whether the result is tested, or has another value to stand in for it.
func (p *pass) hasFallback(e *model.Expr) bool {
	for step := range p.Follow(e) {
		into := step.Into
		if into.Function() != e.Function() || into.Parent == nil {
			continue
		}
		if into.Kind == model.Compare || into.Kind == model.Number || into.Kind == model.Branch && into.X == step.From ||
			into.Kind == model.Choice && (into.X == step.From || into.X == nil && into.Arg(0) == step.From) {
			return true
		}
	}
	return false
}
