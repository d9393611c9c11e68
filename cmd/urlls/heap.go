package main

import "runtime/debug"

// paceCollector makes the collector run once for many small files, not for each, and lets the heap grow
// by only a quarter for a large one. The caller keeps the ballast alive: it counts as live memory, but is
// never touched, and so takes none.
func paceCollector() (ballast []byte) {
	debug.SetGCPercent(25)
	return make([]byte, 56<<20)
}
