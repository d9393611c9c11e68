package model

import "slices"

const httpVerbs Vocabulary = "get post put patch delete head"

// segmentList reads get(…, "projects", id, "tags", name) as a path. Two plain words with a value
// between or after them tell it from get(key, fallback).
func (f *File) segmentList(call *Expr) Value {
	first := slices.IndexFunc(call.Args, isSegmentWord)
	if first < 0 || len(call.Args)-first < 4 {
		return nil
	}
	segments := call.Args[first:]
	words := 0
	for _, segment := range segments {
		switch {
		case isSegmentWord(segment):
			words++
		case segment.Key != nil, segment.Kind != Name && segment.Kind != Member && segment.Kind != Call:
			return nil
		}
	}
	if words < 2 || words == len(segments) || !TakesSegments(NameOf(call.X)) {
		return nil
	}
	return joinValues(f.valuesOf(segments), Value{{Text: Computed("/"), Site: call}})
}

func isSegmentWord(e *Expr) bool {
	return e.Kind == Literal && e.Key == nil && IsSegmentWord(e.Text.Value)
}
