package syntax

/*
#cgo noescape child_facts
#cgo nocallback child_facts
#include "runtime.h"
*/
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
	facts    C.NodeFacts
	tree     *Tree
	children []Node
	depth    int
	leftOut  *Gap // the body that it stands in for
}

func (n *Node) fill(facts C.NodeFacts) {
	n.facts = facts
	n.Span = source.Span{Start: n.tree.base + int(facts.start), End: n.tree.base + int(facts.end)}
	if n.tree.shifts != nil {
		n.shift()
	}
}

// Kind is the grammar's name for the node, or the text of a token such as "+".
func (n *Node) Kind() string {
	switch {
	case n == nil:
		return ""
	case int(n.facts.symbol) >= len(n.tree.grammar.kinds):
		return "ERROR"
	}
	return n.tree.grammar.kinds[n.facts.symbol]
}

// FieldName is the name under which the node's parent holds it.
func (n *Node) FieldName() string { return n.tree.grammar.fields[n.facts.field] }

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
func (n *Node) IsNamed() bool {
	return bool(n.facts.named) && (!bool(n.facts.extra) || !n.isComment())
}

func (n *Node) isComment() bool { return strings.HasSuffix(n.Kind(), "comment") }

// HasError reports whether there is a syntax error within the node.
func (n *Node) HasError() bool { return n != nil && bool(n.facts.has_error) }

func (n *Node) load() []Node {
	if n == nil {
		return nil
	}
	count := int(n.facts.children)
	if n.children != nil || count == 0 {
		return n.children
	}
	if n.depth > MaxChain {
		n.tree.fail(ErrTooDeep)
		return nil
	}
	if n.leftOut != nil {
		n.children = n.parseBody()
		return n.children
	}
	var few [8]C.NodeFacts
	facts := few[:]
	if count > len(few) {
		facts = make([]C.NodeFacts, count)
	}
	C.child_facts(n.facts.node, &facts[0], C.uint32_t(count))
	n.children = n.tree.whole.nodes.take(count)
	for i := range n.children {
		child := &n.children[i]
		child.tree, child.depth = n.tree, n.depth+1
		child.fill(facts[i])
		if child.Start != n.Start {
			child.depth = n.depth + MaxChain/MaxNesting
		}
	}
	return n.children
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
