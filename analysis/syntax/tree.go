// Package syntax gives the trees of tree-sitter's grammars. A text that is read once and has no error
// goes through package lr, and any other through tree-sitter itself.
package syntax

import (
	"cmp"
	"sync"
	"unsafe"

	sitter "github.com/tree-sitter/go-tree-sitter"

	"urlls/analysis/syntax/lr"
)

// Grammar is a tree-sitter language. It is safe for concurrent use.
type Grammar struct {
	language      func() unsafe.Pointer
	load          sync.Once
	table         *lr.Table
	kinds, fields []string
}

// NewGrammar takes the Language function of a grammar's Go binding.
func NewGrammar(language func() unsafe.Pointer) *Grammar { return &Grammar{language: language} }

func (g *Grammar) prepare() {
	g.table = lr.NewTable(g.language())
	language := sitter.NewLanguage(g.language())
	for id := range language.NodeKindCount() {
		g.kinds = append(g.kinds, language.NodeKindForId(uint16(id)))
	}
	for id := range language.FieldCount() + 1 {
		g.fields = append(g.fields, language.FieldNameForId(uint16(id)))
	}
}

// Tree is a parsed stretch of a file. It holds C memory until it is closed.
type Tree struct {
	grammar *Grammar
	text    string
	root    *Node
	nodes   nodeStore
	err     error

	base       int      // what to add to an offset in the parsed text, up to the first of shifts
	shifts     []shift  // in order
	lastPassed int      // what passed last answered
	whole      *Tree    // itself, unless it is the tree of one body
	raw        *rawTree // if tree-sitter made it
	gaps       *gaps    // if package lr did, and it is whole
}

// Root is the node that holds all others.
func (t *Tree) Root() *Node { return t.root }

// Err is why some node that was asked for its children gave none, if one did.
func (t *Tree) Err() error { return t.err }

func (t *Tree) fail(err error) { t.whole.err = cmp.Or(t.whole.err, err) }

// Close frees the tree and its nodes. A nil tree may be closed.
func (t *Tree) Close() {
	if t == nil {
		return
	}
	t.nodes.release()
	if t.raw != nil {
		t.raw.close()
	}
	if t.gaps != nil {
		t.gaps.close()
	}
	t.raw, t.gaps = nil, nil
}
