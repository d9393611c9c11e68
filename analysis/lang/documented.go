package lang

import (
	"slices"
	"strings"

	"urlls/analysis/model"
)

// CommentAbove is the run of comment lines right above the line that holds offset.
func CommentAbove(text string, offset int) string {
	end := len(strings.TrimRight(text[:offset], " \t"))
	start := end
	for start > 0 && text[start-1] == '\n' {
		above := LineStart(text, start-1)
		if line := strings.TrimLeft(text[above:start], " \t"); !strings.ContainsAny(line[:1], "#*/") {
			break
		}
		start = above
	}
	return text[start:end]
}

// unions makes one word of a list of types.
var unions = strings.NewReplacer(", ", ",", " or ", ",", " | ", ",")

// TypeByDocs gives a plain type to each untyped parameter that documentation calls a number or a boolean:
// "@param int $id", "@param [Integer] id", "@param id [Integer]", ":param int id:" or ":type id: int".
func TypeByDocs(params []*model.Expr, docs string) {
	for line := range strings.Lines(docs) {
		line = strings.TrimLeft(line, " \t#*/")
		if !strings.HasPrefix(line, "@param") && !strings.HasPrefix(line, ":param") && !strings.HasPrefix(line, ":type") {
			continue
		}
		fields := strings.Fields(unions.Replace(line))
		if len(fields) < 3 {
			continue
		}
		name, typ := fields[1], fields[2]
		if namesPlainType(name) {
			name, typ = typ, name
		}
		name = strings.TrimSuffix(name, ":")
		if i := slices.IndexFunc(params, func(p *model.Expr) bool { return p.Name == name }); i >= 0 && params[i].Type == nil && namesPlainType(typ) {
			params[i].Type = &model.Expr{Kind: model.Number, Span: params[i].Span}
		}
	}
}

func namesPlainType(typ string) bool {
	const plain model.Vocabulary = "int integer float numeric bool boolean"
	words := model.WordsOf(typ)
	return words.Any(plain) && !slices.ContainsFunc(words, func(word string) bool { return !(plain + " null nil none false optional").Has(word) })
}
