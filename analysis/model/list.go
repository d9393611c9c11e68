package model

import (
	"iter"
	"slices"
)

// maxEntries bounds how many earlier states of a map or list are read.
const maxEntries = 64

// entriesOf yields the entries that the file puts in a map, the latest first.
func (f *File) entriesOf(object *Expr) iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) {
		pending := []*Expr{object}
		for i := 0; i < len(pending) && i < maxEntries; i++ {
			switch e := pending[i]; {
			case e.Is(Choice):
				for _, option := range e.Args[:min(len(e.Args), maxEntries)] {
					pending = append(pending, f.Resolve(option))
				}
			case e.Is(Map):
				for _, entry := range slices.Backward(e.Args[:min(len(e.Args), 4*maxEntries)]) {
					if entry.Kind == Spread {
						pending = append(pending, f.Resolve(entry.X))
					} else if !yield(entry) {
						return
					}
				}
				if e.X != nil {
					pending = append(pending, f.Resolve(e.X))
				}
			}
		}
	}
}

// Entries lists the values that the file puts in the map, or list of pairs, that e names.
func (f *File) Entries(e *Expr) []*Expr {
	object := f.Resolve(e)
	entries := slices.Collect(f.entriesOf(object))
	if object.Is(List) {
		for _, pair := range object.Args {
			if pair.Is(List) && len(pair.Args) == 2 {
				entries = append(entries, pair.Args[1])
			}
		}
	}
	return entries
}

// Option is the value that a call is given under a name: as a keyword, or in a map of options.
func (f *File) Option(call *Expr, name string) *Expr {
	if option := call.Keyword(name); option != nil {
		return option
	}
	for _, arg := range call.Args {
		if option := f.entry(arg, name); option != nil {
			return option
		}
	}
	return nil
}

// elements is what is known of a list.
type elements struct {
	values []Value
	open   bool // each value may stand for any number of elements
}

func (f *File) elementsOf(e *Expr) elements {
	list := f.Resolve(e)
	if list == nil {
		return elements{open: true}
	}
	if _, known := f.lists[list]; !known {
		f.lists[list] = elements{open: true}
		if f.enter() {
			f.lists[list] = f.readList(list)
			f.leave()
		}
	}
	if len(f.lists[list].values) == 0 && !list.Is(List) && (!list.Is(Map) || len(list.uses) == 0) {
		return elements{[]Value{f.member(e, e)}, true}
	}
	return f.lists[list]
}

func (f *File) readList(list *Expr) (out elements) {
	m := f.Meaning(list)
	switch {
	case list.Kind == List, list.Kind == Map:
		return f.readItems(list)
	case list.Kind == Choice:
		for _, option := range list.Args {
			if other := f.elementsOf(option); len(other.values) > len(out.values) {
				out = other
			}
		}
	case list.Kind == Slice:
		return f.elementsOf(list.X)
	case m.Subject == nil:
	case m.Role == Passes, m.Role == Slices:
		return f.elementsOf(m.Subject)
	case m.Role == Maps:
		return f.mapped(m)
	case m.Role == Splits, m.Role == Cuts:
		element := *f.derived(list, m.Subject).Hole()
		element.Facts |= Split
		return elements{[]Value{holeValue(list, &element)}, true}
	}
	return out
}

// readItems reads a List or Map that is written out, or that extends an earlier one.
func (f *File) readItems(list *Expr) (out elements) {
	out.open = list.Has(Repeated) || list.X != nil || list.Kind == Map
	if list.X != nil {
		earlier := f.elementsOf(list.X).values
		out.values = slices.Clone(earlier[max(0, len(earlier)-keptPieces):])
	}
	for _, item := range list.Args {
		if item.Kind == Spread {
			spread := f.elementsOf(item.X).values
			out.values, out.open = append(out.values, spread[:min(len(spread), keptPieces)]...), true
		} else {
			out.values = append(out.values, appendAt(nil, f.Value(item), item))
		}
	}
	if list.Kind == Map && list.X != nil { // what is stored under a key may take any element's place
		out.values = []Value{chooseAmong(list, out.values)}
	}
	return out
}

