package syntax

// #include "runtime.h"
import "C"

import (
	"fmt"
	"iter"
	"sort"
	"strings"

	"urlls/analysis/source"
)

// Limits on the depth of a tree. A chain such as a + b + c or a.b().c() nests to the left in the
// tree but not to a reader, so it may be much longer.
const (
	MaxNesting = 2_000
	MaxChain   = 100_000
)

// ErrTooDeep is the refusal of a file that is past MaxNesting or MaxChain.
var ErrTooDeep = &source.LimitError{Reason: fmt.Sprintf(
	"nests deeper than the limit of %d levels, or chains more than %d operators", MaxNesting, MaxChain)}

// Node is a node of a tree. Its methods take a nil node as an empty one, as half-typed code lacks parts.
type Node struct {
	source.Span
	tree     *Tree
	children []Node
	index    uint32 // among the nodes of its tree or its store, in the order of the text
	unread   uint32 // how many children it has, until they are loaded
	depth    int32

	symbol, field          uint16
	named, extra, hasError bool
	standsIn               bool // for a body
}

func (n *Node) fill(tree *Tree, index uint32, facts *C.NodeFacts) {
	n.tree, n.index, n.unread, n.symbol, n.field = tree, index, uint32(facts.children), uint16(facts.symbol), uint16(facts.field)
	n.named, n.extra, n.hasError = bool(facts.named), bool(facts.extra), bool(facts.has_error)
	n.Span = source.Span{Start: tree.base + int(facts.start), End: tree.base + int(facts.end)}
	if len(tree.shifts) > 0 {
		n.shift(int(facts.start), int(facts.end))
	}
}

// Kind is the grammar's name for the node, or the text of a token such as "+".
func (n *Node) Kind() string {
	switch {
	case n == nil:
		return ""
	case int(n.symbol) >= len(n.tree.grammar.kinds):
		return "ERROR"
	}
	return n.tree.grammar.kinds[n.symbol]
}

// FieldName is the name under which the node's parent holds it.
func (n *Node) FieldName() string { return n.tree.grammar.fields[n.field] }

// Text is the node's source.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.Of(n.tree.text)
}

// Source is the text of the whole file.
func (n *Node) Source() string { return n.tree.text }

// IsNamed reports whether the node is more than punctuation, a keyword or a comment.
func (n *Node) IsNamed() bool { return n.named && (!n.extra || !n.isComment()) }

func (n *Node) isComment() bool { return strings.HasSuffix(n.Kind(), "comment") }

// HasError reports whether there is a syntax error within the node.
func (n *Node) HasError() bool { return n != nil && n.hasError }

func (n *Node) load() []Node {
	if n == nil {
		return nil
	}
	if n.unread > 0 {
		n.children, n.unread = n.readChildren(), 0
	}
	return n.children
}

func (n *Node) readChildren() []Node {
	if n.depth > MaxChain {
		n.tree.fail(ErrTooDeep)
		return nil
	}
	if n.standsIn {
		return n.parseBody()
	}
	store, raw := &n.tree.whole.nodes, n.tree.raw
	if raw != nil {
		store.facts = raw.read(store.facts[:0], n.index, false, n.unread)
	}
	children, index := store.take(int(n.unread)), n.index+1
	for i := range children {
		child, own := &children[i], &store.facts[i]
		if raw == nil {
			own = &store.facts[index-1]
		}
		child.fill(n.tree, index, own)
		if index, child.depth = index+uint32(own.size), n.depth+1; child.Start != n.Start {
			child.depth = n.depth + MaxChain/MaxNesting
		}
	}
	return children
}

// Children yields every child, tokens and comments too.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		children := n.load()
		for i := range children {
			if !yield(&children[i]) {
				return
			}
		}
	}
}

// Named yields the children for which IsNamed holds.
func (n *Node) Named() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for child := range n.Children() {
			if child.IsNamed() && !yield(child) {
				return
			}
		}
	}
}

// First is the first named child.
func (n *Node) First() *Node {
	for child := range n.Named() {
		return child
	}
	return nil
}

// Last is the last named child.
func (n *Node) Last() (last *Node) {
	for child := range n.Named() {
		last = child
	}
	return last
}

// Field is the first child that the grammar holds under name.
func (n *Node) Field(name string) *Node {
	for child := range n.Children() {
		if child.FieldName() == name {
			return child
		}
	}
	return nil
}

// Child is the first child of a kind.
func (n *Node) Child(kind string) *Node {
	for child := range n.Children() {
		if child.Kind() == kind {
			return child
		}
	}
	return nil
}

// childAt is the child that holds offset, or nil.
func (n *Node) childAt(offset int) *Node {
	children := n.load()
	i := sort.Search(len(children), func(i int) bool { return children[i].End > offset })
	if i == len(children) || !children[i].Has(offset) {
		return nil
	}
	return &children[i]
}

// CommentAt finds the comment that holds offset.
func (t *Tree) CommentAt(offset int) (source.Span, bool) {
	for n := t.root; n != nil; n = n.childAt(offset) {
		if n.isComment() {
			return n.Span, true
		}
	}
	return source.Span{}, false
}

// Errors counts the syntax errors within the node.
func (n *Node) Errors() int {
	if !n.HasError() {
		return 0
	}
	count := 0
	for child := range n.Children() {
		count += child.Errors()
	}
	if n.Kind() == "ERROR" {
		count++
	}
	return max(count, 1)
}
