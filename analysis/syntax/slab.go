package syntax

// #include "runtime.h"
import "C"

import "sync"

// Nodes are most of what a check allocates, and all of a tree's end together, so their memory is reused.
type slab [256]Node

// The memory of a huge tree would stay in the pools long after it.
const maxSlabs, maxFacts = 128, 1 << 16

var (
	slabs     = sync.Pool{New: func() any { return new(slab) }}
	factLists = sync.Pool{New: func() any { return new([]C.NodeFacts) }}
)

type nodeStore struct {
	facts []C.NodeFacts
	slabs []*slab
	spare []Node
	taken int
}

func (s *nodeStore) take(count int) (nodes []Node) {
	// A page may have thousands of tiny trees, one for each expression in it.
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
	if facts := s.facts[:0]; len(slab{}) < cap(facts) && cap(facts) <= maxFacts {
		factLists.Put(&facts)
	}
	*s = nodeStore{}
}
