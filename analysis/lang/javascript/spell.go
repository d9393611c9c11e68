package javascript

import (
	"strings"

	"urlls/analysis/model"
)

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	name := "encodeURIComponent"
	switch c.Want {
	case model.DecodeComponent, model.DecodeForm:
		name = "decodeURIComponent"
	case model.BuildQuery:
		name = "URLSearchParams"
	}
	if f.PathAt(name, c.Outer) != name {
		return model.Spelling{}, false
	}
	quoted := func(code string) string { return strings.ReplaceAll(code, "'", quoteNear(f, c.Outer)) }
	opener, closer := c.Value.Receiver()
	switch c.Want {
	case model.EncodePath:
		return c.Wrap(name, opener, closer+quoted(".split('/').map(encodeURIComponent).join('/')")), true
	case model.EncodeStrict:
		repair := quoted(`.replace(/[!\x27()*]/g, (c) => '%' + c.charCodeAt(0).toString(16).toUpperCase())`)
		return c.Wrap("strict RFC 3986 encoding", name+"(", ")"+strings.Replace(repair, `\x27`, "'", 1)), true
	case model.DecodeForm:
		return c.Wrap(name, name+"("+opener, closer+quoted(`.replace(/\+/g, ' '))`)), true
	case model.BuildQuery:
		return c.Replace(name, "new URLSearchParams({ "+properties(f, c.Pairs, quoted)+" })"), true
	}
	return c.Wrap(name, name+"(", ")"), true
}

// quoteNear is the quote of the strings beside e. Within a template, which may itself be in an
// attribute of a component, it is the single one.
func quoteNear(f *model.File, e *model.Expr) string {
	if e.Parent.Is(model.Concat) && !e.Has(model.Embedded) {
		for _, sibling := range e.Parent.Args[:min(2, len(e.Parent.Args))] {
			if sibling.Is(model.Literal) && strings.HasPrefix(f.Source(sibling), `"`) {
				return `"`
			}
		}
	}
	return "'"
}

func properties(f *model.File, pairs []model.Pair, quoted func(string) string) string {
	var written []string
	for _, pair := range pairs {
		name, value := pair.Name, f.Source(pair.Value)
		if !isIdentifier(name) {
			name = quoted("'" + name + "'")
		}
		if name == value {
			written = append(written, name)
		} else {
			written = append(written, name+": "+value)
		}
	}
	return strings.Join(written, ", ")
}

func isIdentifier(name string) bool {
	return !strings.ContainsAny(name, "-.[]~") && !strings.ContainsAny(name[:1], "0123456789")
}
