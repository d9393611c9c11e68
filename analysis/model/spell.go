package model

import (
	"urlls/analysis/source"
	"urlls/core/percent"
)

// Want is the kind of call that a fix needs.
type Want uint8

// Wants.
const (
	EncodeQueryValue Want = iota
	EncodeSegment         // also for a fragment and the body of a data: URL; a space must not become "+"
	EncodePath            // keeps slashes
	EncodeUserinfo
	EncodeComponent // fits any position, and writes a space as %20
	EncodeStrict    // keeps only what RFC 3986 calls unreserved
	DecodeComponent
	DecodeForm
	BuildQuery // the language's query builder, over Change.Pairs
	Quote      // quotes a Severed link
	Unwrap     // no call at all
)

// WantFor is the encoder that a position needs.
func WantFor(position percent.Position) Want {
	switch position {
	case percent.QueryName, percent.QueryValue:
		return EncodeQueryValue
	case percent.Path:
		return EncodePath
	case percent.Username, percent.Password:
		return EncodeUserinfo
	}
	return EncodeSegment
}

// Change asks for Outer to become a call on Value. To wrap a value, Outer is the value itself; to swap
// a call, it is the call and Value is its subject.
type Change struct {
	Want         Want
	Outer, Value *Expr

	// For BuildQuery, Outer is the first pair's value and the call replaces everything from there to
	// the end of Value, which is the last pair's.
	Pairs []Pair
}

// Pair is a parameter of a query: its name, decoded, and the expression for its raw value.
type Pair struct {
	Name  string
	Value *Expr
}

// Spelling is a change as one language writes it.
type Spelling struct {
	Name  string // of the function, for the fix's title
	Edits []source.Edit
}

// Wrap is the spelling that puts before and after around the value, in place of the rest of Outer.
func (c Change) Wrap(name, before, after string, more ...source.Edit) Spelling {
	return Spelling{name, append([]source.Edit{
		{Span: source.Span{Start: c.Outer.Start, End: c.Value.Start}, Text: before},
		{Span: source.Span{Start: c.Value.End, End: c.Outer.End}, Text: after},
	}, more...)}
}

// Replace is the spelling of BuildQuery as the given call.
func (c Change) Replace(name, call string, more ...source.Edit) Spelling {
	span := source.Span{Start: c.Outer.Start, End: c.Value.End}
	return Spelling{name, append([]source.Edit{{Span: span, Text: call}}, more...)}
}

// Spell writes a change in the file's language. It declines where the code is not written out as the
// change assumes, as for an encoder that is passed to map by name.
func (f *File) Spell(c Change) (Spelling, bool) {
	if f.Dialect.Spell == nil || c.Value == nil || c.Value.Len() == 0 || c.Want != BuildQuery && !c.Outer.Contains(c.Value.Span) {
		return Spelling{}, false
	}
	if c.Outer.isAlsoTarget() {
		return Spelling{}, false
	}
	if c.Outer == c.Value && f.Fate(c.Value).Formatted {
		return Spelling{}, false // printf would read the escapes as verbs
	}
	var spelling Spelling
	ok := true
	switch {
	case c.Want != Unwrap:
		spelling, ok = f.Dialect.Spell(f, c)
	case f.Dialect.Unwraps != nil && !f.Dialect.Unwraps(f, c):
		ok = false
	case c.Value.bindsLoosely() && c.Outer.isOperand():
		spelling = c.Wrap("", "(", ")")
	default:
		spelling = c.Wrap("", "", "")
	}
	if ok && f.Dialect.Tidy != nil {
		spelling = f.Dialect.Tidy(f, spelling)
	}
	return spelling, ok
}

// isAlsoTarget reports whether e is the x of x += y, which is written once for reading and for assigning.
func (e *Expr) isAlsoTarget() bool {
	return e.Parent != nil && e.Parent.Parent.Is(Assign) && e.Parent.Parent.X.Span == e.Span
}

// bindsLoosely reports whether e needs parentheses to be an operand.
func (e *Expr) bindsLoosely() bool {
	switch e.Kind {
	case Name, Member, Index, Slice, Call, Literal:
		return false
	}
	return true
}

// isOperand reports whether an operator binds e, as opposed to a comma or a bracket ending it.
func (e *Expr) isOperand() bool {
	switch parent := e.Parent; {
	case e.Has(Embedded), parent.Is(Assign), parent.Is(Return), parent.Is(List), parent.Is(Map):
		return false
	case parent.Is(Call):
		return parent.X == e
	}
	return true
}

// Receiver is the text to put before and after e so that a method can be called on it.
func (e *Expr) Receiver() (before, after string) {
	if e.bindsLoosely() {
		return "(", ")"
	}
	return "", ""
}

// Imported finds how the file's top level names a package or symbol, given its qualified name.
func (f *File) Imported(qualified string) (local string, ok bool) {
	if f.imported == nil {
		f.imported = map[string]string{}
		for _, e := range f.root.exprs {
			if e.Kind == Assign && e.X.Is(Name) && e.Arg(0).Is(Import) && f.imported[e.Args[0].Name] == "" {
				f.imported[e.Args[0].Name] = e.X.Name
			}
		}
	}
	local, ok = f.imported[qualified]
	return local, ok
}

// PathAt is the qualified name that a name stands for at the place of an expression: the name itself
// if the file does not declare it, and "" if it is one of the file's own variables or functions.
func (f *File) PathAt(name string, at *Expr) string {
	v := f.lookup(name, at.owner, at.Start)
	switch {
	case v == nil:
		return name
	case len(v.defs) > 0 && v.defs[0].Is(Import):
		return v.defs[0].Name
	}
	return ""
}
