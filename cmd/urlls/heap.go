package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// The heap may grow to roomyHeap between collections, within these bounds in percent of what is live.
// By default it doubles, which is too often for many small files and too much for a large one.
const (
	roomyHeap               = 40 << 20
	leastGrowth, mostGrowth = 15, 1000
)

// hugeHeap is more than real source keeps alive. Past it the heap doubles again, so that time stays linear.
const hugeHeap = 96 << 20

// extraRoom is added in a long check, which unlike a server gives its memory back by ending.
var extraRoom atomic.Uint64

// briefRun is how long a check may last and still lose more by prepareForLongRun than it gains.
const briefRun = 6 * time.Millisecond

// prepareForLongRun gives the scheduler a spare processor. With none idle, it takes a worker's away in
// each call to the parser and wakes a thread for it, which costs a tenth of a run.
func prepareForLongRun() {
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	extraRoom.Store(roomyHeap)
	useHugePages()
}

// paceCollector sets the growth for a number of live bytes, and again after each collection.
func paceCollector(live uint64) {
	growth := min(max(100*(roomyHeap+extraRoom.Load())/(live+1), 100+leastGrowth)-100, mostGrowth)
	if live > hugeHeap {
		growth = 100
	}
	debug.SetGCPercent(int(growth))
	runtime.AddCleanup(new(*byte), func(sample []metrics.Sample) {
		metrics.Read(sample)
		paceCollector(sample[0].Value.Uint64())
	}, []metrics.Sample{{Name: "/gc/heap/live:bytes"}})
}
