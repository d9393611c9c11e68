package syntax

import "sync"

// Nodes are most of what a check allocates, and all of a tree's end together, so their memory is reused.
type slab [256]Node

const maxSlabs = 128

var slabs = sync.Pool{New: func() any { return new(slab) }}

type nodeStore struct {
	slabs []*slab
	spare []Node
	taken int
}

func (s *nodeStore) take(count int) (nodes []Node) {
	// A page may have thousands of tiny trees, one for each expression in it.
	// The slabs of a huge one would stay in the pool long after it.
	if s.taken += count; s.taken < len(slab{}) || len(s.slabs) == maxSlabs || count > len(slab{})/4 {
		return make([]Node, count)
	}
	if len(s.spare) < count {
		next := slabs.Get().(*slab)
		s.slabs, s.spare = append(s.slabs, next), next[:]
	}
	nodes, s.spare = s.spare[:count:count], s.spare[count:]
	return nodes
}

func (s *nodeStore) release() {
	for _, used := range s.slabs {
		*used = slab{}
		slabs.Put(used)
	}
	*s = nodeStore{}
}
