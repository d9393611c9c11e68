//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// cost is the median time of a command's runs, and the most memory that one took.
type cost struct {
	wall, cpu time.Duration
	megabytes float64
}

// race runs commands in turn, so that a busy moment hits them alike, after one round that warms the caches.
func race(dir string, runs int, commands ...[]string) ([]cost, error) {
	samples := make([][]cost, len(commands))
	for range runs + 1 {
		for i, command := range commands {
			sample, err := runOnce(dir, command)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	costs := make([]cost, len(commands))
	for i, all := range samples {
		var walls, cpus []time.Duration
		for _, sample := range all[1:] {
			walls, cpus = append(walls, sample.wall), append(cpus, sample.cpu)
			costs[i].megabytes = max(costs[i].megabytes, sample.megabytes)
		}
		costs[i].wall, costs[i].cpu = median(walls), median(cpus)
	}
	return costs, nil
}

func runOnce(dir string, command []string) (cost, error) {
	var messages strings.Builder
	process := exec.Command(command[0], command[1:]...)
	process.Dir, process.Stderr = dir, &messages
	start := time.Now()
	err := process.Run()
	wall, state := time.Since(start), process.ProcessState
	if err != nil && state.ExitCode() != 1 { // 1 is a result in all three programs
		return cost{}, fmt.Errorf("%s: %w\n%s", process, err, &messages)
	}
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return cost{wall, state.UserTime() + state.SystemTime(), peak / 1e6}, nil
}

func median[T cmp.Ordered](samples []T) T {
	slices.Sort(samples)
	return samples[len(samples)/2]
}

func printHeader(cells ...string) {
	fmt.Println()
	printRow(cells...)
	fmt.Println("|---" + strings.Repeat("|--:", len(cells)-1) + "|")
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.2f ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

func speedup(ours, theirs time.Duration) string {
	return fmt.Sprintf("%.1f×", theirs.Seconds()/ours.Seconds())
}
