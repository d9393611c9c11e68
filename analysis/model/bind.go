package model

import (
	"cmp"
	"slices"
	"strings"

	"urlls/analysis/source"
)

// binder walks one function in order and points each name at the value that reaches it. Where branches
// meet, a variable's value is a Choice. A loop's body counts as running at most once, so values never
// form a cycle within a function.
type binder struct {
	file  *File
	fn    *Func
	block source.Span
	left  bool // the code so far has returned or thrown
	binding
}

// binding is room that one function after another uses.
type binding struct {
	exprs   []*Expr
	journal []write // so that a branch's writes can be undone
}

type write struct {
	variable *variable
	before   *Expr
}

func (f *File) bind(fn *Func) {
	if fn.bound {
		return
	}
	fn.bound = true
	b := binder{file: f, fn: fn, block: fn.expr.Span, binding: f.binding}
	f.binding = binding{}
	params, body := fn.Lower()
	fn.params = params
	for _, param := range params {
		b.adopt(param, fn.expr)
		b.define(b.declare(param, fn.expr.Span), param, param)
	}
	b.walk(body, fn.expr)
	fn.exprs, f.binding = slices.Clone(b.exprs), binding{b.exprs[:0], b.journal[:0]}
	slices.SortFunc(fn.inner, func(a, b *Func) int { return a.expr.Compare(b.expr.Span) })
}

func (b *binder) adopt(e, parent *Expr) {
	e.Parent, e.owner = parent, b.fn
	b.adoptType(e.Type)
}

// adoptType lets the names in a type be looked up from where it is written.
func (b *binder) adoptType(t *Expr) {
	if t == nil || t.owner != nil {
		return
	}
	t.owner = b.fn
	b.adoptType(t.X)
	for _, arg := range t.Args {
		b.adoptType(arg)
	}
}

func (b *binder) walk(e, parent *Expr) {
	if e == nil {
		return
	}
	b.adopt(e, parent)
	b.walk(e.Key, parent)
	switch e.Kind {
	case Name:
		b.read(e)
	case Assign:
		b.assign(e)
	case Branch, Choice:
		b.branch(e)
	case Block, Class:
		b.scoped(e)
	case Function:
		e.Func.expr, e.Func.outer = e, b.fn
		b.fn.inner = append(b.fn.inner, e.Func)
	default:
		b.walk(e.X, e)
		b.walkArgs(e)
	}
	switch e.Kind {
	case Call:
		b.mutate(e)
	case Return, Exit:
		if e.Kind == Return && len(e.Args) > 0 && !b.left {
			b.fn.returns = append(b.fn.returns, e.Args[0])
		}
		b.left = true
	}
	b.exprs = append(b.exprs, e)
}

func (b *binder) walkArgs(e *Expr) {
	for _, arg := range e.Args {
		b.walk(arg, e)
	}
}

func (b *binder) scoped(e *Expr) {
	if e.Kind == Class {
		b.fn.classes = (&variable{scope: e.Span}).shadowing(b.fn.classes)
	}
	outer := b.block
	if e.Parent != b.fn.expr {
		b.block = e.Span
	}
	b.walkArgs(e)
	b.block = outer
}

func (b *binder) read(name *Expr) {
	v := b.file.lookup(name.Name, b.fn, name.Start)
	if v == nil {
		return
	}
	name.variable = v
	if name.def = b.current(v); name.def != nil {
		name.def.uses = append(name.def.uses, name)
	}
}

func (b *binder) declare(name *Expr, scope source.Span) *variable {
	return b.fn.declare(name.Name, scope, name.Type)
}

func (b *binder) define(v *variable, name, value *Expr) {
	name.variable = v
	if v.owner == b.fn {
		v.defs = append(v.defs, value)
	}
	b.set(v, value)
}

// current is the value that this function has given v on the way to here, if any.
func (b *binder) current(v *variable) *Expr {
	if v.currentIn != b.fn {
		return nil
	}
	return v.current
}

func (b *binder) set(v *variable, value *Expr) {
	b.journal = append(b.journal, write{v, b.current(v)})
	v.current, v.currentIn = value, b.fn
}

func (b *binder) assign(e *Expr) {
	b.walkArgs(e)
	target, value := e.X, e.Arg(0)
	if target.Kind != Name {
		b.walk(target, e)
		if list := target.X; target.Kind == Index && len(target.Args) == 0 && list.Is(Name) && list.variable == nil {
			list.variable = b.declare(list, b.fn.expr.Span) // x[] = value makes the list that it adds to
		}
		b.store(target, value)
		return
	}
	b.adopt(target, e)
	b.exprs = append(b.exprs, target)
	if value == nil {
		value = target
	} else if value.Kind == Function && value.Func.Name == "" {
		value.Func.Name, value.Func.closure = strings.TrimPrefix(target.Name, this), true
	}
	b.define(b.target(e), target, value)
}

