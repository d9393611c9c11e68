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

	byURLs *Finder // has URLs in the place of the cues with InURL; nil if there are none

	// The last words of the APIs that take a URL, that may return an argument's text, that join their
	// arguments, that split a text, and that name a folder.
	takeURL, handOn, join, split, folders map[string]bool
}

// NewFinder looks up what cues mean among the APIs of a dialect and a project.
func NewFinder(cues []*Cue, lexis *outline.Lexis, apis []model.API) *Finder {
	f := &Finder{lexis: lexis, names: names{listed: map[string][]name{}}}
	if others := slices.DeleteFunc(slices.Clone(cues), func(cue *Cue) bool { return cue.InURL }); len(others) < len(cues) {
		f.byURLs = NewFinder(append(others, &Cue{URLs: true}), lexis, apis)
	}
	if f.urls = slices.ContainsFunc(cues, func(cue *Cue) bool { return cue.URLs }); f.urls {
		cues = slices.Concat(cues, extension)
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
	joins := []model.Role{model.Printf, model.Formats, model.Concatenates, model.Appends, model.Pushes, model.Joins, model.JoinsPath}
	f.join = lastWords(apis, hasRole(joins...))
	f.handOn = lastWords(apis, hasRole(append(joins, model.Passes, model.Replaces, model.Maps, model.Slices, model.ParsesURL, model.Resolves)...))
	f.takeURL = lastWords(apis, hasRole(model.Requests, model.ParsesURL, model.Resolves))
	f.split = lastWords(apis, hasRole(model.Splits, model.Cuts, model.Matches))
	f.folders = lastWords(apis, func(api *model.API) bool { return api.Role == model.Gives && api.Facts&model.OnDisk != 0 })
	return f
}

func hasRole(roles ...model.Role) func(*model.API) bool {
	return func(api *model.API) bool { return slices.Contains(roles, api.Role) }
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
	c := f.findIn(text, f.lexis.Scan(text))
	if f.byURLs != nil && !c.None() {
		if other := f.byURLs.findIn(text, c.outline); len(other.spans) < len(c.spans) {
			return other
		}
	}
	return c
}

func (f *Finder) findIn(text string, scanned outline.Outline) *Cues {
	c := &Cues{finder: f, text: text, outline: scanned, words: map[string]bool{"": true}, read: map[string]bool{}, stems: map[model.Vocabulary]bool{"": true}}
	for _, each := range c.outline.Texts {
		if c.isCue(each) {
			c.spans = append(c.spans, each.Span)
		}
	}
	f.names.find(c)
	if f.urls && f.lexis.Attributes != "" {
		c.findJoinedLinks()
	}
	c.spans = source.Merged(append(c.spans, c.outline.Unsure...))
	return c
}

func (c *Cues) isCue(text outline.Text) bool {
	written := text.Of(c.text)
	if written == "" {
		return false
	}
	for i := range c.finder.texts {
		if cue := &c.finder.texts[i]; cue.Text(written) && (!cue.Separator || c.maySplit(text)) && c.mentions(cue.InFileWith) {
			return true
		}
	}
	return c.finder.urls && !text.Regexp && c.mayBeURL(text)
}

// maySplit reports whether a string could be the separator of a split, directly or by a name.
func (c *Cues) maySplit(text outline.Text) bool {
	before := outline.TrimEnd(c.text[:text.Whole.Start])
	return c.finder.split[c.callee(text.Group)] || c.finder.split[outline.LastWord(before)] || assignee(before) != ""
}

// overlap reports whether a span shares a byte with one of some that are in order.
func overlap(spans []source.Span, span source.Span) bool {
	i := sort.Search(len(spans), func(i int) bool { return spans[i].End > span.Start })
	return i < len(spans) && spans[i].Start < span.End
}
