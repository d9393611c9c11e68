package model

import (
	"strings"

	"urlls/analysis/source"
)

// VisitFrom visits only the functions that hold a cue, and those to which a cue's value may flow, as
// that of a constant with a URL's base does. holdsCue tests a function's span, and isCue an expression.
func (f *File) VisitFrom(holdsCue func(source.Span) bool, isCue func(*Expr) bool) {
	f.Visit(holdsCue)
	s := &f.spread
	if s.File == nil {
		*s = spread{File: f, wanted: map[source.Span]bool{}, searched: map[search]bool{}, named: map[*Func]map[string][]*Expr{}}
	}
	for e := range f.Exprs() {
		if isCue(e) {
			s.reach(e)
		}
	}
	for len(s.pending) > 0 {
		e := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		s.from(e)
	}
	f.Visit(func(span source.Span) bool { return s.wanted[span] || holdsCue(span) })
}

// spread follows values as Follow does, but without its bounds and by names alone, so that it reaches
// every place that the evaluator could read them from.
type spread struct {
	*File
	pending  []*Expr
	wanted   map[source.Span]bool // functions
	searched map[search]bool
	named    map[*Func]map[string][]*Expr // the names and fields that a function reads
}

type search struct {
	word  string
	scope source.Span
}

func (s *spread) reach(e *Expr) {
	if e != nil && !e.reached {
		e.reached = true
		s.pending = append(s.pending, e)
	}
}

func (s *spread) want(fn *Func) {
	for s.bind(fn); fn != nil && !s.wanted[fn.expr.Span]; fn = fn.outer {
		s.wanted[fn.expr.Span] = true
	}
}

func (s *spread) from(e *Expr) {
	if e.KeyName() != "" && !e.Parent.Is(Call) && s.Resolve(e).Is(Function) {
		// A method is found by its key alone, and only in an object that has a name.
		if holder := e.Parent.Parent; !holder.Is(Return) && !holder.Is(Call) {
			s.toMentions(search{e.KeyName(), s.root.expr.Span})
		}
		return
	}
	for _, use := range e.uses {
		s.reach(use)
	}
	switch e.Kind {
	case Return:
		s.reach(e.owner.expr)
		return
	case Assign:
		s.toReaders(e.X)
	case Map, List:
		s.toReaders(e.X)
	case Concat:
		s.toReaders(e)
	case Call:
		if m := s.Meaning(e); m.Role == Maps && m.Operand(0).Is(Function) {
			s.toCallback(m.Rest[0].Func)
		}
	}
	if e.Parent.Is(Call) && e.Parent.X != e {
		s.toHelper(e.Parent, e)
	}
	if e.Parent != nil && s.holds(e.Parent, e) {
		s.reach(e.Parent)
	}
}

func (s *spread) toCallback(fn *Func) {
	s.want(fn)
	for _, param := range fn.params {
		s.reach(param)
	}
}

// toHelper visits the function that takes a value, as what its callers pass is evidence on its parameters.
func (s *spread) toHelper(call, arg *Expr) {
	if fn := s.helper(call.X); fn != nil && !s.wanted[fn.expr.Span] && arg.Kind != Literal && arg.Kind != Concat {
		if hole := s.Value(arg).Hole(); hole != nil && hole.Is(Input) {
			s.want(fn)
		}
	}
}

// holds reports whether anything of a part's value could be read out of the whole's.
func (s *spread) holds(whole, part *Expr) bool {
	switch whole.Kind {
	case Function, Class, Unknown, Number, Compare, Exit:
		return false
	case Block:
		return whole.last() == part
	case Choice, Branch, Assign:
		return whole.X != part
	case Call:
		if role := s.Meaning(whole).Role; role != NoRole {
			return whole.X == part || role.handsOn()
		}
		return (whole.X == part || s.Resolve(whole.X).Is(Function)) && !s.isOpaque(whole)
	case Member:
		return whole.isCallee() || s.Resolve(whole) != whole || s.Path(whole) != s.memberPath(whole) || !s.isOpaque(whole)
	}
	return true
}

// isOpaque reports whether nothing that a rule asks about is known of the value of e.
func (s *spread) isOpaque(e *Expr) bool {
	hole := s.Value(e).Hole()
	return hole != nil && hole.Layers == nil && hole.Part == NoPart && hole.Facts&^(Plain|String|Environment|Cleaned) == 0 &&
		s.Meaning(hole.Origin).Role == NoRole
}

// handsOn reports whether the result of a function with the role may hold what it was given.
func (r Role) handsOn() bool {
	switch r {
	case NoRole, Requests, Hashes, Validates, Compares, OpensFile, Logs, SetsCookie:
		return false
	}
	return true
}

// toReaders reaches the mentions of an assignment's target that no binding in its own function leads to.
func (s *spread) toReaders(target *Expr) {
	if target.Is(Member) || target.Is(Index) {
		target = target.X
	}
	if target == nil || target.variable == nil || !target.variable.isShared() && target.variable.owner != s.root {
		return
	}
	v := target.variable
	look := search{v.word(), v.scope}
	if strings.HasPrefix(v.name, this) {
		look.scope = s.root.expr.Span // as Class.member, it is read from anywhere
	}
	s.toMentions(look)
}

func (s *spread) toMentions(look search) {
	if s.searched[look] {
		return
	}
	s.searched[look] = true
	read := map[*Func]bool{}
	visit := func(fn *Func) {
		if !read[fn] {
			read[fn] = true
			for _, e := range s.namedIn(fn)[look.word] {
				if look.scope.Contains(e.Span) {
					s.want(fn)
					s.reach(e)
				}
			}
		}
	}
	for at := range s.occurrencesIn(look.scope, look.word[:wordEnd(look.word, 0)]) {
		visit(s.functionAt(at))
	}
}

func (s *spread) namedIn(fn *Func) map[string][]*Expr {
	named, known := s.named[fn]
	if !known {
		named = map[string][]*Expr{}
		for _, e := range fn.exprs {
			if e.Kind == Name || e.fieldName() != "" {
				named[NameOf(e)] = append(named[NameOf(e)], e)
			}
		}
		s.named[fn] = named
	}
	return named
}
