package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

var manualQueryParsing = &Rule{
	Name:    "manual-query-parsing",
	Level:   finding.Hint,
	Summary: "A query is split by hand, with a step missing.",
	Why: `A parser must split at each &, cut each pair at its first = only, read + as a space and undo the escapes. Hand-written ones usually
forget one of these, and the standard library has one that does not. Code that does all four, reads only the names, or puts the raw
pairs together again is left alone.`,
	Wrong: js("const pairs = location.search.slice(1).split('&').map((pair) => pair.split('='));"),
	Right: js("const pairs = [...new URLSearchParams(location.search)];"),
	Cues:  []*skip.Cue{{Text: maySeparate("&"), Separator: true}},
	check: checkQueryParsing,
}

func checkQueryParsing(p *pass) {
	steps := map[*model.Func]parsingSteps{}
	stepsIn := func(fn *model.Func) parsingSteps {
		if _, known := steps[fn]; !known {
			steps[fn] = p.parsingSteps(fn)
		}
		return steps[fn]
	}
	for _, pair := range p.splitsAt("=") {
		query := p.splitOf(pair.Subject)
		if !query.isAt("&") || !p.isWholeQuery(query.Subject) || readsNameOnly(pair.Expr) {
			continue
		}
		if fault, example := missingStep(pair, stepsIn(pair.Expr.Function())|stepsIn(query.Expr.Function())); fault != "" {
			p.report(finding.Finding{Span: query.Expr.Span, Message: "this query is split by hand " + fault + "; use " + p.queryParser(), Example: example})
		}
	}
}

func readsNameOnly(split *model.Expr) bool {
	return split.Parent.Is(model.Index) && split.Parent.Arg(0).Is(model.Number) && split.Parent.Args[0].Name == "0"
}

// parsingSteps are what a function does besides splitting.
type parsingSteps uint8

const (
	undoesEscapes parsingSteps = 1 << iota
	readsPlus
	rejoinsValue
	rejoinsPairs
)

func (p *pass) parsingSteps(fn *model.Func) (steps parsingSteps) {
	for _, e := range fn.Exprs() {
		switch use := p.Meaning(e); {
		case use.Role == model.Decodes && use.Decoder != nil && !use.Decoder.PlusAsSpace():
			steps |= undoesEscapes
		case use.Role == model.Decodes:
			steps |= undoesEscapes | readsPlus
		case use.Role == model.Replaces && slices.ContainsFunc(p.Replacements(use), func(r model.Replacement) bool { return r.Text() == "+" }):
			steps |= readsPlus
		case use.Role == model.Joins:
			separator, _ := p.Constant(use.Operand(0))
			steps |= map[string]parsingSteps{"=": rejoinsValue, "&": rejoinsPairs}[separator]
		case (e.Kind == model.Name || e.Kind == model.Member) && (p.Meaning(e.Parent).Role != model.Decodes || e.Parent.X != e) && saysDecodes(e):
			steps |= undoesEscapes | readsPlus // a helper, or a decoder that is passed by name
		}
	}
	return steps
}

func saysDecodes(e *model.Expr) bool {
	return model.WordsOf(model.NameOf(e)).Any("decode urldecode unescape unquote")
}

func missingStep(pair split, steps parsingSteps) (fault, example string) {
	switch {
	case steps&rejoinsPairs != 0:
	case steps&undoesEscapes == 0:
		return "and not decoded", `"q=R%26D" arrives as "R%26D"`
	case steps&readsPlus == 0:
		return "and + is not read as a space", `"q=green+tea" arrives as "green+tea"`
	case pair.Role == model.Splits && len(pair.Rest) == 1 && steps&rejoinsValue == 0:
		return "and a value is cut at its own =", `"q=a=b" arrives as "a"`
	}
	return "", ""
}

// queryParser names the language's standard parser.
func (p *pass) queryParser() string {
	for _, api := range p.Dialect.APIs {
		if api.Role != model.ParsesQuery {
			continue
		}
		if decoder := percent.DecoderByID(api.Codec); decoder != nil && readsPairs(decoder) {
			return decoder.Name
		}
		name, _, _ := strings.Cut(api.Names, " ")
		return strings.TrimPrefix(name, ".")
	}
	return "a library's query parser"
}

func readsPairs(decoder *percent.Decoder) bool {
	value, _ := decoder.Decode("a&b")
	return value == "a"
}
