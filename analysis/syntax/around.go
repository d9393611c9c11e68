package syntax

import "sort"

// Around lists the nodes that start before offset and end after it, outermost first. The root counts
// from where its text starts, blanks included.
func (t *Tree) Around(offset int) []*Node {
	if offset < t.base || offset >= t.root.End {
		return nil
	}
	nodes := []*Node{t.root}
	for {
		children := nodes[len(nodes)-1].load()
		i := sort.Search(len(children), func(i int) bool { return children[i].End > offset })
		if i == len(children) || children[i].Start >= offset {
			return nodes
		}
		nodes = append(nodes, &children[i])
	}
}
