package html

import (
	"strings"

	"urlls/analysis/lang/javascript"
	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// script reads a script block by its type. One that holds a template is left to be read as markup.
func (r *reader) script(t *tag) {
	kind := r.attribute(t, "lang")
	if kind == "" {
		kind = r.attribute(t, "type")
	}
	var grammar *syntax.Grammar
	switch kind[strings.LastIndexByte(kind, '/')+1:] {
	case "", "js", "jsx", "module", "javascript", "ecmascript", "x-javascript", "babel":
		grammar = javascript.JavaScript.Grammar
	case "ts", "typescript":
		grammar = javascript.TypeScript.Grammar
	case "tsx":
		grammar = javascript.TSX.Grammar
	case "html", "template", "x-template", "ng-template", "x-handlebars-template":
		return
	}
	if code := r.rawText(t.name); grammar != nil && r.grammar != nil && code.Len() > 0 {
		r.scripts = append(r.scripts, r.statements(grammar, code)...)
	}
}

// statements parses code with the server's tags masked.
func (r *reader) statements(grammar *syntax.Grammar, code source.Span) []*model.Expr {
	if grammar == nil || r.err != nil {
		return nil
	}
	masked := *r.in
	masked.Text = r.Text
	root, err := masked.Parse(grammar, code)
	if r.in.Trees, r.err = masked.Trees, err; err != nil {
		return nil
	}
	if program := javascript.Lower(root); program != nil {
		return program.Args
	}
	return nil
}

// expression lowers code in the markup. It is never nil.
func (r *reader) expression(code source.Span) *model.Expr {
	code = r.trimmed(code)
	if e := dottedName(r.Text, code); e != nil {
		return e
	}
	statements := r.statements(r.grammar, code)
	if len(statements) == 1 {
		return statements[0]
	}
	return &model.Expr{Span: code, Args: statements}
}

// dottedName lowers a.b.c, which most of a component's expressions are, without starting a parser.
func dottedName(file string, code source.Span) (e *model.Expr) {
	at := code.Start
	for name := range strings.SplitSeq(code.Of(file), ".") {
		if name == "" || nameLen(name) < len(name) || e == nil && keywords.Has(name) {
			return nil
		}
		span := source.Span{Start: code.Start, End: at + len(name)}
		if at = span.End + 1; e == nil {
			e = model.NewName(span, name)
		} else {
			e = &model.Expr{Kind: model.Member, Span: span, X: e, Name: name}
		}
		if span.Len() > maxDottedName {
			return nil
		}
	}
	return e
}

const (
	maxDottedName                  = 200
	keywords      model.Vocabulary = "this true false null undefined window globalThis"
)

// nameLen is the length of the identifier with which code starts.
func nameLen(code string) int {
	for i := range len(code) {
		if c := code[i]; !scan.IsLetter(c) && c != '_' && c != '$' && (i == 0 || c < '0' || c > '9') {
			return i
		}
	}
	return len(code)
}

// effects lowers code whose value is only shown or tested, if it may have to do with a URL. Most of a
// component's code has not, and each piece of it would take a parse of its own.
func (r *reader) effects(code source.Span) *model.Expr {
	if text := code.Of(r.Text); !mayWriteURL(text) && !mayUseURL(text) {
		return nil
	}
	return r.expression(code)
}

func mayWriteURL(code string) bool {
	if !strings.ContainsAny(code, "'\"`") {
		return false
	}
	for i := 1; i < len(code); i++ {
		if c := code[i]; c == '/' || c == '%' || (c == '=' || c == ':') && scan.IsLetter(code[i-1]) && !strings.HasPrefix(code[i+1:], " ") {
			return true
		}
	}
	return false
}

func mayUseURL(code string) bool {
	return strings.ContainsAny(code, "(=") && model.WordsOf(code).Any(urlWords+" escape unescape open fetch location router goto navigate params split")
}

func (r *reader) trimmed(span source.Span) source.Span {
	text := strings.TrimLeft(span.Of(r.Text), space)
	span.Start = span.End - len(text)
	span.End = span.Start + len(strings.TrimRight(text, space))
	return span
}

func isHandler(name string) bool {
	return len(name) > len("onxx") && strings.EqualFold(name[:len("on")], "on")
}

// handler lowers an attribute that holds statements, as a function of their own.
func (r *reader) handler(a attribute) *model.Expr {
	body := r.inAttribute(a, r.effects(a.value))
	if body == nil {
		return nil
	}
	lower := func() ([]*model.Expr, *model.Expr) { return nil, body }
	return &model.Expr{Kind: model.Function, Span: a.Span, Func: &model.Func{Lower: lower}}
}

// inAttribute wraps code, which may be nil, in a Block that tells spell which quote it stands in.
func (r *reader) inAttribute(a attribute, code *model.Expr) *model.Expr {
	if code == nil {
		return nil
	}
	if strings.Contains(a.value.Of(r.Text), "&") {
		readEntities(code)
	}
	return &model.Expr{Kind: model.Block, Span: a.Span, Name: quotedBy + a.quote, Args: []*model.Expr{code}}
}

const quotedBy = "attribute in "

// readEntities decodes the character references in the strings of some code, as a browser does before
// the code is run.
func readEntities(e *model.Expr) {
	switch {
	case e == nil:
		return
	case e.Kind == model.Function:
		lower := e.Func.Lower
		e.Func.Lower = func() ([]*model.Expr, *model.Expr) {
			params, body := lower()
			readEntities(body)
			return params, body
		}
	case e.Kind == model.Literal && e.Text.Written():
		e.Text = literal.Entities(`"`).Reread(e.Text)
	}
	readEntities(e.X)
	for _, arg := range e.Args {
		readEntities(arg)
	}
}

// spell is JavaScript's, but declines to write what would end the attribute that the code stands in.
func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	spelling, ok := javascript.Dialect.Spell(f, c)
	for e := c.Outer; ok && e != nil; e = e.Parent {
		ends, inAttribute := strings.CutPrefix(e.Name, quotedBy)
		if !inAttribute || e.Kind != model.Block {
			continue
		}
		if ends == "" {
			ends = space + `>"'`
		}
		for _, edit := range spelling.Edits {
			ok = ok && !strings.ContainsAny(edit.Text, ends)
		}
	}
	return spelling, ok
}
