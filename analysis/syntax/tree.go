// Package syntax runs tree-sitter. The Go binding makes a C call for each question about a node,
// copies the text that it parses and sends C's allocations through Go; this package parses in place
// and reads many nodes in one call.
package syntax

/*
#cgo noescape parse_text
#cgo nocallback parse_text
#cgo noescape facts_within
#cgo nocallback facts_within
#include "runtime.h"
*/
import "C"

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	sitter "github.com/tree-sitter/go-tree-sitter"

	"urlls/analysis/source"
)

// MaxParseTime is how long one file may take to parse.
const MaxParseTime = 10 * time.Second

func init() { C.install_allocator() }

// Grammar is a tree-sitter language. It is safe for concurrent use.
type Grammar struct {
	// Respell, if it is set, rewrites syntax that the grammar lacks as some that it has, byte for byte.
	Respell func(text string) string

	language      func() unsafe.Pointer
	load          sync.Once
	kinds, fields []string
}

// NewGrammar takes the Language function of a grammar's Go binding.
func NewGrammar(language func() unsafe.Pointer) *Grammar { return &Grammar{language: language} }

func (g *Grammar) readNames() {
	language := sitter.NewLanguage(g.language())
	for id := range language.NodeKindCount() {
		g.kinds = append(g.kinds, language.NodeKindForId(uint16(id)))
	}
	for id := range language.FieldCount() + 1 {
		g.fields = append(g.fields, language.FieldNameForId(uint16(id)))
	}
}

// Tree is a parsed stretch of a file. It may hold C memory until it is closed.
type Tree struct {
	grammar *Grammar
	text    string
	root    *Node
	nodes   nodeStore
	err     error

	// A tree that may be edited reads a node's children from tree-sitter's when they are first asked for.
	// Any other has put the facts of all nodes below its root in the whole tree's store, and has freed tree-sitter's.
	raw *rawTree

	base       int     // what to add to an offset in the parsed text, up to the first of shifts
	shifts     []shift // in order
	lastPassed int     // what passed last answered
	whole      *Tree   // itself, unless it is the tree of one body
	gaps       *gaps   // nil if nothing is left out
}

// rawTree is tree-sitter's own.
type rawTree struct {
	tree   *C.TSTree
	cursor C.TSTreeCursor
	root   C.NodeFacts
}

// read appends count of the nodes within one to facts: all, or only its children.
func (r *rawTree) read(facts []C.NodeFacts, index uint32, all bool, count uint32) []C.NodeFacts {
	facts = slices.Grow(facts, int(count))
	C.facts_within(&r.cursor, C.uint32_t(index), C.bool(all), unsafe.SliceData(facts[len(facts):]), C.uint32_t(count))
	return facts[:len(facts)+int(count)]
}

// Parse reads the part of text in span; nodes have offsets in the whole text. old may be nil, or an
// earlier tree that has been told of every edit since.
func (g *Grammar) Parse(ctx context.Context, text string, span source.Span, old *Tree) (*Tree, error) {
	var oldTree *C.TSTree
	if old != nil {
		oldTree = old.raw.tree
	}
	raw, err := g.parse(ctx, nil, span.Of(text), oldTree)
	if err != nil {
		return nil, err
	}
	tree := &Tree{grammar: g, text: text, base: span.Start, raw: raw, root: &Node{}}
	tree.whole = tree
	tree.root.fill(tree, 0, &raw.root)
	return tree, nil
}

// parseOnce fills a tree that will not be edited.
func (t *Tree) parseOnce(ctx context.Context, input string) error {
	arena := C.new_arena()
	defer C.delete_arena(arena)
	raw, err := t.grammar.parse(ctx, arena, input, nil)
	if err != nil {
		return err
	}
	defer C.ts_tree_cursor_delete(&raw.cursor)
	store := &t.whole.nodes
	if store.facts == nil {
		store.facts = *factLists.Get().(*[]C.NodeFacts)
	}
	t.root = &Node{}
	t.root.fill(t, uint32(len(store.facts)), &raw.root)
	store.facts = raw.read(store.facts, 0, true, uint32(raw.root.size)-1)
	return nil
}

func (g *Grammar) parse(ctx context.Context, arena *C.Arena, input string, old *C.TSTree) (*rawTree, error) {
	g.load.Do(g.readNames)
	if g.Respell != nil {
		input = g.Respell(input)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, MaxParseTime, errTooSlow)
	defer cancel()
	var stop atomic.Int32
	defer context.AfterFunc(ctx, func() { stop.Store(1) })()

	bytes := (*C.char)(unsafe.Pointer(unsafe.StringData(input)))
	raw := &rawTree{tree: C.parse_text(arena, g.language(), old, bytes, C.uint32_t(len(input)), (*C.int32_t)(unsafe.Pointer(&stop)))}
	if raw.tree == nil {
		return nil, cmp.Or(context.Cause(ctx), error(ErrStuck))
	}
	raw.root = C.root_facts(raw.tree, &raw.cursor)
	return raw, nil
}

// ErrStuck is the refusal of a file on which tree-sitter's recovery from an error goes round in circles.
var ErrStuck = &source.LimitError{Reason: "has a syntax error that the parser cannot get past"}

var errTooSlow = &source.LimitError{Reason: fmt.Sprintf("takes longer to parse than the limit of %v", MaxParseTime)}

// Root is the node that holds all others.
func (t *Tree) Root() *Node { return t.root }

// Err is why some node that was asked for its children gave none, if one did.
func (t *Tree) Err() error { return t.err }

func (t *Tree) fail(err error) { t.whole.err = cmp.Or(t.whole.err, err) }

// Edit tells a tree of a whole file that span in before was replaced with text. After it, the tree
// serves only as the old tree of a new parse.
func (t *Tree) Edit(before string, span source.Span, text string) {
	start := advance(C.TSPoint{}, before[:span.Start])
	C.ts_tree_edit(t.raw.tree, &C.TSInputEdit{
		start_byte: C.uint32_t(span.Start), start_point: start,
		old_end_byte: C.uint32_t(span.End), old_end_point: advance(start, span.Of(before)),
		new_end_byte: C.uint32_t(span.Start + len(text)), new_end_point: advance(start, text),
	})
}

func advance(point C.TSPoint, text string) C.TSPoint {
	if rows := strings.Count(text, "\n"); rows > 0 {
		point = C.TSPoint{row: point.row + C.uint32_t(rows)}
	}
	point.column += C.uint32_t(len(text) - strings.LastIndexByte(text, '\n') - 1)
	return point
}

// Close frees the tree and its nodes. A nil tree may be closed.
func (t *Tree) Close() {
	if t == nil {
		return
	}
	t.nodes.release()
	if t.raw != nil {
		C.ts_tree_cursor_delete(&t.raw.cursor)
		C.ts_tree_delete(t.raw.tree)
		t.raw = nil
	}
}
