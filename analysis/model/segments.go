package model

import (
	"slices"
	"strings"
)

// This file reads the arguments of a function from another file as the URL that it makes of them.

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

// wrappedFormat reads get("repos/%s/tags/%s", escape(repo), tag) as the text that the project's function
// formats. Such a function may encode its arguments, unless the caller does so for one.
func (f *File) wrappedFormat(call *Expr) Value {
	at := slices.IndexFunc(call.Args, func(e *Expr) bool { return e.Kind == Literal && strings.Contains(e.Text.Value, "%") })
	if at < 0 {
		return nil
	}
	template, args := call.Args[at].Text.Value, call.Args[at+1:]
	if strings.Count(template, "%s")+strings.Count(template, "%v")+strings.Count(template, "%d") != len(args) || strings.Contains(template, " ") ||
		!slices.ContainsFunc(args, func(arg *Expr) bool { return f.Meaning(arg).Role == Encodes }) {
		return nil
	}
	return f.format(&Meaning{API: API{Role: Printf}, Expr: call, Subject: call.Args[at], Rest: args})
}
