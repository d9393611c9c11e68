package model

import (
	"slices"

	"urlls/core/percent"
)

// Value evaluates e. Each expression is evaluated once, so the cost is linear in the code.
func (f *File) Value(e *Expr) Value {
	switch {
	case e == nil:
		return nil
	case e.value != nil:
		return e.value
	case e.busy || !f.enter():
		return unknown(e, 0)
	}
	e.busy = true
	value := f.evaluate(e)
	if len(value) == 0 {
		value = Value{{Text: Computed(""), Site: e}}
	}
	e.value, e.busy = value, false
	f.leave()
	return value
}

// Constant is the text of e, if the file fixes it.
func (f *File) Constant(e *Expr) (string, bool) {
	if e == nil {
		return "", false
	}
	return f.Value(e).Constant()
}

func (f *File) evaluate(e *Expr) Value {
	if e.Has(FromEnv) {
		return unknown(e, Environment)
	}
	switch e.Kind {
	case Literal:
		return Value{{Text: e.Text, Site: e}}
	case Number, Compare:
		return unknown(e, Plain)
	case Concat:
		return f.concat(e, e.Args)
	case Name, Member, Index:
		return f.typed(e, f.read(e))
	case Function:
		if e.Has(Getter) && f.summary(e.Func) != nil {
			return f.summary(e.Func)
		}
	case Slice:
		return f.derived(e, e.X)
	case Call:
		return f.typed(e, f.call(e))
	case Choice, Branch:
		return f.choose(e, e.Args)
	case Map, List:
		if e.X != nil {
			return f.derived(e, e.X)
		}
	case Assign, Link, Block:
		if len(e.Args) > 0 {
			return f.typed(e, f.Value(e.last()))
		}
	}
	return unknown(e, f.typeFacts(e.Type))
}

// typed adds what e's declared type says to a value that is one hole.
func (f *File) typed(e *Expr, value Value) Value {
	if hole := value.Hole(); hole != nil {
		if facts := f.typeFacts(f.typeOf(e)); facts&^hole.Facts != 0 {
			return holeValue(value[0].Site, hole.knowing(facts))
		}
	}
	return value
}

// read evaluates a name, a member or an element.
func (f *File) read(e *Expr) Value {
	if e.Kind == Name {
		return f.readName(e)
	}
	if field := f.field(e); field != nil {
		return f.Value(field)
	}
	switch m := f.Meaning(e); m.Role {
	case Passes:
		return f.Value(e.X)
	case Gives:
		return f.given(m)
	}
	if e.Kind == Index && e.fieldName() == "" {
		return f.Element(e, e.X)
	}
	return f.member(e, e.X)
}

func (f *File) readName(name *Expr) Value {
	def := f.Definition(name)
	switch {
	case def != nil && def != name && def.Kind != Import:
		return f.Value(def)
	case f.Meaning(name).Role == Gives:
		return f.given(f.Meaning(name))
	case def != name:
		return unknown(name, conventionalFacts(NameOf(name)))
	}
	if list := f.listMappedOver(name); list != nil {
		return f.Element(name, list)
	}
	return unknown(name, 0)
}

// conventionalFacts takes a name in capitals as a constant from another file.
func conventionalFacts(name string) Facts {
	if len(name) < 2 || slices.ContainsFunc([]byte(name), isLower) {
		return 0
	}
	return Environment
}

// inherited are the facts that hold of each field and element of a value of which they hold.
const inherited = Input | Argument | Decoded | Environment

const userinfoFields Vocabulary = "user username pass password"

// member is an unknown field or element of object.
func (f *File) member(e, object *Expr) Value {
	hole := &Hole{Origin: e}
	if of := f.Value(object).Hole(); of != nil && len(of.Layers) == 0 {
		hole.Facts, hole.Source = hole.Facts|of.Facts&inherited, of.Source
		if userinfoFields.Has(e.fieldName()) && (of.Part == WholeURL || WordsOf(NameOf(object)).Any("url uri")) {
			hole.Facts |= Cleaned // as it was written in the parsed URL
		}
	}
	if e.Kind == Member && !hole.Is(Input) {
		hole.Facts |= conventionalFacts(e.Name)
	}
	return holeValue(e, hole)
}

