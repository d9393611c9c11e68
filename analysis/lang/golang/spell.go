package golang

import (
	"strconv"
	"strings"

	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// speller writes one change, and gathers the imports that it needs.
type speller struct {
	*model.File
	at      *model.Expr
	imports []source.Edit
	failed  bool
}

// pkg is the name of a standard package, with its dot.
func (s *speller) pkg(importPath string) string {
	name, edits, ok := use(s.File, importPath, s.at)
	s.imports, s.failed = typed.AddEdits(s.imports, edits...), s.failed || !ok
	return name + "."
}

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	s := &speller{File: f, at: c.Outer}
	url := s.pkg("net/url")
	if c.Want == model.BuildQuery {
		values := url + "Values{" + s.entries(c.Pairs) + "}"
		if c.Outer.Function() != nil && inHeader(c.Outer) {
			values = "(" + values + ")"
		}
		return c.Replace("url.Values", values+".Encode()", s.imports...), !s.failed
	}
	name, before, after := "url.PathEscape", url+"PathEscape(", ")"
	switch c.Want {
	case model.EncodeQueryValue:
		name, before = "url.QueryEscape", url+"QueryEscape("
	case model.EncodePath:
		name, before, after = "URL.EscapedPath", "(&"+url+"URL{Path: ", "}).EscapedPath()"
	case model.EncodeUserinfo:
		name, before, after = "url.User", url+"User(", ").String()"
	case model.EncodeStrict:
		name, before, after = "url.QueryEscape and %20", s.pkg("strings")+"ReplaceAll("+url+"QueryEscape(", `), "+", "%20")`
	case model.DecodeComponent, model.DecodeForm:
		name = map[bool]string{true: "QueryUnescape", false: "PathUnescape"}[c.Want == model.DecodeForm]
		// They also return an error, so they can only take each other's place.
		return c.Wrap("url."+name, url+name+"(", ")", s.imports...), !s.failed && f.Meaning(c.Outer).Role == model.Decodes
	}
	opener, closer := s.asText(c.Value)
	return c.Wrap(name, before+opener, closer+after, s.imports...), !s.failed
}

// inHeader reports whether e is in the header of an if, for or switch, where a brace would end it.
func inHeader(e *model.Expr) bool {
	for ; e.Parent != nil && !e.Parent.Is(model.Call) && !e.Parent.Is(model.Function); e = e.Parent {
		if e.Parent.Is(model.Branch) && e.Parent.X == e {
			return true
		}
		if block := e.Parent; block.Is(model.Block) {
			return block.Arg(1).Is(model.Branch) && block.Arg(1).Span == block.Span && block.Arg(0) == e
		}
	}
	return false
}

func (s *speller) entries(pairs []model.Pair) string {
	var written []string
	seen := map[string]bool{}
	for _, pair := range pairs {
		opener, closer := s.asText(pair.Value)
		written = append(written, strconv.Quote(pair.Name)+": {"+opener+s.Source(pair.Value)+closer+"}")
		s.failed = s.failed || seen[pair.Name] || !pair.Value.Parent.Is(model.Concat)
		seen[pair.Name] = true
	}
	return strings.Join(written, ", ")
}

const makesText model.Vocabulary = "string String Error Sprintf Sprint Itoa Join Replace ReplaceAll ToLower ToUpper " +
	"TrimSpace Trim TrimLeft TrimRight TrimPrefix TrimSuffix EncodeToString"

// asText is what to put around a value to make a string of it.
func (s *speller) asText(value *model.Expr) (opener, closer string) {
	def, use := s.Resolve(value), s.Meaning(value.Parent)
	formatted := use.Role == model.Printf || use.Role == model.Concatenates
	switch {
	case strings.HasPrefix(s.Source(def), "[]byte("), def.Is(model.Call) && model.NameOf(def) == "Marshal":
		return "string(", ")"
	case typed.IsText(s.File, value, makesText):
	case formatted:
		return s.pkg("fmt") + "Sprint(", ")"
	case def.Is(model.Name) && def.Type != nil && s.Resolve(def.Type).Is(model.Unknown):
		s.failed = true // the text around it has the same defined type
	}
	return "", ""
}
