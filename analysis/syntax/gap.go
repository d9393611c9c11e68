package syntax

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sort"
	"strings"

	"urlls/analysis/source"
)

// Gap is a stretch of a file that the parser is spared: text that matters to nothing, or a function's body or parameters.
type Gap struct {
	source.Span
	StandIn string // what is parsed in the place of a body; empty for other text
}

func (g *Gap) standIn() string { return cmp.Or(g.StandIn, " ") }

// Frame is the code around a body that makes it parse, on its own, to a node of a kind.
type Frame struct{ Kind, Before, After string }

// ErrMisread says that a tree with gaps may differ from that of the whole text, which must be parsed instead.
var ErrMisread = errors.New("the file does not parse with parts left out")

type gaps struct {
	ctx    context.Context
	all    []Gap // by start; one may hold others
	frames []Frame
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
	tree.whole, tree.shifts = tree, make([]shift, 0, len(leftOut))
	if err := tree.parseFramed(Frame{}, source.Span{End: len(text)}); err != nil {
		tree.Close()
		return nil, err
	}
	return tree, nil
}

// parseFramed parses the text in span, less the gaps that lie within it.
func (t *Tree) parseFramed(frame Frame, span source.Span) error {
	t.base = span.Start - len(frame.Before)
	done, length, first := span.Start, len(frame.Before), t.whole.gaps.after(span.Start)
	if t == t.whole {
		first = t.gaps.after(-1)
	}
	for gap := first; gap != nil && gap.End <= span.End; gap = t.whole.gaps.after(done) {
		start := length + gap.Start - done
		done, length = gap.End, start+len(gap.standIn())
		t.shifts = append(t.shifts, shift{source.Span{Start: start, End: length}, gap})
	}
	var input strings.Builder
	input.Grow(length + span.End - done + len(frame.After))
	input.WriteString(frame.Before)
	done = span.Start
	for _, shift := range t.shifts {
		input.WriteString(t.text[done:shift.gap.Start])
		input.WriteString(shift.gap.standIn())
		done = shift.gap.End
	}
	input.WriteString(t.text[done:span.End])
	input.WriteString(frame.After)
	if err := t.parseOnce(t.whole.gaps.ctx, input.String()); err != nil {
		return err
	}
	if t.mayBeMisread(t.root, span) {
		return ErrMisread
	}
	return nil
}

// nearGap is how many bytes from a gap an error may be due to it.
const nearGap = 40

// mayBeMisread reports whether an error within a node could be due to a gap, or to the frame around
// span. Any other is the text's own, as while code is typed, and the parser recovers from it as ever.
func (t *Tree) mayBeMisread(n *Node, span source.Span) bool {
	if !n.HasError() || len(t.shifts) == 0 && t == t.whole {
		return false
	}
	if children := n.load(); n.Kind() != "ERROR" && slices.ContainsFunc(children, func(child Node) bool { return child.hasError }) {
		return slices.ContainsFunc(children, func(child Node) bool { return t.mayBeMisread(&child, span) })
	}
	next := sort.Search(len(t.shifts), func(i int) bool { return t.shifts[i].gap.End > n.Start-nearGap })
	return next < len(t.shifts) && t.shifts[next].gap.Start < n.End+nearGap || t != t.whole && (n.Start <= span.Start || n.End >= span.End)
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

// shift moves the node past the gaps before it, and notes whether it stands in for a body.
func (n *Node) shift(start, end int) {
	shifts, next := n.tree.shifts, n.tree.passed(start)
	if next > 0 {
		n.Start = shifts[next-1].gap.End + start - shifts[next-1].End
	}
	if n.End = n.Start + end - start; next < len(shifts) && shifts[next].End <= end {
		last := shifts[n.tree.passed(end)-1]
		n.End = last.gap.End + end - last.End
		n.standsIn = shifts[next].Start == start && shifts[next].gap.StandIn != ""
	}
}

// parseBody gives the children of a node that stands in for a body.
func (n *Node) parseBody() []Node {
	whole, span := n.tree.whole, n.tree.whole.gaps.after(n.Start-1).Span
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
