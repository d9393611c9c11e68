// Package lr parses correct code with a tree-sitter grammar's own tables and lexers, several times as
// fast as tree-sitter does. It neither recovers from errors nor keeps what an edit would need, so a
// token costs a few words in one array. It gives the tree that tree-sitter would give, or none.
package lr

/*
#cgo CFLAGS: -fvisibility=hidden
#cgo noescape parse
#cgo nocallback parse
#include <stdlib.h>
#include "parser.h"
*/
import "C"

import (
	"fmt"
	"runtime"
	"sync"
	"unicode/utf8"
	"unsafe"
)

// Table is a grammar that is ready for parsing. It is safe for concurrent use, and is never freed.
type Table struct {
	raw         *C.Table
	symbols     []C.SymbolFacts
	aliases     []C.uint16_t
	aliasStride int
	fieldRanges []C.FieldRange
	fields      []C.FieldEntry
}

// NewTable takes what the Language function of a grammar's Go binding returns.
func NewTable(language unsafe.Pointer) *Table {
	g := (*C.Grammar)(language)
	if g.abi < C.OLDEST_ABI || g.abi > C.NEWEST_ABI {
		panic(fmt.Sprintf("a grammar has version %d of tree-sitter's ABI, whose layout is not known", g.abi))
	}
	t := &Table{
		raw:         C.new_table(g),
		symbols:     unsafe.Slice(g.symbols, g.symbol_count+g.alias_count),
		aliases:     unsafe.Slice(g.aliases, int(g.production_count)*int(g.aliases_per_production)),
		aliasStride: int(g.aliases_per_production),
		fieldRanges: unsafe.Slice(g.field_ranges, g.production_count),
	}
	count := 0
	for _, fields := range t.fieldRanges {
		count = max(count, int(fields.first+fields.length))
	}
	t.fields = unsafe.Slice(g.field_entries, count)
	return t
}

// Parser holds the trees that it has made until it is closed.
type Parser struct {
	table *Table
	raw   *C.Parser
}

var parsers = sync.Pool{New: func() any {
	p := &Parser{raw: (*C.Parser)(C.calloc(1, C.sizeof_Parser))}
	runtime.AddCleanup(p, func(raw *C.Parser) {
		C.clear_parser(raw)
		C.free(unsafe.Pointer(raw))
	}, p.raw)
	return p
}}

// NewParser is quick, as it reuses the memory of a closed one.
func (t *Table) NewParser() *Parser {
	p := parsers.Get().(*Parser)
	p.table = t
	return p
}

// maxKept is how many items' memory is worth keeping for the next file.
const maxKept = 1 << 17

// Close ends the use of the parser and of its nodes.
func (p *Parser) Close() {
	if p.raw.items.room > maxKept {
		C.clear_parser(p.raw)
	}
	p.raw.items.length, p.raw.children.length = 0, 0
	parsers.Put(p)
}

// Parse gives the root of a text's tree. It declines a text that is not UTF-8, has a syntax error or
// would take more than linear time.
func (p *Parser) Parse(text []byte) (root Node, ok bool) {
	if !utf8.Valid(text) {
		return Node{}, false
	}
	index := C.parse(p.raw, p.table.raw, (*C.char)(unsafe.Pointer(unsafe.SliceData(text))), C.uint32_t(len(text)))
	if index == 0 {
		return Node{}, false
	}
	item := &p.items()[index]
	return p.table.node(item, index, item.symbol, 0), true
}

func (p *Parser) items() []C.Item { return unsafe.Slice(p.raw.items.at, p.raw.items.length) }
