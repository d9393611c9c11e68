package lr

// #include "parser.h"
import "C"

import "unsafe"

// Node is a token or a reduction, under the symbol and the field that its parent gives it.
type Node struct {
	Start, End    uint32
	Item          uint32 // what Children takes; 0 if it has none
	Symbol, Field uint16
	Named, Extra  bool
	hidden        bool
}

func (t *Table) node(item *C.Item, index C.uint32_t, symbol C.uint16_t, field uint16) Node {
	if item.count == 0 {
		index = 0
	}
	facts := t.symbols[symbol]
	return Node{uint32(item.start), uint32(item.end), uint32(index), uint16(symbol), field, bool(facts.named), bool(item.extra), !bool(facts.visible)}
}

// Children appends those of an item to a list. A child that the grammar hides gives way to its own.
func (p *Parser) Children(list []Node, item uint32) []Node {
	pending := p.unfold(p.pending, Node{Item: item})
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !next.hidden {
			list = append(list, next)
		} else if next.Item != 0 {
			pending = p.unfold(pending, next)
		}
	}
	p.pending = pending
	return list
}

// unfold pushes a node's own children, last first. Those with no field of their own get the node's.
func (p *Parser) unfold(stack []Node, parent Node) []Node {
	t, items := p.table, p.items()
	reduction := &items[parent.Item]
	children := unsafe.Slice(p.raw.children.at, p.raw.children.length)[reduction.first:][:reduction.count]
	base, place := len(stack), 0
	stack = append(stack, make([]Node, len(children))...)
	for i, index := range children {
		item := &items[index]
		symbol, field := item.symbol, uint16(0)
		if !item.extra {
			field = parent.Field
			if reduction.production != 0 {
				symbol, field = t.label(int(reduction.production), place, symbol, field)
			}
			place++
		}
		stack[base+len(children)-1-i] = t.node(item, index, symbol, field)
	}
	return stack
}

// label gives the symbol and field of the child at a place in a production, given those that it has otherwise.
func (t *Table) label(production, place int, symbol C.uint16_t, field uint16) (C.uint16_t, uint16) {
	if alias := t.aliases[production*t.aliasStride+place]; alias != 0 {
		symbol = alias
	}
	fields := t.fieldRanges[production]
	for _, entry := range t.fields[fields.first:][:fields.length] {
		if int(entry.child) == place && !entry.inherited {
			return symbol, uint16(entry.field)
		}
	}
	return symbol, field
}