// target finds or declares the variable that an assignment writes to.
func (b *binder) target(assign *Expr) *variable {
	name := assign.X
	var v *variable
	switch {
	case strings.HasPrefix(name.Name, this):
		v = b.file.lookup(name.Name, b.fn, name.Start)
		v.typ = cmp.Or(v.typ, name.Type)
	case assign.Scope == InBlock:
		v = b.declare(name, b.block)
	case assign.Scope == InFunction:
		v = b.fn.variables[name.Name].visibleAt(name.Start)
	default:
		v = b.file.lookup(name.Name, b.fn, name.Start)
	}
	if v == nil {
		v = b.declare(name, b.fn.expr.Span)
		v.private = assign.Scope == Private
	}
	v.constant = assign.Has(Constant)
	return v
}

// store records x.k = value and x[k] = value as a new value of x: a Map or List on top of the old one.
func (b *binder) store(target, value *Expr) {
	if value == nil || !target.X.Is(Name) || target.X.variable == nil || target.Kind != Member && target.Kind != Index {
		return
	}
	kind := Map
	switch {
	case target.Kind == Member:
		value.Key = NewKey(target.Span, target.Name)
	case len(target.Args) > 0:
		value.Key = target.Args[0]
	default:
		kind = List
	}
	b.extend(target.X, kind, []*Expr{value})
}

func (b *binder) extend(name *Expr, kind Kind, args []*Expr) {
	end := args[len(args)-1].End
	extended := &Expr{Kind: kind, Span: source.Span{Start: name.Start, End: end}, X: name, Args: args, owner: b.fn}
	name.uses = append(name.uses, extended)
	for _, arg := range args {
		arg.uses = append(arg.uses, extended)
	}
	b.define(name.variable, name, extended)
}

// mutate records a call that adds to a list or to a string builder. The latter becomes a Concat.
func (b *binder) mutate(call *Expr) {
	if !call.X.Is(Member) || len(call.Args) == 0 {
		return
	}
	api := b.file.Dialect.Named("." + call.X.Name)
	if api == nil || api.Role != Appends && api.Role != Pushes {
		return
	}
	receiver := call.X.X
	switch {
	case receiver.Is(Name) && b.file.holdsList(receiver):
		b.extend(receiver, List, call.Args)
	case api.Role == Appends && len(call.Args) == 1:
		call.Kind, call.X, call.Args, receiver.Parent = Concat, nil, []*Expr{receiver, call.Args[0]}, call
		if call.variable = receiver.variable; call.variable != nil {
			b.define(call.variable, call, call)
		}
	}
}

// holdsList reports whether a name's value, as far as it is bound yet, is a list.
func (f *File) holdsList(name *Expr) bool {
	value := name.def
	if value == nil && name.variable != nil && len(name.variable.defs) > 0 {
		value = name.variable.defs[0]
	}
	for value.Is(Choice) {
		value = value.Arg(0)
	}
	return value.Is(List)
}

func (b *binder) branch(e *Expr) {
	b.walk(e.X, e)
	var written []*variable
	var outcomes map[*variable][]*Expr
	arms, left := 0, b.left
	for _, arm := range e.Args {
		mark := len(b.journal)
		b.walk(arm, e)
		if !b.left {
			arms++
			for _, v := range b.writtenSince(mark) {
				if outcomes == nil {
					outcomes = map[*variable][]*Expr{}
				}
				if outcomes[v] == nil {
					written = append(written, v)
				}
				outcomes[v] = append(outcomes[v], b.current(v))
			}
		}
		b.undo(mark)
		b.left = left
	}
	for _, v := range written {
		values := outcomes[v]
		if before := b.current(v); before != nil && (len(values) < arms || !e.Has(Exhaustive)) {
			values = append(values, before)
		}
		b.merge(v, e, values)
	}
	b.left = left || arms == 0 && e.Has(Exhaustive)
}

// writtenSince lists, once each, the variables written since mark that outlive the arm.
func (b *binder) writtenSince(mark int) (written []*variable) {
	for _, w := range b.journal[mark:] {
		if !w.variable.listed {
			w.variable.listed = true
			written = append(written, w.variable)
		}
	}
	for _, v := range written {
		v.listed = false
	}
	return written
}

func (b *binder) undo(mark int) {
	for _, w := range slices.Backward(b.journal[mark:]) {
		w.variable.current = w.before
	}
	b.journal = b.journal[:mark]
}

func (b *binder) merge(v *variable, branch *Expr, values []*Expr) {
	if !v.scope.Has(branch.End) && v.scope.End != b.fn.expr.End {
		return
	}
	if len(values) == 1 {
		b.set(v, values[0])
		return
	}
	merged := &Expr{Kind: Choice, Span: branch.Span, Args: values, owner: b.fn}
	for _, value := range values {
		value.uses = append(value.uses, merged)
	}
	b.define(v, merged, merged)
}
