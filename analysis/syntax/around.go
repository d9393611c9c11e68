package syntax

// Around lists the nodes that start before offset and end after it, outermost first. The root counts
// from where its text starts, blanks included.
func (t *Tree) Around(offset int) []*Node {
	if offset < t.base || offset >= t.root.End {
		return nil
	}
	nodes := []*Node{t.root}
	for {
		child := nodes[len(nodes)-1].childAt(offset)
		if child == nil || child.Start == offset {
			return nodes
		}
		nodes = append(nodes, child)
	}
}
