package model

import (
	"iter"
	"maps"
	"slices"
	"sort"
	"strings"

	"urlls/analysis/source"
)

// Project is what a project's settings add to a dialect.
type Project struct {
	Encoders     map[string]string // from a function's name to an encoder's ID
	URLFunctions []string          // functions that request their first argument
}

// APIs lists the project's functions as a dialect would.
func (p Project) APIs() []API {
	return []API{
		{Names: strings.Join(slices.Collect(maps.Keys(p.Encoders)), " "), Role: Encodes},
		{Names: strings.Join(p.URLFunctions, " "), Role: Requests},
	}
}

// File is the model of one file. It fills in as it is asked, and is not safe for concurrent use.
type File struct {
	Text    string
	Dialect *Dialect

	project  Project
	root     *Func
	visited  []*Func
	words    *wordIndex
	searched int // bytes, for words
	binding  binding
	urls     []*URL
	slots    []*Slot
	meanings map[Role][]*Meaning
	fates    map[*Expr]*Fate
	lists    map[*Expr]elements
	imported map[string]string // from a qualified name to the top level's
	spread   spread
	depth    int // of the evaluator's recursion
}

// NewFile models text, which a front end has lowered to body.
func NewFile(text string, dialect *Dialect, project Project, body *Expr) *File {
	f := &File{Text: text, Dialect: dialect, project: project, fates: map[*Expr]*Fate{}, lists: map[*Expr]elements{}}
	f.root = &Func{Lower: func() ([]*Expr, *Expr) { return nil, body }}
	f.root.expr = &Expr{Kind: Function, Span: source.Span{End: len(text)}, Func: f.root}
	f.bind(f.root)
	return f
}

// Visit chooses the functions that Exprs, Meanings, URLs and Slots cover: the top level, and each
// function for whose span wanted holds and which lies in a chosen one.
func (f *File) Visit(wanted func(source.Span) bool) {
	f.visited, f.urls, f.slots, f.meanings = append(f.visited[:0], f.root), nil, nil, nil
	for i := 0; i < len(f.visited); i++ {
		for _, inner := range f.visited[i].inner {
			if wanted(inner.expr.Span) {
				f.bind(inner)
				f.visited = append(f.visited, inner)
			}
		}
	}
}

// Exprs yields the expressions of the visited functions, children before their parents.
func (f *File) Exprs() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) {
		for _, fn := range f.visited {
			for _, e := range fn.exprs {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// Meanings lists the calls and assignments in the visited functions that have a role.
func (f *File) Meanings(role Role) []*Meaning {
	if f.meanings == nil {
		f.meanings = map[Role][]*Meaning{}
		for e := range f.Exprs() {
			if e.Kind == Call || e.Kind == Assign {
				if m := f.Meaning(e); m.Role != NoRole {
					f.meanings[m.Role] = append(f.meanings[m.Role], m)
				}
			}
		}
	}
	return f.meanings[role]
}

// Exprs lists the function's own expressions, children before their parents.
func (fn *Func) Exprs() []*Expr { return fn.exprs }

// Source is the text of an expression.
func (f *File) Source(e *Expr) string { return e.Of(f.Text) }

// functionAt binds and returns the innermost function that holds offset.
func (f *File) functionAt(offset int) *Func {
	for fn := f.root; ; {
		i := sort.Search(len(fn.inner), func(i int) bool { return fn.inner[i].expr.End > offset })
		if i == len(fn.inner) || !fn.inner[i].expr.Span.Has(offset) {
			return fn
		}
		fn = fn.inner[i]
		f.bind(fn)
	}
}

// ExprAt is the smallest expression that holds offset, or nil. Its parents are the larger ones.
func (f *File) ExprAt(offset int) *Expr {
	var smallest *Expr
	for _, e := range f.functionAt(offset).exprs {
		if e.Span.Has(offset) && (smallest == nil || e.Len() < smallest.Len()) {
			smallest = e
		}
	}
	return smallest
}
