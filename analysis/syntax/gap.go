package syntax

import (
	"cmp"
	"errors"
	"slices"
	"sort"
	"strings"
	"sync"

	"urlls/analysis/source"
	"urlls/analysis/syntax/lr"
)

// Gap is a stretch of a file that the parser is spared: text that matters to nothing, or a function's body.
type Gap struct {
	source.Span
	StandIn string // what is parsed in the place of a body; empty for other text
}

// Frame is the code around a body that makes it parse, on its own, to a node of a kind.
type Frame struct{ Kind, Before, After string }

// ErrMisread says that a tree with gaps may differ from that of the whole text, or that the text has an error.
var ErrMisread = errors.New("the file does not parse with parts left out")

type gaps struct {
	all    []Gap // by start; one may hold others
	frames []Frame
	parser *lr.Parser
	*scratch
}

// scratch is room that is reused from file to file.
type scratch struct {
	input  []byte    // for the parser
	parsed []lr.Node // one node's children
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (g *gaps) close() {
	g.parser.Close()
	scratches.Put(g.scratch)
}

// shift is a gap as it lies in the parsed text.
type shift struct {
	source.Span
	gap *Gap
}

// ParseAround reads text without its gaps, which are sorted by their starts. Nodes have the spans and
// the children that they have in the tree of the whole text, that other text aside: a body is parsed when its children are
// first asked for. Its error, and later that of the tree, may be ErrMisread.
func (g *Grammar) ParseAround(text string, leftOut []Gap, frames []Frame) (*Tree, error) {
	g.load.Do(g.prepare)
	tree := &Tree{grammar: g, text: text, gaps: &gaps{all: leftOut, frames: frames, parser: g.table.NewParser(), scratch: scratches.Get().(*scratch)}}
	if tree.whole = tree; !tree.parseFramed(Frame{}, source.Span{End: len(text)}) {
		tree.Close()
		return nil, ErrMisread
	}
	return tree, nil
}

// parseFramed parses the text in span, less the gaps that lie within it, and reports whether it could.
func (t *Tree) parseFramed(frame Frame, span source.Span) bool {
	scratch := t.whole.gaps.scratch
	input := append(scratch.input[:0], frame.Before...)
	t.base = span.Start - len(input)
	done, first := span.Start, t.whole.gaps.after(span.Start)
	if t == t.whole {
		first, t.shifts = t.gaps.after(-1), make([]shift, 0, len(t.gaps.all))
	}
	for gap := first; gap != nil && gap.End <= span.End; gap = t.whole.gaps.after(done) {
		input = append(input, t.text[done:gap.Start]...)
		start := len(input)
		input = append(input, cmp.Or(gap.StandIn, " ")...)
		t.shifts = append(t.shifts, shift{source.Span{Start: start, End: len(input)}, gap})
		done = gap.End
	}
	scratch.input = append(append(input, t.text[done:span.End]...), frame.After...)
	root, ok := t.whole.gaps.parser.Parse(scratch.input)
	t.root = &Node{}
	t.root.fill(t, &root)
	return ok
}

func (t *Tree) leanChildren(branch uint32) []Node {
	gaps := t.whole.gaps
	gaps.parsed = gaps.parser.ChildrenBackward(gaps.parsed[:0], branch)
	children := t.whole.nodes.take(len(gaps.parsed))
	for i := range children {
		children[i].fill(t, &gaps.parsed[len(children)-1-i])
	}
	return children
}

// after is the first gap that starts after an offset, or nil.
func (g *gaps) after(offset int) *Gap {
	if i := sort.Search(len(g.all), func(i int) bool { return g.all[i].Start > offset }); i < len(g.all) {
		return &g.all[i]
	}
	return nil
}

// passed counts the shifts that end at or before an offset in the parsed text. Nodes are asked about
// nearly in order, so the last answer is tried first.
func (t *Tree) passed(offset int) int {
	if i := t.lastPassed; i > 0 && t.shifts[i-1].End > offset || i < len(t.shifts) && t.shifts[i].End <= offset {
		t.lastPassed = sort.Search(len(t.shifts), func(i int) bool { return t.shifts[i].End > offset })
	}
	return t.lastPassed
}

// shift moves the node past the gaps before it, and notes the body that it stands in for.
func (n *Node) shift(start, end int) {
	shifts, next := n.tree.shifts, n.tree.passed(start)
	if next > 0 {
		n.Start = shifts[next-1].gap.End + start - shifts[next-1].End
	}
	n.End = n.Start + end - start
	if next == len(shifts) || shifts[next].End > end {
		return
	}
	last := shifts[n.tree.passed(end)-1]
	n.End = last.gap.End + end - last.End
	if shifts[next].Start == start && shifts[next].gap.StandIn != "" && n.branch != 0 {
		n.standsIn, n.branch = true, uint32(next+1)
	}
}

// parseBody gives the children of a node that stands in for a body.
func (n *Node) parseBody() []Node {
	whole, span := n.tree.whole, n.tree.shifts[n.branch-1].gap.Span
	i := slices.IndexFunc(whole.gaps.frames, func(frame Frame) bool { return frame.Kind == n.Kind() })
	if i < 0 || whole.err != nil {
		whole.fail(ErrMisread)
		return nil
	}
	frame := whole.gaps.frames[i]
	frame.Before += whole.text[len(strings.TrimRight(whole.text[:span.Start], " \t")):span.Start] // indentation
	tree := &Tree{grammar: whole.grammar, text: whole.text, whole: whole}
	if !tree.parseFramed(frame, span) {
		whole.fail(ErrMisread)
		return nil
	}
	body := tree.root
	for body != nil && body.Start != span.Start {
		body = body.childAt(span.Start)
	}
	if body.Kind() != frame.Kind || body.End != span.End {
		whole.fail(ErrMisread)
		return nil
	}
	return body.load()
}
