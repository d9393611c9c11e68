package syntax

// This file runs tree-sitter. The Go binding makes a C call for each question about a node, copies the
// text that it parses and sends C's allocations through Go. Here the text is parsed in place, and all of
// a node's children are read in one call, when they are first asked for.

/*
#cgo noescape parse_text
#cgo nocallback parse_text
#cgo noescape child_facts
#cgo nocallback child_facts
#include "runtime.h"
*/
import "C"

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unsafe"

	"urlls/analysis/source"
	"urlls/analysis/syntax/lr"
)

// MaxParseTime is how long one file may take to parse.
const MaxParseTime = 10 * time.Second

var errTooSlow = &source.LimitError{Reason: fmt.Sprintf("takes longer to parse than the limit of %v", MaxParseTime)}

func init() { C.ts_set_allocator(nil, nil, nil, nil) }

type rawTree struct {
	tree     *C.TSTree
	branches []C.NodeFacts // of the nodes with children that have been seen
	parsed   []C.NodeFacts // room for one node's children
}

func (r *rawTree) close() { C.ts_tree_delete(r.tree) }

// Parse reads the part of text in span; nodes have offsets in the whole text. old may be nil, or an
// earlier tree from Parse that has been told of every edit since.
func (g *Grammar) Parse(ctx context.Context, text string, span source.Span, old *Tree) (*Tree, error) {
	g.load.Do(g.prepare)
	ctx, cancel := context.WithTimeoutCause(ctx, MaxParseTime, errTooSlow)
	defer cancel()
	var stop atomic.Int32
	defer context.AfterFunc(ctx, func() { stop.Store(1) })()

	var oldRaw *C.TSTree
	if old != nil {
		oldRaw = old.raw.tree
	}
	bytes := (*C.char)(unsafe.Pointer(unsafe.StringData(span.Of(text))))
	raw := C.parse_text(g.language(), oldRaw, bytes, C.uint32_t(span.Len()), (*C.int32_t)(unsafe.Pointer(&stop)))
	if raw == nil {
		return nil, context.Cause(ctx)
	}
	tree := &Tree{grammar: g, text: text, base: span.Start, root: &Node{}, raw: &rawTree{tree: raw}}
	tree.whole = tree
	tree.describe(tree.root, C.root_facts(raw))
	return tree, nil
}

func (t *Tree) describe(n *Node, facts C.NodeFacts) {
	parsed := lr.Node{
		Start: uint32(facts.start), End: uint32(facts.end), Symbol: uint16(facts.symbol), Field: uint16(facts.field),
		Named: bool(facts.named), Extra: bool(facts.extra),
	}
	if facts.children > 0 {
		t.raw.branches = append(t.raw.branches, facts)
		parsed.Item = uint32(len(t.raw.branches))
	}
	n.fill(t, &parsed)
	n.hasError = bool(facts.has_error)
}

func (t *Tree) rawChildren(branch uint32) []Node {
	parent := t.raw.branches[branch-1]
	children := t.nodes.take(int(parent.children))
	t.raw.parsed = slices.Grow(t.raw.parsed[:0], len(children))[:len(children)]
	C.child_facts(parent.node, &t.raw.parsed[0], parent.children)
	for i, facts := range t.raw.parsed {
		t.describe(&children[i], facts)
	}
	return children
}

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
