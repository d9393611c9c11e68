package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages asks for them in a stretch of the heap, and frees that for what is allocated next.
// Faulting the heap in page by page takes a seventh of a short run.
func useHugePages() {
	_ = unix.Madvise(make([]byte, roomyHeap), unix.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}
