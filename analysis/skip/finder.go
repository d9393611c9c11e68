package skip

import (
	"slices"
	"sort"

	"urlls/analysis/model"
	"urlls/analysis/outline"
	"urlls/analysis/source"
)

// Finder finds cues in the files of one language. It is safe for concurrent use.
type Finder struct {
	lexis *outline.Lexis
	names names
	texts []Cue
	urls  bool
	flaws []func(string) bool

	// The last words of the functions that take a URL, and of those whose result may hold an argument.
	takeURL, handOn map[string]bool
}

// NewFinder looks up what cues mean among the APIs of a dialect and a project.
func NewFinder(cues []*Cue, lexis *outline.Lexis, apis []model.API) *Finder {
	f := &Finder{lexis: lexis, names: names{listed: map[string][]name{}}}
	if f.urls = slices.ContainsFunc(cues, func(cue *Cue) bool { return cue.URLs }); f.urls {
		cues = append(slices.Clip(cues), extension)
	}
	for i, cue := range cues {
		if slices.Contains(cues[:i], cue) {
			continue
		}
		f.names.add(*cue, apis)
		if cue.Text != nil {
			f.texts = append(f.texts, *cue)
		}
		if cue.Flawed != nil {
			f.flaws = append(f.flaws, cue.Flawed)
		}
	}
	f.takeURL = lastWords(apis, func(api *model.API) bool {
		return api.Role == model.Requests || api.Role == model.ParsesURL || api.Role == model.Resolves
	})
	f.handOn = lastWords(apis, func(api *model.API) bool { return api.Role.HandsOn() })
	return f
}

func lastWords(apis []model.API, test func(*model.API) bool) map[string]bool {
	words := map[string]bool{}
	for _, qualified := range namesOf(apis, test) {
		if _, word := split(qualified); word != "" {
			words[word] = true
		}
	}
	return words
}

func (f *Finder) isFlawed(written string) bool {
	return slices.ContainsFunc(f.flaws, func(flawed func(string) bool) bool { return flawed(written) })
}

// Find outlines a text and lists its cues.
func (f *Finder) Find(text string) *Cues {
	c := &Cues{finder: f, text: text, outline: f.lexis.Scan(text), words: map[string]bool{"": true}, stems: map[model.Vocabulary]bool{"": true}}
	for _, each := range c.outline.Texts {
		if c.isCue(each) {
			c.spans = append(c.spans, each.Span)
		}
	}
	f.names.find(c)
	c.spans = merged(append(c.spans, c.outline.Unsure...))
	return c
}

func (c *Cues) isCue(text outline.Text) bool {
	written := text.Of(c.text)
	if written == "" {
		return false
	}
	for i := range c.finder.texts {
		if cue := &c.finder.texts[i]; cue.Text(written) && c.mentions(cue.InFileWith) {
			return true
		}
	}
	return c.finder.urls && !text.Regexp && c.mayBeURL(text)
}

// merged sorts spans and joins those that overlap.
func merged(spans []source.Span) []source.Span {
	slices.SortFunc(spans, source.Span.Compare)
	joined := spans[:0]
	for _, span := range spans {
		if last := len(joined) - 1; last >= 0 && span.Start <= joined[last].End {
			joined[last].End = max(joined[last].End, span.End)
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}

// overlap reports whether a span shares a byte with one of some that are in order.
func overlap(spans []source.Span, span source.Span) bool {
	i := sort.Search(len(spans), func(i int) bool { return spans[i].End > span.Start })
	return i < len(spans) && spans[i].Start < span.End
}
