package model

import (
	"cmp"
	"iter"
	"slices"
	"sync"
)

// Step is an expression that a value flows into.
type Step struct {
	Into *Expr
	From *Expr // the operand of Into that holds the value

	// Leading is set while the value is still the start of the text, so that what is done with
	// the text is done with a URL that starts as the value does.
	Leading bool

	Kept bool   // it was returned or stored on the way, and so may have uses that the file does not show
	Key  string // the last key or keyword under which the value was put
}

// maxSteps bounds how far a value is followed.
const maxSteps = 96

// walk is the room that one Follow needs.
type walk struct {
	steps [maxSteps]Step
	seen  [maxSteps]*Expr
}

var walks = sync.Pool{New: func() any { return new(walk) }}

// Follow yields what the value of e flows into, nearest first, through variables, longer texts,
// containers and the file's own functions.
func (f *File) Follow(e *Expr) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		walk := walks.Get().(*walk)
		queue, seen := append(walk.steps[:0], Step{Into: e, Leading: true}), append(walk.seen[:0], e)
		defer func() {
			clear(queue)
			clear(seen)
			walks.Put(walk)
		}()
		push := func(step Step) {
			if len(queue) < maxSteps && !slices.Contains(seen, step.Into) {
				queue, seen = append(queue, step), append(seen, step.Into)
			}
		}
		for i := 0; i < len(queue); i++ {
			step := queue[i]
			if i > 0 && !yield(step) {
				return
			}
			if i == 0 || f.carries(step) {
				f.stepsFrom(step, push)
			}
			if step.Into.Kind == Call && i > 0 {
				f.stepsIntoHelper(step, push)
			}
		}
	}
}

// carries reports whether the value of a step's expression holds the value that flowed into it.
func (f *File) carries(step Step) bool {
	switch into := step.Into; into.Kind {
	case Name, Concat, List, Map, Spread, Assign, Return:
		return true
	case Choice, Branch:
		return into.X != step.From
	case Block:
		return into.last() == step.From
	case Member:
		return into.isCallee() || f.Meaning(into).Role == Passes
	case Index, Slice:
		return into.X == step.From
	case Call:
		switch m := f.Meaning(into); m.Role {
		case Replaces:
			return step.From != m.Operand(0) && (step.From != m.Operand(1) || !m.Regexp)
		case Passes, Printf, Formats, Concatenates, Joins, JoinsPath, Maps, Encodes, EscapesHTML, BuildsQuery, Slices:
			return true
		}
	}
	return false
}

func (f *File) stepsFrom(step Step, push func(Step)) {
	e := step.Into
	to := func(into *Expr) {
		push(Step{
			Into: into, From: e,
			Leading: step.Leading && (into.Kind != Concat || into.Args[0] == e) && !f.fillsSlot(into, e),
			Kept:    step.Kept || e.Kind == Assign,
			Key:     cmp.Or(e.KeyName(), step.Key),
		})
	}
	for _, use := range e.uses[:min(len(e.uses), maxSteps)] {
		to(use)
	}
	switch e.Kind {
	case Assign:
		if v := e.X.variable; v != nil && e.X.Is(Name) && v.isShared() {
			for _, name := range f.readsElsewhere(v) {
				to(name)
			}
		}
		for _, name := range f.readsInNextRound(e) {
			to(name)
		}
	case Return:
		if m := f.Meaning(e.owner.expr.Parent); m.Role == Maps {
			to(m.Expr)
		}
		for _, call := range f.Callers(e.owner) {
			push(Step{Into: call, Leading: step.Leading, Kept: true, Key: step.Key})
		}
		return
	}
	if e.Parent != nil && e.Parent.Kind != Function {
		to(e.Parent)
	}
}

// readsInNextRound lists the mentions of a variable above an assignment that nothing below it reads,
// which makes sense only in a loop.
func (f *File) readsInNextRound(assign *Expr) []*Expr {
	v, value := assign.X.variable, assign.Arg(0)
	if v == nil || value == nil || !assign.X.Is(Name) || v.owner != assign.owner || len(v.defs) < 2 || slices.ContainsFunc(value.uses, isRead) {
		return nil
	}
	return slices.DeleteFunc(f.mentions(v, func(rest string) bool { return !assignmentFollows(rest) }), func(name *Expr) bool {
		return name.Start >= assign.Start || name.owner != assign.owner
	})
}

// isRead tells a use of a value from a merge of it that nothing uses in turn.
func isRead(use *Expr) bool { return use.Kind != Choice || len(use.uses) > 0 }

func (f *File) fillsSlot(call, arg *Expr) bool {
	m := f.Meaning(call)
	return (m.Role == Printf || m.Role == Formats) && m.Subject != arg
}

// isShared reports whether a function other than its own could read the variable.
func (v *variable) isShared() bool { return len(v.owner.inner) > 0 }

// stepsIntoHelper follows an argument to the uses of its parameter, and a result out of its call.
func (f *File) stepsIntoHelper(step Step, push func(Step)) {
	if step.From == nil {
		f.stepsFrom(step, push)
		return
	}
	fn := f.helper(step.Into.X)
	if fn == nil {
		return
	}
	f.bind(fn)
	for i, param := range fn.params {
		if fn.argument(step.Into, i) == step.From {
			push(Step{param, step.From, step.Leading, step.Kept, step.Key})
		}
	}
}
