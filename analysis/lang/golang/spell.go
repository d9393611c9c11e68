package golang

import (
	"slices"
	"strconv"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
)

// speller writes one change, and gathers the imports that it needs.
type speller struct {
	*model.File
	at      *model.Expr
	imports []newImport
	failed  bool
}

// pkg is the name of a standard package, with its dot.
func (s *speller) pkg(importPath string) string {
	name, missing := use(s.File, importPath, s.at)
	if missing != nil && !slices.Contains(s.imports, *missing) {
		s.imports = append(s.imports, *missing)
	}
	s.failed = s.failed || name == ""
	return name + "."
}

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	s := &speller{File: f, at: c.Outer}
	var spelling model.Spelling
	switch c.Want {
	case model.BuildQuery:
		spelling = c.Replace("url.Values", s.values(c.Pairs)+".Encode()")
	case model.DecodeComponent:
		spelling = s.decoder(c, "PathUnescape")
	case model.DecodeForm:
		spelling = s.decoder(c, "QueryUnescape")
	default:
		name, before, after := s.encoder(c.Want)
		opener, closer := s.asText(c.Value)
		spelling = c.Wrap(name, before+opener, closer+after)
	}
	if s.failed || dropsVariable(f, c) {
		return model.Spelling{}, false
	}
	spelling.Edits = append(spelling.Edits, addImports(f, c.Outer, s.imports)...)
	return spelling, true
}

func (s *speller) encoder(want model.Want) (name, before, after string) {
	url := s.pkg("net/url")
	switch want {
	case model.EncodeQueryValue:
		return "url.QueryEscape", url + "QueryEscape(", ")"
	case model.EncodeSegment:
		return "url.PathEscape", url + "PathEscape(", ")"
	case model.EncodePath:
		return "URL.EscapedPath", "(&" + url + "URL{Path: ", "}).EscapedPath()"
	case model.EncodeUserinfo:
		return "url.User", url + "User(", ").String()"
	}
	return "url.QueryEscape and %20", s.pkg("strings") + "ReplaceAll(" + url + "QueryEscape(", `), "+", "%20")`
}

// decoder can only take the place of another, as both also return an error.
func (s *speller) decoder(c model.Change, function string) model.Spelling {
	s.failed = s.Meaning(c.Outer).Role != model.Decodes
	return c.Wrap("url."+function, s.pkg("net/url")+function+"(", ")")
}

func unwraps(f *model.File, c model.Change) bool { return f.Meaning(c.Outer).Role != model.Decodes }

func (s *speller) values(pairs []model.Pair) string {
	var entries []string
	for _, pair := range pairs {
		opener, closer := s.asText(pair.Value)
		entries = append(entries, strconv.Quote(pair.Name)+": {"+opener+s.Source(pair.Value)+closer+"}")
	}
	literal := s.pkg("net/url") + "Values{" + strings.Join(entries, ", ") + "}"
	if s.inHeader() {
		return "(" + literal + ")"
	}
	return literal
}

// inHeader reports whether the change is on the line of an if, for or switch, whose header a brace would end.
func (s *speller) inHeader() bool {
	const longestHeader = 1000
	before := s.Text[max(0, s.at.Start-longestHeader):s.at.Start]
	line := strings.TrimLeft(before[lang.LineStart(before, len(before)):], " \t}")
	keyword, _, _ := strings.Cut(line, " ")
	return model.Vocabulary("if else for switch").Has(keyword)
}

const makesText model.Vocabulary = "string String Error Sprintf Sprint Itoa Join Replace ReplaceAll ToLower ToUpper " +
	"TrimSpace Trim TrimLeft TrimRight TrimPrefix TrimSuffix EncodeToString"

// asText is what to put around a value to make a string of it.
func (s *speller) asText(value *model.Expr) (opener, closer string) {
	def, role := s.Resolve(value), s.Meaning(value.Parent).Role
	switch formatted := role == model.Printf || role == model.Concatenates; {
	case formatted && s.makesBytes(def):
		return "string(", ")"
	case typed.IsText(s.File, value, makesText):
	case formatted:
		return s.pkg("fmt") + "Sprint(", ")"
	case def.Type != nil && s.Resolve(def.Type).Is(model.Unknown):
		s.failed = true // the text around it has the same type, which is not string
	}
	return "", ""
}

// dropsVariable reports whether a change takes away the call of a local replacer or pattern, which may leave it unused.
func dropsVariable(f *model.File, c model.Change) bool {
	for use := f.Meaning(c.Outer); use.Role == model.Replaces && use.Expr != c.Value; use = f.Meaning(use.Subject) {
		if callee := use.Expr.X; callee.Is(model.Member) && callee.X.Is(model.Name) && isShadowed(f, callee.X.Name, c.Outer) {
			return true
		}
	}
	return false
}

func (s *speller) makesBytes(e *model.Expr) bool {
	callee := s.Path(e.X)
	return strings.HasPrefix(s.Source(e), "[]byte(") || callee == "json.Marshal" || strings.HasPrefix(callee, "bytes.") && model.NameOf(e) != "String"
}
