package model

import (
	"hash/maphash"
	"iter"
	"math/bits"
	"sort"
	"strings"
)

// maxMentions bounds how many places are read to answer one question about a variable.
const maxMentions = 48

// wordIndex finds where a word is written, so that only the functions that mention a name are lowered.
type wordIndex struct {
	text    string
	seed    maphash.Seed
	starts  []int32 // for each bucket, where its offsets start
	offsets []int32 // by bucket, then in order
}

func newWordIndex(text string) *wordIndex {
	buckets := 1 << bits.Len(uint(len(text)/32))
	index := &wordIndex{text: text, seed: maphash.MakeSeed(), starts: make([]int32, buckets+1)}
	type word struct{ bucket, offset int32 }
	words := make([]word, 0, len(text)/6)
	for i := 0; i < len(text); i++ {
		if end := wordEnd(text, i); end > i {
			bucket := index.bucket(text[i:end])
			words = append(words, word{bucket, int32(i)})
			index.starts[bucket]++
			i = end
		}
	}
	for i := range buckets {
		index.starts[i+1] += index.starts[i]
	}
	index.offsets = make([]int32, len(words))
	for i := len(words) - 1; i >= 0; i-- {
		index.starts[words[i].bucket]--
		index.offsets[index.starts[words[i].bucket]] = words[i].offset
	}
	return index
}

func (w *wordIndex) bucket(word string) int32 {
	return int32(maphash.String(w.seed, word) & uint64(len(w.starts)-2))
}

// from yields the offsets of word, in order, from start on.
func (w *wordIndex) from(word string, start int) iter.Seq[int] {
	return func(yield func(int) bool) {
		bucket := w.bucket(word)
		offsets := w.offsets[w.starts[bucket]:w.starts[bucket+1]]
		for _, at := range offsets[sort.Search(len(offsets), func(i int) bool { return int(offsets[i]) >= start }):] {
			if w.text[at:wordEnd(w.text, int(at))] == word && !yield(int(at)) {
				return
			}
		}
	}
}

// maxSearches is how many times the text is searched before an index is worth building.
const maxSearches = 12

func (f *File) search(word string, from int) iter.Seq[int] {
	return func(yield func(int) bool) {
		at := from
		for next := strings.Index(f.Text[at:], word); next >= 0; next = strings.Index(f.Text[at:], word) {
			start := at + next
			at = max(wordEnd(f.Text, start), start+1)
			if at == start+len(word) && (start == 0 || !isWord(f.Text[start-1])) && !yield(start) {
				return
			}
		}
	}
}

// Occurrences yields the offsets at which a word is written, from start on.
func (f *File) Occurrences(word string, start int) iter.Seq[int] {
	if f.searches++; f.searches <= maxSearches && word != "" {
		return f.search(word, start)
	}
	if f.words == nil {
		f.words = newWordIndex(f.Text)
	}
	return f.words.from(word, start)
}

// mentions lists the names that mean v and whose following text passes a test.
func (f *File) mentions(v *variable, follows func(rest string) bool) (names []*Expr) {
	word, seen := v.word(), 0
	for at := range f.Occurrences(word, v.scope.Start) {
		if seen++; at >= v.scope.End || seen > maxMentions {
			break
		}
		if end := at + len(word); follows(f.Text[end:]) {
			if name := f.nameEndingAt(end); name != nil && f.variableOf(name) == v {
				names = append(names, name)
			}
		}
	}
	return names
}

func (f *File) nameEndingAt(end int) *Expr {
	fn := f.functionAt(end - 1)
	if fn.names == nil {
		fn.names = map[int]*Expr{}
		for _, e := range fn.exprs {
			// "x += y" mentions x as a target and as an operand; the target comes last.
			if e.Kind == Name {
				fn.names[e.End] = e
			}
		}
	}
	return fn.names[end]
}
