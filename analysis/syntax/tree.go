// Package syntax runs tree-sitter. The Go binding makes a C call for each question about a node,
// copies the text that it parses and sends C's allocations through Go; this package parses in place
// and reads all of a node's children in one call, when they are first asked for.
package syntax

/*
#cgo noescape parse_text
#cgo nocallback parse_text
#include "runtime.h"
*/
import "C"

import (
	"cmp"
	"context"
	"fmt"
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

// newParser is quick. A parser is not kept for another file: one that was stopped while it balanced
// its tree aborts in its next parse, even after a reset.
func (g *Grammar) newParser(arena *C.Arena) *C.TSParser {
	g.load.Do(g.readNames)
	return C.new_parser(arena, g.language())
}

// Tree is a parsed stretch of a file. It holds C memory until it is closed.
type Tree struct {
	grammar *Grammar
	raw     *C.TSTree
	text    string
	root    *Node
	nodes   nodeStore
	err     error

	base   int      // what to add to an offset in the parsed text, up to the first of shifts
	shifts []shift  // in order
	whole  *Tree    // itself, unless it is the tree of one body
	arena  *C.Arena // of a tree with gaps, and those of its bodies
	gaps   *gaps    // nil if nothing is left out
}

// Parse reads the part of text in span; nodes have offsets in the whole text. old may be nil, or an
// earlier tree that has been told of every edit since.
func (g *Grammar) Parse(ctx context.Context, text string, span source.Span, old *Tree) (*Tree, error) {
	tree := &Tree{grammar: g, text: text, base: span.Start}
	tree.whole = tree
	parser := g.newParser(nil)
	defer C.delete_parser(nil, parser)
	if err := tree.parse(ctx, parser, span.Of(text), old); err != nil {
		return nil, err
	}
	return tree, nil
}

func (t *Tree) parse(ctx context.Context, parser *C.TSParser, input string, old *Tree) error {
	ctx, cancel := context.WithTimeoutCause(ctx, MaxParseTime, errTooSlow)
	defer cancel()
	var stop atomic.Int32
	defer context.AfterFunc(ctx, func() { stop.Store(1) })()

	var oldRaw *C.TSTree
	if old != nil {
		oldRaw = old.raw
	}
	bytes := (*C.char)(unsafe.Pointer(unsafe.StringData(input)))
	t.raw = C.parse_text(t.whole.arena, parser, oldRaw, bytes, C.uint32_t(len(input)), (*C.int32_t)(unsafe.Pointer(&stop)))
	if t.raw == nil {
		return context.Cause(ctx)
	}
	t.root = &Node{tree: t}
	t.root.fill(C.root_facts(t.raw))
	return nil
}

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
	C.ts_tree_edit(t.raw, &C.TSInputEdit{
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
	switch {
	case t.arena != nil:
		C.delete_parser(t.arena, t.gaps.parser)
		C.delete_arena(t.arena)
		t.arena, t.raw = nil, nil
	case t.raw != nil:
		C.ts_tree_delete(t.raw)
		t.raw = nil
	}
}
