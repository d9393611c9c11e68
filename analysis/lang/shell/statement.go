package shell

import (
	"slices"
	"strconv"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// group makes an expression out of those of args that are not nil.
func group(kind model.Kind, span source.Span, args ...*model.Expr) *model.Expr {
	return &model.Expr{Kind: kind, Span: span, Args: slices.DeleteFunc(args, func(e *model.Expr) bool { return e == nil })}
}

func (l *lowerer) block(span source.Span, statements []*sh.Stmt) *model.Expr {
	block := group(model.Block, span)
	for _, statement := range statements {
		block.Args = append(block.Args, l.statement(statement, nil))
	}
	return block
}

// statement lowers a command and its redirections. input is what is piped into it, and may be nil.
func (l *lowerer) statement(s *sh.Stmt, input *model.Expr) *model.Expr {
	span := l.span(s)
	var others []*model.Expr
	for _, redirect := range s.Redirs {
		switch {
		case redirect.Hdoc != nil:
			others = append(others, l.heredoc(redirect))
		case redirect.Op == sh.WordHdoc && input == nil:
			input = l.word(redirect.Word)
		case redirect.Op != sh.Hdoc && redirect.Op != sh.DashHdoc:
			others = append(others, use(takesFile, l.word(redirect.Word)))
		}
	}
	var command *model.Expr
	if call, ok := s.Cmd.(*sh.CallExpr); ok {
		command = l.simpleCommand(call, input)
	} else {
		others, command = append(others, input), l.compound(span, s.Cmd)
	}
	if others = slices.DeleteFunc(others, func(e *model.Expr) bool { return e == nil }); len(others) == 0 {
		return command
	}
	return group(model.Block, span, append(others, command)...)
}

func (l *lowerer) compound(span source.Span, command sh.Command) *model.Expr {
	switch c := command.(type) {
	case *sh.BinaryCmd:
		if c.Op == sh.Pipe || c.Op == sh.PipeAll {
			return l.statement(c.Y, l.statement(c.X, nil))
		}
		first := l.statement(c.X, nil)
		return group(model.Unknown, span, first, group(model.Branch, span, l.statement(c.Y, nil)))
	case *sh.Block:
		return l.block(span, c.Stmts)
	case *sh.Subshell:
		return l.block(span, c.Stmts)
	case *sh.IfClause:
		return l.ifClause(span, c)
	case *sh.WhileClause:
		return group(model.Unknown, span, l.block(span, c.Cond), group(model.Branch, span, l.block(span, c.Do)))
	case *sh.ForClause:
		return group(model.Unknown, span, l.loopVariable(c.Loop), group(model.Branch, span, l.block(span, c.Do)))
	case *sh.CaseClause:
		return l.caseClause(span, c)
	case *sh.FuncDecl:
		return l.declareFunction(span, c)
	case *sh.DeclClause:
		return l.declaration(span, c)
	case *sh.TestClause:
		return l.test(c.X)
	case *sh.TimeClause:
		if c.Stmt != nil {
			return l.statement(c.Stmt, nil)
		}
	case *sh.TestDecl:
		test := l.block(span, []*sh.Stmt{c.Body})
		test.Flags = model.TestCode
		return test
	}
	return group(model.Unknown, span)
}

func (l *lowerer) ifClause(span source.Span, c *sh.IfClause) *model.Expr {
	if len(c.Cond) == 0 {
		return l.block(span, c.Then) // an else
	}
	branch := &model.Expr{Kind: model.Branch, Span: span, X: l.block(span, c.Cond)}
	branch.Args = append(branch.Args, l.block(span, c.Then))
	if c.Else != nil {
		branch.Args, branch.Flags = append(branch.Args, l.ifClause(span, c.Else)), model.Exhaustive
	}
	return branch
}

func (l *lowerer) caseClause(span source.Span, c *sh.CaseClause) *model.Expr {
	branch := &model.Expr{Kind: model.Branch, Span: span, X: use(validates, l.word(c.Word))}
	for _, item := range c.Items {
		branch.Args = append(branch.Args, l.block(span, item.Stmts))
		if len(item.Patterns) > 0 && item.Patterns[0].Lit() == "*" {
			branch.Flags = model.Exhaustive
		}
	}
	return branch
}

func (l *lowerer) loopVariable(loop sh.Loop) *model.Expr {
	words, ok := loop.(*sh.WordIter)
	if !ok || words.Name == nil {
		return nil
	}
	span := l.span(words)
	item := group(model.Choice, span, l.words(words.Items)...)
	if !words.InPos.IsValid() {
		item = input(span)
	}
	return l.assign(span, model.Existing, words.Name, item)
}

func (l *lowerer) test(test sh.TestExpr) *model.Expr {
	switch t := test.(type) {
	case *sh.Word:
		return l.word(t)
	case *sh.ParenTest:
		return l.test(t.X)
	case *sh.UnaryTest:
		return l.test(t.X)
	case *sh.BinaryTest:
		left, right := l.test(t.X), l.test(t.Y)
		span := source.Span{Start: left.Start, End: right.End}
		if t.Op == sh.TsReMatch {
			left = use(validates, left)
		}
		return group(model.Compare, span, left, prose(right))
	}
	return &model.Expr{}
}

func (l *lowerer) declaration(span source.Span, c *sh.DeclClause) *model.Expr {
	scope := model.InFunction
	if c.Variant.Value == "export" || c.Variant.Value == "readonly" {
		scope = model.Existing
	}
	all, integer := group(model.Unknown, span), false
	for _, arg := range c.Args {
		switch {
		case arg.Name == nil:
			integer = integer || arg.Value != nil && arg.Value.Lit() == "-i"
		case !arg.Naked || scope == model.InFunction:
			assign := l.assignment(scope, arg)
			if integer {
				assign.X.Type = group(model.Number, span)
			}
			all.Args = append(all.Args, assign)
		}
	}
	return all
}

func (l *lowerer) assignment(scope model.Scope, a *sh.Assign) *model.Expr {
	span := l.span(a)
	var value *model.Expr
	switch {
	case a.Array != nil:
		value = group(model.List, l.span(a.Array))
		for _, element := range a.Array.Elems {
			if element.Value != nil {
				value.Args = append(value.Args, l.word(element.Value))
			}
		}
	case a.Value != nil && a.Index != nil:
		value = group(model.List, span, l.word(a.Value))
	case a.Value != nil:
		value = l.word(a.Value)
		if a.Append {
			value = group(model.Concat, span, append([]*model.Expr{l.name(a.Name)}, partsOf(value)...)...)
		}
	case a.Append:
		value = l.name(a.Name)
	}
	return l.assign(span, scope, a.Name, value)
}

func partsOf(word *model.Expr) []*model.Expr {
	if word.Kind == model.Concat {
		return word.Args
	}
	return []*model.Expr{word}
}

func (l *lowerer) name(name *sh.Lit) *model.Expr { return model.NewName(l.span(name), name.Value) }

func (l *lowerer) assign(span source.Span, scope model.Scope, name *sh.Lit, value *model.Expr) *model.Expr {
	l.assigned[name.Value] = true
	return model.NewAssign(span, scope, l.name(name), value)
}

// function is what is known of the function that is being lowered.
type function struct {
	parameters int  // the highest that it reads
	shifted    bool // so that a number no longer says which argument it is
}

func (l *lowerer) declareFunction(span source.Span, c *sh.FuncDecl) *model.Expr {
	if c.Name == nil {
		return l.statement(c.Body, nil)
	}
	l.defined[c.Name.Value] = true
	outer := l.function
	l.function = &function{}
	body := l.statement(c.Body, nil)
	if last := body.Arg(len(body.Args) - 1); body.Kind == model.Block && last != nil {
		body.Args[len(body.Args)-1] = group(model.Return, last.Span, last)
	}
	var params []*model.Expr
	for i := range l.function.parameters {
		param := model.NewName(source.At(span.Start), strconv.Itoa(i+1))
		param.Type = &model.Expr{Kind: model.Import, Span: param.Span, Name: textType}
		params = append(params, param)
	}
	l.function = outer
	fn := &model.Func{Name: c.Name.Value, Lower: func() ([]*model.Expr, *model.Expr) { return params, body }}
	return model.NewAssign(span, model.Existing, l.name(c.Name), &model.Expr{Kind: model.Function, Span: span, Func: fn})
}
