package shell

import (
	"slices"
	"strconv"
	"strings"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

var (
	unquoted     = withBackslashes("", " \t\"'`$\\&|;<>()*?[]#")
	doubleQuoted = withBackslashes("\"`$\\", "\"`$\\")
	heredocText  = withBackslashes("`$\\", "`$\\")
	singleQuoted = literal.Style{Quote: literal.Replacing("'", `'\''`)}
	dollarQuoted = literal.Backslash{Letters: "abefnrtv", Marks: `\'"?`, Octal: true, Hex: true, Bytes: true, Unicode: true, Wide: true}.Style("'")
)

// withBackslashes is the style in which a backslash escapes the given marks, or any if there are none,
// and in which specials need one.
func withBackslashes(marks, specials string) literal.Style {
	quote := func(value string) (string, bool) {
		var written []byte
		for _, c := range []byte(value) {
			if strings.IndexByte(specials, c) >= 0 {
				written = append(written, '\\')
			}
			written = append(written, c)
		}
		return string(written), !strings.Contains(value, "\n")
	}
	return literal.Style{Starts: `\`, Unescape: literal.Backslash{Marks: marks, JoinsLines: true}.Unescape, Quote: quote}
}

func (l *lowerer) words(words []*sh.Word) (all []*model.Expr) {
	for _, word := range words {
		all = append(all, l.word(word))
	}
	return all
}

func (l *lowerer) word(word *sh.Word) *model.Expr {
	value := l.join(word, unquoted)
	if before, cut := l.beforeAmpersand(word); cut && strings.Contains(before, "?") {
		return severed(l.span(word), value)
	}
	return value
}

func severed(span source.Span, value *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Link, Span: span, Flags: model.Severed, Args: []*model.Expr{value}}
}

// beforeAmpersand is what a word has before an unquoted "&" that joinQueries hid from the parser.
func (l *lowerer) beforeAmpersand(word *sh.Word) (before string, cut bool) {
	for _, part := range word.Parts {
		if _, ok := part.(*sh.Lit); !ok {
			continue
		}
		span := l.span(part)
		for at := span.Start; at < span.End; at++ {
			switch l.text[at] {
			case '\\':
				at++
			case '&':
				return l.text[l.span(word).Start:at], true
			}
		}
	}
	return "", false
}

// join lowers a word whose plain text is written in a style.
func (l *lowerer) join(word *sh.Word, style literal.Style) *model.Expr {
	span := l.span(word)
	switch parts := l.parts(nil, word.Parts, style); {
	case len(parts) == 0:
		return model.NewLiteral(span, model.Computed(""))
	case len(parts) > 1:
		return group(model.Concat, span, parts...)
	case parts[0].Kind == model.Literal:
		return model.NewLiteral(span, parts[0].Text)
	default:
		return parts[0]
	}
}

func (l *lowerer) parts(all []*model.Expr, parts []sh.WordPart, style literal.Style) []*model.Expr {
	for _, part := range parts {
		switch span := l.span(part); p := part.(type) {
		case *sh.Lit:
			all = append(all, style.Lower(l.text, span, span))
		case *sh.SglQuoted:
			if p.Dollar {
				all = append(all, dollarQuoted.Lower(l.text, span, literal.Between(l.text, span, len("$'"), "'")))
			} else {
				all = append(all, singleQuoted.Lower(l.text, span, literal.Between(l.text, span, len("'"), "'")))
			}
		case *sh.DblQuoted:
			all = l.parts(all, p.Parts, doubleQuoted)
		default:
			hole := l.expansion(part, style)
			hole.Flags |= model.Embedded
			all = append(all, hole)
		}
	}
	return all
}

// heredoc is a file or a message, in which a URL is one word among others.
func (l *lowerer) heredoc(redirect *sh.Redirect) *model.Expr {
	if strings.ContainsAny(l.span(redirect.Word).Of(l.text), `'"\`) || len(redirect.Hdoc.Parts) == 0 {
		return nil
	}
	return prose(l.join(redirect.Hdoc, heredocText))
}

func prose(e *model.Expr) *model.Expr {
	if e.Kind == model.Literal || e.Kind == model.Concat {
		e.Flags |= model.Prose
	}
	return e
}

// expansion lowers a part that starts with "$" or a backtick. Its span is all of that, for a fix to wrap.
func (l *lowerer) expansion(part sh.WordPart, style literal.Style) *model.Expr {
	span := l.span(part)
	switch p := part.(type) {
	case *sh.ParamExp:
		return l.parameter(span, p, style)
	case *sh.ArithmExp:
		return group(model.Number, span)
	case *sh.ProcSubst:
		return group(model.Unknown, span, l.block(span, p.Stmts))
	case *sh.CmdSubst:
		output := l.block(span, p.Stmts)
		if len(output.Args) == 1 && output.Args[0].Kind == model.Call {
			output = output.Args[0]
			output.Span = span
		}
		return output
	}
	return group(model.Unknown, span)
}

func (l *lowerer) parameter(span source.Span, p *sh.ParamExp, style literal.Style) *model.Expr {
	switch {
	case p.Length:
		return group(model.Number, span)
	case p.Param == nil, p.Excl:
		return group(model.Unknown, span)
	case p.Short:
		return l.variable(span, p.Param.Value)
	}
	value := l.variable(l.span(p.Param), p.Param.Value)
	if p.Index != nil {
		value = &model.Expr{Kind: model.Index, Span: value.Span, X: value}
	}
	switch {
	case p.Slice != nil:
		return &model.Expr{Kind: model.Slice, Span: span, X: value}
	case p.Repl != nil:
		return call(span, replaces, value, l.operand(span, p.Repl.Orig, unquoted), l.operand(span, p.Repl.With, style))
	case p.Exp != nil:
		return l.operation(span, value, p.Exp, style)
	}
	return group(model.Block, span, value)
}

func (l *lowerer) operation(span source.Span, value *model.Expr, exp *sh.Expansion, style literal.Style) *model.Expr {
	switch exp.Op {
	case sh.DefaultUnset, sh.DefaultUnsetOrNull, sh.AssignUnset, sh.AssignUnsetOrNull:
		return group(model.Choice, span, value, l.operand(span, exp.Word, style))
	case sh.AlternateUnset, sh.AlternateUnsetOrNull:
		return group(model.Block, span, value, l.operand(span, exp.Word, style))
	case sh.RemSmallPrefix, sh.RemLargePrefix, sh.RemSmallSuffix, sh.RemLargeSuffix:
		return &model.Expr{Kind: model.Slice, Span: span, X: value}
	}
	return group(model.Block, span, value)
}

// operand is the word after an operator in ${…}, which may be left out.
func (l *lowerer) operand(span source.Span, word *sh.Word, style literal.Style) *model.Expr {
	if word == nil || len(word.Parts) == 0 {
		return model.NewLiteral(source.At(span.End), model.Computed(""))
	}
	return l.join(word, style)
}

// variable reads a name or a positional parameter.
func (l *lowerer) variable(span source.Span, name string) *model.Expr {
	position, err := strconv.Atoi(name)
	const maxParameters = 99
	switch positional := err == nil && 0 < position && position <= maxParameters; {
	case positional && l.function != nil && !l.function.shifted:
		l.function.parameters = max(l.function.parameters, position)
	case positional && l.function != nil:
		return group(model.Unknown, span)
	case positional, name == "*" && l.function == nil, name == "@" && l.function == nil, name == "OPTARG":
		return input(span)
	case slices.Contains([]string{"#", "?", "$", "!", "RANDOM"}, name):
		return group(model.Number, span)
	case name == "HOME", name == "PWD", name == "TMPDIR", name == "0":
		return call(span, givesFile)
	case l.function == nil && !l.assigned[name] && name == strings.ToUpper(name):
		return &model.Expr{Kind: model.Name, Span: span, Name: name, Flags: model.FromEnv}
	}
	return model.NewName(span, name)
}

func input(span source.Span) *model.Expr { return call(span, givesInput) }
