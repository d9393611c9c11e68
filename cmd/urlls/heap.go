package main

// ballast is never touched, so it takes no memory, but the collector counts it as live. It then runs
// once for many small files, not for each, and paces itself as usual for a large one.
var ballast []byte

func collectLessOften() { ballast = make([]byte, 12<<20) }
