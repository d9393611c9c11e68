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
}

func (t *Table) node(item *C.Item, index C.uint32_t, symbol C.uint16_t, field uint16) Node {
	if item.count == 0 {
		index = 0
	}
	return Node{uint32(item.start), uint32(item.end), uint32(index), uint16(symbol), field, bool(t.symbols[symbol].named), bool(item.extra)}
}

// ChildrenBackward appends those of an item to a list, last first. A child that the grammar hides gives
// way to its own.
func (p *Parser) ChildrenBackward(list []Node, item uint32) []Node {
	return p.unfold(list, &p.items()[item], 0)
}

// unfold gives a field to the children that have none of their own. It goes into a hidden first child
// without recursion, as a long list nests to the left.
func (p *Parser) unfold(list []Node, parent *C.Item, inherited uint16) []Node {
	t, items, all := p.table, p.items(), unsafe.Slice(p.raw.children.at, p.raw.children.length)
	children, production, place := all[parent.first:][:parent.count], int(parent.production), int(parent.places)
	for i := len(children) - 1; i >= 0; i-- {
		item := &items[children[i]]
		symbol, field := item.symbol, uint16(0)
		if !item.extra {
			if place, field = place-1, inherited; production != 0 {
				symbol, field = t.label(production, place, symbol, field)
			}
		}
		switch {
		case bool(t.symbols[symbol].visible):
			list = append(list, t.node(item, children[i], symbol, field))
		case i > 0:
			list = p.unfold(list, item, field)
		default:
			children, production, place, inherited = all[item.first:][:item.count], int(item.production), int(item.places), field
			i = len(children)
		}
	}
	return list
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