func (f *File) mapped(m *Meaning) elements {
	callback := m.Operand(0)
	if callback.Is(Function) {
		// Its parameter evaluates to the list's element by itself: see listMappedOver.
		if result := f.summary(callback.Func); result != nil {
			return elements{[]Value{result}, true}
		}
		return elements{open: true}
	}
	element := f.Element(m.Subject, m.Subject)
	if api := f.function(callback); api != nil && callback != nil {
		use := f.apply(api, callback)
		use.Subject = m.Subject
		switch api.Role {
		case Encodes, Decodes, EscapesHTML, Base64:
			element = f.coded(use, element)
		case Gives:
			element = f.given(use)
		}
	} else if element = f.invoke(m.Expr, callback, f.helper(callback), []Value{element}, m.Subject); element == nil {
		return elements{open: true}
	}
	return elements{[]Value{element}, true}
}

// listMappedOver is the list whose elements a callback's first parameter takes, or nil.
func (f *File) listMappedOver(param *Expr) *Expr {
	if !param.IsParameter() || param.Parent.Func.params[0] != param {
		return nil
	}
	if m := f.Meaning(param.Parent.Parent); m.Role == Maps && m.Operand(0) == param.Parent {
		return m.Subject
	}
	return nil
}

// Element is the value of e, which is any one element of list.
func (f *File) Element(e, list *Expr) Value {
	values := f.elementsOf(list).values
	value := chooseAmong(e, values[:min(len(values), maxEntries)])
	if hole := value.Hole(); hole != nil && hole.Origin == list {
		element := *hole
		element.Origin = e
		// A pair that is taken from a map stands for its value: what makes that fit makes both halves fit.
		if pair := f.Value(list).Hole(); pair != nil && (pair.Encoding() != nil || pair.Is(Plain)) {
			element.Facts |= Cleaned
		}
		return holeValue(e, &element)
	}
	return value
}

func (f *File) valuesOf(items []*Expr) (values []Value) {
	for _, item := range items {
		if item.Kind == Spread {
			values = append(values, f.elementsOf(item.X).values...)
		} else {
			values = append(values, appendAt(nil, f.Value(item), item))
		}
	}
	return values
}

func (f *File) join(m *Meaning) Value {
	separator := Value{{Text: Computed(""), Site: m.Expr}}
	if m.Operand(0) != nil {
		separator = f.Value(m.Operand(0)).abridged()
	}
	if len(m.Rest) > 1 { // the elements are the arguments
		return joinValues(f.valuesOf(append([]*Expr{m.Subject}, m.Rest[1:]...)), separator)
	}
	list := f.elementsOf(m.Subject)
	values := list.values
	if f.Resolve(m.Subject) != m.Subject && len(values) > maxEntries {
		values = values[:maxEntries]
	}
	if len(values) == 0 {
		return unknown(m.Expr, 0)
	}
	if list.open && len(values) == 1 {
		if hole := values[0].Hole(); hole != nil {
			return holeValue(m.Expr, joinedHole(m.Expr, hole, separator))
		}
		values = []Value{values[0], values[0]} // twice, to show what stands between elements
	}
	return joinValues(values, separator)
}

// joinedHole stands for any number of holes with a separator between them.
func joinedHole(join *Expr, element *Hole, separator Value) *Hole {
	joined := *element.knowing(Joined)
	joined.Facts &^= Split
	if text, _ := separator.Constant(); text == "&" {
		return &Hole{Origin: join, Facts: Serialized}
	}
	return &joined
}

func joinValues(values []Value, separator Value) (out Value) {
	for i, value := range values {
		if i > 0 {
			out = append(out, separator...)
		}
		out = append(out, value...)
	}
	return out
}
