package syntax

// #include "runtime.h"
import "C"

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sort"
	"strings"

	"urlls/analysis/source"
)

// Gap is a stretch of a file that the parser is spared: text that matters to nothing, or a function's body.
type Gap struct {
	source.Span
	StandIn string // what is parsed in the place of a body; empty for other text
}

// Frame is the code around a body that makes it parse, on its own, to a node of a kind.
type Frame struct{ Kind, Before, After string }

// ErrMisread says that a tree with gaps may differ from that of the whole text, which must be parsed instead.
var ErrMisread = errors.New("the file does not parse with parts left out")

type gaps struct {
	ctx    context.Context
	all    []Gap // by start; one may hold others
	frames []Frame
	parser *C.TSParser
}

// shift is a gap as it lies in the parsed text.
type shift struct {
	source.Span
	gap *Gap
}

// ParseAround reads text without its gaps, which are sorted by their starts. Nodes have the spans and
// the children that they have in the tree of the whole text, that other text aside: a body is parsed when its children are
// first asked for. Its error, and later that of the tree, may be ErrMisread.
func (g *Grammar) ParseAround(ctx context.Context, text string, leftOut []Gap, frames []Frame) (*Tree, error) {
	tree := &Tree{grammar: g, text: text, gaps: &gaps{ctx: ctx, all: leftOut, frames: frames}}
	tree.whole, tree.arena = tree, C.new_arena()
	tree.gaps.parser = g.newParser(tree.arena)
	if err := tree.parseFramed(Frame{}, source.Span{End: len(text)}); err != nil {
		tree.Close()
		return nil, err
	}
	return tree, nil
}

// parseFramed parses the text in span, less the gaps that lie within it.
func (t *Tree) parseFramed(frame Frame, span source.Span) error {
	var input strings.Builder
	input.WriteString(frame.Before)
	t.base = span.Start - input.Len()
	done, first := span.Start, t.whole.gaps.after(span.Start)
	if t == t.whole {
		first = t.gaps.after(-1)
	}
	for gap := first; gap != nil && gap.End <= span.End; gap = t.whole.gaps.after(done) {
		input.WriteString(t.text[done:gap.Start])
		start := input.Len()
		input.WriteString(cmp.Or(gap.StandIn, " "))
		t.shifts = append(t.shifts, shift{source.Span{Start: start, End: input.Len()}, gap})
		done = gap.End
	}
	input.WriteString(t.text[done:span.End])
	input.WriteString(frame.After)
	if err := t.parse(t.whole.gaps.ctx, t.whole.gaps.parser, input.String(), nil); err != nil {
		return err
	}
	if t.root.HasError() && (t.shifts != nil || t != t.whole) {
		return ErrMisread
	}
	return nil
}

// after is the first gap that starts after an offset, or nil.
func (g *gaps) after(offset int) *Gap {
	if i := sort.Search(len(g.all), func(i int) bool { return g.all[i].Start > offset }); i < len(g.all) {
		return &g.all[i]
	}
	return nil
}

// shift moves the node past the gaps before it, and notes the body that it stands in for.
func (n *Node) shift() {
	shifts, start, end := n.tree.shifts, int(n.facts.start), int(n.facts.end)
	passed := func(offset int) int {
		return sort.Search(len(shifts), func(i int) bool { return shifts[i].End > offset })
	}
	next := passed(start)
	if next > 0 {
		n.Start = shifts[next-1].gap.End + start - shifts[next-1].End
	}
	last := next
	if next < len(shifts) && shifts[next].End <= end {
		last = passed(end)
		if shifts[next].Start == start && shifts[next].gap.StandIn != "" {
			n.leftOut = shifts[next].gap
		}
	}
	if last > 0 {
		n.End = shifts[last-1].gap.End + end - shifts[last-1].End
	}
}

// parseBody gives the children of a node that stands in for a body.
func (n *Node) parseBody() []Node {
	whole, span := n.tree.whole, n.leftOut.Span
	i := slices.IndexFunc(whole.gaps.frames, func(frame Frame) bool { return frame.Kind == n.Kind() })
	if i < 0 || whole.err != nil {
		whole.fail(ErrMisread)
		return nil
	}
	frame := whole.gaps.frames[i]
	frame.Before += whole.text[len(strings.TrimRight(whole.text[:span.Start], " \t")):span.Start] // indentation
	tree := &Tree{grammar: whole.grammar, text: whole.text, whole: whole}
	if err := tree.parseFramed(frame, span); err != nil {
		whole.fail(err)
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
	body.depth = n.depth
	return body.load()
}
