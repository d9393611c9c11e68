package main

// newBallast gives memory that is never touched, so it costs none, but which the collector counts as
// live. It then runs once for many small files, not for each, and paces itself as usual for a large one.
func newBallast() []byte { return make([]byte, 12<<20) }