// derived is a value that is cut out of another: what held of every hole of that holds of it.
func (f *File) derived(e, whole *Expr) Value {
	value := f.Value(whole)
	if hole := value.Hole(); hole != nil {
		part := *hole
		part.Facts = part.Facts.withoutZone()
		switch part.Part {
		case QuestionQuery:
			part.Part = RawQuery
		case HashFragment:
			part.Part = RawFragment
		case SchemeColon:
			part.Part = SchemeName
		}
		return holeValue(e, &part)
	}
	if !value.Any(func(h *Hole) bool { return !h.Is(Plain) }) {
		return unknown(e, Plain)
	}
	return unknown(e, 0)
}

func (f *File) given(m *Meaning) Value {
	hole := &Hole{Origin: m.Expr, Facts: m.Facts &^ Throws, Part: m.Part}
	if hole.Is(Decoded) {
		hole.Source = m.Expr
	}
	return holeValue(m.Expr, hole)
}

func (f *File) concat(e *Expr, parts []*Expr) Value {
	var out Value
	arithmetic := false
	for i, part := range parts {
		arithmetic = arithmetic || part.Kind == Number && !part.Has(Embedded)
		if i == 0 && part.Kind == Name && part.def != nil && part.def.continuedBy() == e {
			out = f.Value(part.def) // nothing else extends it, so a chain of += shares one array
		} else if part.Kind == Concat && f.Value(part).Hole() == nil && e.Contains(part.Span) {
			out = append(out, f.Value(part)...) // whole, as it is judged nowhere else
		} else {
			out = f.extend(out, part)
		}
	}
	if arithmetic && !slices.ContainsFunc(out, func(p Piece) bool { return p.Text != nil }) {
		return unknown(e, Plain)
	}
	return out
}

// continuedBy is the concatenation that starts with e, if e is one too and has no other use.
func (e *Expr) continuedBy() *Expr {
	if e.Kind != Concat || len(e.uses) != 1 {
		return nil
	}
	if next := e.uses[0].Parent; next.Is(Concat) && next.Args[0] == e.uses[0] {
		return next
	}
	return nil
}

// extend adds the value of part to out.
func (f *File) extend(out Value, part *Expr) Value { return appendAt(out, f.Value(part), part) }

func appendAt(out, value Value, site *Expr) Value {
	if len(value) == 1 {
		return append(out, Piece{Text: value[0].Text, Hole: value[0].Hole, Site: site})
	}
	return append(out, value.abridged()...)
}

func (f *File) choose(e *Expr, options []*Expr) Value {
	values := make([]Value, 0, len(options))
	for _, option := range options {
		if option.Kind != Null && !option.isBareDeclaration() {
			values = append(values, f.Value(option))
		}
	}
	return chooseAmong(e, values)
}

func (e *Expr) isBareDeclaration() bool {
	return e.Kind == Name && e.Parent.Is(Assign) && e.Parent.X == e
}

// chooseAmong stands for any of several values by the one that tells most: longer text before a hole,
// and an encoded hole before a raw one, as a value that is encoded on some path is seldom raw by mistake.
func chooseAmong(e *Expr, values []Value) Value {
	var best Value
	bestRank, constants := -1, 0
	for _, value := range values {
		if _, ok := value.Constant(); ok {
			constants++
		}
		if rank := value.rank(); rank > bestRank {
			best, bestRank = value, rank
		}
	}
	switch {
	case len(values) == 0:
		return unknown(e, 0)
	case len(values) == 1:
		return best
	case bestRank == 0:
		return unknown(e, Plain)
	case constants == len(values):
		text, _ := best.Constant()
		return Value{{Text: Computed(text), Site: e}}
	}
	return best.abridged()
}

func (v Value) rank() int {
	if text, ok := v.Constant(); ok {
		switch {
		case percent.IsUnreserved(text):
			return 0
		case text[0] == '?':
			return 2
		}
		return 1
	}
	switch hole := v.Hole(); {
	case hole == nil:
		return 10 + len(v)
	case len(hole.Layers) > 0 || hole.Is(Serialized|HandEncoded|Cleaned):
		return 5
	case hole.Is(Plain | Environment):
		return 0
	case hole.Is(Input):
		return 4
	}
	return 3
}

// maxDepth bounds recursion along bindings that have not been evaluated in order.
const maxDepth = 200

func (f *File) enter() bool {
	if f.depth >= maxDepth {
		return false
	}
	f.depth++
	return true
}

func (f *File) leave() { f.depth-- }
