//go:build soak && linux

package lsp_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// residentKiB counts the parsers' C memory too, which Go's own statistics do not.
func (s *session) residentKiB() (size int) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	s.must(err)
	_, field, _ := strings.Cut(string(status), "VmRSS:")
	_, err = fmt.Sscan(field, &size)
	s.must(err)
	return size
}

// TestSoak opens and closes 100,000 documents, and makes as many edits to one that stays open.
// Each version is checked before the next is sent.
func TestSoak(t *testing.T) {
	const samples, roundsPerSample = 20, 5000
	random := rand.New(rand.NewPCG(5, 6))
	s := start(t)
	kept := s.open("kept.js", strings.Repeat(faulty, 20))
	var sizes []int
	for round := range samples * roundsPerSample {
		kept.change(kept.edit(kept.randomEdit(random, 1000, codePieces)))
		kept.diagnostics()

		brief := s.openURI(fmt.Sprintf("file:///elsewhere/%d/a.ts", round), "", faulty)
		brief.wantRules("wrong-encoder")
		if round%10 == 0 {
			brief.hover(brief.find("encodeURI").Start)
			brief.actions(brief.find("encodeURI"))
		}
		brief.close()

		if (round+1)%roundsPerSample == 0 {
			sizes = append(sizes, s.residentKiB())
		}
	}
	t.Logf("resident KiB after each %d rounds: %v", roundsPerSample, sizes)

	// The collector makes single samples swing. This much growth is about 30 bytes a round.
	const allowanceKiB = 2048
	early, late := slices.Max(sizes[1:samples/4]), slices.Min(sizes[samples*3/4:])
	if late > early+allowanceKiB {
		t.Errorf("resident memory grew from %d KiB to %d KiB", early, late)
	}
}
