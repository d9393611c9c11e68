package rust

import (
	"strings"
	"unicode"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

const (
	formatMacro = "format!"

	// These take a template and its arguments, and show the text to a person.
	printMacros model.Vocabulary = "print println eprint eprintln trace debug info warn error anyhow bail eyre format_err panic unreachable todo unimplemented"
	exitMacros  model.Vocabulary = "bail panic unreachable todo unimplemented"
)

// macro lowers the use of a macro as a call of NAME!, where it has no closer counterpart.
func macro(span source.Span, name string, body *syntax.Node) *model.Expr {
	callee, args := lang.Imported(source.At(span.Start), name+"!"), arguments(body)
	switch {
	case name == "vec":
		return &model.Expr{Kind: model.List, Span: span, Args: args}
	case name == "matches", name == "assert_eq", name == "assert_ne":
		return &model.Expr{Kind: model.Compare, Span: span, Args: args}
	case name == "format", name == "format_args":
		callee.Name, args = formatMacro, withCaptures(args)
	case (name == "write" || name == "writeln") && len(args) > 1:
		target := args[0]
		if target.Is(model.Block) && len(target.Args) == 1 {
			target = target.Args[0]
		}
		callee = &model.Expr{Kind: model.Member, Span: target.Span, X: target, Name: "push_str"}
		args = typed.Formatted(formatMacro, withCaptures(args[1:]))
	case printMacros.Has(name):
		callee.Name, args = "println!", typed.Formatted(formatMacro, withCaptures(args))
	}
	call := typed.Call(span, callee, args...)
	if exitMacros.Has(name) {
		return &model.Expr{Kind: model.Exit, Span: span, Args: []*model.Expr{call}}
	}
	return call
}

// withCaptures adds to a template's arguments the variables that it names, as in "{name}".
func withCaptures(args []*model.Expr) []*model.Expr {
	if len(args) == 0 || !args[0].Is(model.Literal) {
		return args
	}
	template, given := args[0].Text, map[string]bool{"": true}
	for _, arg := range args {
		given[arg.KeyName()] = true
	}
	for i := 0; i < len(template.Value); i++ {
		if template.Value[i] != '{' {
			continue
		}
		i++
		rest := template.Value[i:]
		name := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isInName))]
		if !given[name] && !unicode.IsDigit(rune(name[0])) {
			given[name] = true
			capture := model.NewName(template.Source(i, i+len(name)), name)
			capture.Key, capture.Flags = model.NewKey(source.At(capture.Start), name), model.Embedded
			args = append(args, capture)
		}
	}
	return args
}

func isInName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
