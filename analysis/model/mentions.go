package model

import (
	"hash/maphash"
	"iter"
	"math/bits"
	"sort"
	"strings"

	"urlls/analysis/source"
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

// in yields the offsets of word in a span, in order.
func (w *wordIndex) in(span source.Span, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		bucket := w.bucket(word)
		offsets := w.offsets[w.starts[bucket]:w.starts[bucket+1]]
		for _, at := range offsets[sort.Search(len(offsets), func(i int) bool { return int(offsets[i]) >= span.Start }):] {
			if int(at) >= span.End || w.text[at:wordEnd(w.text, int(at))] == word && !yield(int(at)) {
				return
			}
		}
	}
}

// commonBytes are those of source code, commonest first.
const commonBytes = "etrsnaiolcdupmfgh_bvywkx"

// WordsIn yields the offsets at which a word is written, whole, in a span of a text. It looks for the
// word's rarest byte, which is several times as fast as looking for its first.
func WordsIn(text string, span source.Span, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		rare, rank := 0, uint(0)
		for i := range len(word) {
			if r := uint(strings.IndexByte(commonBytes, word[i])); r > rank {
				rare, rank = i, r
			}
		}
		for start := span.Start; word != "" && start+len(word) <= span.End; start++ {
			next := strings.IndexByte(text[start+rare:span.End], word[rare])
			if next < 0 {
				return
			}
			start += next
			if end := start + len(word); (start == 0 || !isWord(text[start-1])) && strings.HasPrefix(text[start:span.End], word) &&
				(end == len(text) || !isWord(text[end])) && !yield(start) {
				return
			}
		}
	}
}

// maxSearches is how many times the whole text is searched before an index is worth building.
const maxSearches = 32

// Occurrences yields the offsets at which a word is written, from start on.
func (f *File) Occurrences(word string, start int) iter.Seq[int] {
	return f.occurrencesIn(source.Span{Start: start, End: len(f.Text)}, word)
}

func (f *File) occurrencesIn(span source.Span, word string) iter.Seq[int] {
	if f.searched += span.Len(); f.searched <= maxSearches*len(f.Text) {
		return WordsIn(f.Text, span, word)
	}
	if f.words == nil {
		f.words = newWordIndex(f.Text)
	}
	return f.words.in(span, word)
}

// mentions lists the names that mean v and whose following text passes a test.
func (f *File) mentions(v *variable, follows func(rest string) bool) (names []*Expr) {
	word, seen := v.word(), 0
	for at := range f.occurrencesIn(v.scope, word) {
		if seen++; seen > maxMentions {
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
