package model

import (
	"slices"
	"sort"
	"strings"

	"urlls/analysis/source"
)

// this starts the name of a member of the enclosing object.
const this = "this."

// This is the Name under which front ends lower a member of the enclosing object.
func This(member string) string { return this + member }

type variable struct {
	name      string
	owner     *Func
	scope     source.Span
	shadowed  *variable // an earlier one of the same name in the same function
	run       run       // that starts with this one
	typ       *Expr
	defs      []*Expr // the values that its own function gives it, in order
	current   *Expr   // while currentIn is being bound
	currentIn *Func
	constant  bool
	private   bool
	listed    bool

	searched   bool
	elsewhere  []*Expr // the values that other functions give it
	outerReads *[]*Expr
}

func (fn *Func) declare(name string, scope source.Span, typ *Expr) *variable {
	if fn.variables == nil {
		fn.variables = map[string]*variable{}
	}
	v := &variable{name: name, owner: fn, scope: scope, typ: typ}
	fn.variables[name] = v.shadowing(fn.variables[name])
	return v
}

// shadowing puts v in front of a chain. Runs of equal length merge, as the digits of a skew binary
// number do, so that a search passes over thousands of blocks or classes in a few steps.
func (v *variable) shadowing(last *variable) *variable {
	v.shadowed, v.run = last, run{1, v.scope, last}
	if last != nil && last.run.next != nil && last.run.length == last.run.next.run.length {
		a, b := last.run, last.run.next.run
		cover := source.Span{Start: min(v.scope.Start, a.cover.Start, b.cover.Start), End: max(v.scope.End, a.cover.End, b.cover.End)}
		v.run = run{1 + a.length + b.length, cover, b.next}
	}
	return v
}

// run is some variables in a row of a chain, with a span that covers their scopes.
type run struct {
	length int
	cover  source.Span
	next   *variable
}

func (v *variable) visibleAt(offset int) *variable {
	for v != nil && !v.scope.Touches(source.At(offset)) {
		if v.run.cover.Touches(source.At(offset)) {
			v = v.shadowed
		} else {
			v = v.run.next
		}
	}
	return v
}

// lookup finds the variable that a name means at offset in fn. A member of the enclosing object is
// declared on its first mention, as many languages need no declaration for it.
func (f *File) lookup(name string, fn *Func, offset int) *variable {
	member := strings.HasPrefix(name, this)
	hidden := false
	for scope := fn; scope != nil; scope = scope.outer {
		v := scope.variables[name].visibleAt(offset)
		if v != nil && v.private && hidden {
			v = nil
		}
		for around := scope.classes.visibleAt(offset); around != nil; around = around.shadowed.visibleAt(offset) {
			switch class := around.scope; {
			case !class.Has(offset):
			case v != nil && (member || class.Contains(v.scope)):
				return v
			case member:
				return scope.declare(name, class, nil)
			case f.Dialect.ImplicitThis:
				if own := scope.variables[this+name].visibleAt(offset); own != nil {
					return own
				}
			}
		}
		if v != nil {
			return v
		}
		hidden = hidden || scope.Name != "" && !scope.closure
	}
	if member {
		return f.root.declare(name, f.root.expr.Span, nil)
	}
	return nil
}

// variableOf is the variable that a name means, even if it is declared further down.
func (f *File) variableOf(name *Expr) *variable {
	if name.variable == nil && name.owner != nil {
		name.variable = f.lookup(name.Name, name.owner, name.Start)
	}
	return name.variable
}

// Definition is the value that a name reads, or nil if the file does not give it one. A parameter and
// a variable with no value are their own definitions.
func (f *File) Definition(name *Expr) *Expr {
	if name.def != nil {
		return name.def
	}
	v := f.variableOf(name)
	if v == nil {
		return nil
	}
	if name.Parent.Is(Function) || name.Parent.Is(Assign) && name.Parent.X == name {
		return name
	}
	// A closure sees what was assigned before it, and a function what is declared anywhere.
	var values []*Expr
	if len(v.defs) > 0 {
		before := sort.Search(len(v.defs), func(i int) bool { return v.defs[i].End > name.Start })
		values = append(values, v.defs[max(before-1, 0)])
	}
	if !v.constant && (len(values) == 0 || values[0].Kind != Function && values[0].Kind != Import) {
		values = append(values, f.assignedElsewhere(v)...)
	}
	switch len(values) {
	case 0:
	case 1:
		name.def = values[0]
	default:
		name.def = &Expr{Kind: Choice, Span: name.Span, Args: values, owner: name.owner}
	}
	return name.def
}

// word is the variable's name as it is written, without a receiver or a sigil.
func (v *variable) word() string { return strings.TrimLeft(strings.TrimPrefix(v.name, this), "$@") }

func (f *File) assignedElsewhere(v *variable) []*Expr {
	if !v.searched {
		v.searched = true
		for _, name := range f.mentions(v, assignmentFollows) {
			if assign := name.Parent; assign.Is(Assign) && assign.X == name && len(assign.Args) > 0 && name.owner != v.owner {
				v.elsewhere = append(v.elsewhere, assign.Args[0])
			}
		}
	}
	return v.elsewhere
}

func assignmentFollows(rest string) bool {
	rest = strings.TrimLeft(strings.TrimLeft(rest, " \t"), "+.|?")
	return strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "==")
}

// readsElsewhere lists the names that read a variable without a value reaching them in their own
// function: those in other functions, and those above its declaration.
func (f *File) readsElsewhere(v *variable) []*Expr {
	if v.outerReads == nil {
		reads := slices.DeleteFunc(f.mentions(v, func(rest string) bool { return !assignmentFollows(rest) }),
			func(name *Expr) bool { return name.def != nil && slices.Contains(name.def.uses, name) })
		v.outerReads = &reads
	}
	return *v.outerReads
}

// Resolve follows names and fields to the expression that gives e its value.
func (f *File) Resolve(e *Expr) *Expr {
	for range maxHops {
		var next *Expr
		switch {
		case e.Is(Name):
			next = f.Definition(e)
		case e.Is(Member), e.Is(Index):
			next = f.field(e)
		case e.Is(Block):
			next = e.last()
		}
		if next == nil || next == e {
			break
		}
		e = next
	}
	return e
}

// maxHops bounds every walk along bindings that does not go through the evaluator's cache.
const maxHops = 16

// fieldName is the fixed name by which a Member or Index picks a field.
func (e *Expr) fieldName() string {
	if e.Kind == Member {
		return e.Name
	}
	if e.Kind == Index && e.Arg(0).Is(Literal) {
		return e.Args[0].Text.Value
	}
	return ""
}

// field is the value that the file gives to x.k or x["k"], or nil.
func (f *File) field(e *Expr) *Expr {
	if !e.fieldKnown {
		e.fieldKnown = true // first, as objects that hold each other's fields form cycles
		e.field = f.entry(e.X, e.fieldName())
	}
	return e.field
}

// entry is the value that the file gives to a field of an object, a map or a class, or nil.
func (f *File) entry(of *Expr, name string) *Expr {
	if name == "" || !f.enter() {
		return nil
	}
	defer f.leave()
	if of.Is(Spread) {
		of = of.X
	}
	object := f.Resolve(of)
	if object.Is(Class) {
		if v := object.owner.variables[this+name].visibleAt(object.Start); v != nil && len(v.defs) > 0 {
			return v.defs[0]
		}
		return nil
	}
	for entry := range f.entriesOf(object) {
		if entry.KeyName() == name {
			return entry
		}
	}
	return nil
}
