package skip

import (
	"slices"
	"strings"

	"urlls/analysis/outline"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// The lengths below which a stretch is quicker parsed than left out.
const (
	minGap        = 4
	minParameters = 16
	minText       = 40
	minTable      = 200
)

// Gaps lists what the parser can be spared, for [syntax.Grammar.ParseAround].
func (c *Cues) Gaps() []syntax.Gap {
	gaps := make([]syntax.Gap, 0, len(c.outline.Comments)+2*len(c.outline.Bodies))
	add := func(span source.Span, least int, standIn string) bool {
		idle := span.Len() >= least && !c.Within(span)
		if idle {
			gaps = append(gaps, syntax.Gap{Span: span, StandIn: standIn})
		}
		return idle
	}
	for _, span := range slices.Concat(c.outline.Comments, c.unreadTables()) {
		add(span, minGap, "")
	}
	for _, text := range c.outline.Texts {
		if text.Opaque {
			add(text.Span, minText, "")
		}
	}
	lexis, emptyBody := c.finder.lexis, "{}"
	if lexis.Indented {
		emptyBody = "0"
	}
	for _, body := range c.outline.Bodies {
		if add(body.Span, minGap, emptyBody) && lexis.LateParameters {
			add(body.Parameters, minParameters, "()")
		}
	}
	slices.SortFunc(gaps, func(a, b syntax.Gap) int { return a.Start - b.Start })
	return gaps
}

// unreadTables lists the entries, in large lists and maps of constants that the file never reads, that hold no cue.
func (c *Cues) unreadTables() (tables []source.Span) {
	judged := -1 // groups that start up to here
	for i, text := range c.outline.Texts {
		for group := text.Group; group != nil && group.Start > judged; group = group.Outer {
			if group.Len() >= minTable && c.isUnread(group) && c.holdsOnlyConstants(group, c.outline.Texts[i:]) {
				tables = append(tables, c.idleEntries(group, c.outline.Texts[i:])...)
			}
		}
		if text.Group != nil {
			judged = max(judged, text.Group.Start)
		}
	}
	return tables
}

// isUnread reports whether a table has a name that nothing reads, or is what the whole file stands for.
func (c *Cues) isUnread(table *outline.Group) bool {
	before := c.beforeList(table)
	return c.isNeverRead(before) || table.Outer == nil && endsWithAny(outline.TrimEnd(before), "\nreturn", "\nexport default")
}

// idleEntries lists the runs of a table's entries that hold no cue, given the texts from its first on.
// Only an entry that starts with a string is told from the one before.
func (c *Cues) idleEntries(table *outline.Group, texts []outline.Text) (runs []source.Span) {
	start := table.Start + 1
	endEntry := func(end int) {
		if entry := (source.Span{Start: start, End: end}); !c.Within(entry) {
			runs = append(runs, entry)
		}
		start = end
	}
	for _, text := range texts {
		if text.Start >= table.End {
			break
		}
		if text.Group == table && strings.HasSuffix(outline.TrimEnd(c.text[:text.Whole.Start]), ",") && !c.endsComment(text.Whole.Start) {
			endEntry(text.Whole.Start)
		}
	}
	endEntry(table.End - 1)
	return source.Merged(runs)
}

// endsComment reports whether the last text before an offset is in a comment.
func (c *Cues) endsComment(offset int) bool {
	end := len(outline.TrimEnd(c.text[:offset]))
	return overlap(c.outline.Comments, source.Span{Start: end - 1, End: end})
}

// holdsOnlyConstants reports whether nothing is joined or called in a group, given the texts from its first on.
func (c *Cues) holdsOnlyConstants(group *outline.Group, texts []outline.Text) bool {
	computes := func(code string) bool { return strings.ContainsAny(strings.ReplaceAll(code, "array(", ""), "+.%<($") }
	at := group.Start + 1
	for _, text := range texts {
		if text.Start >= group.End {
			break
		}
		if text.Partial || computes(c.text[at:text.Start]) || c.finder.lexis.Tags && strings.Contains(text.Of(c.text), "$") {
			return false
		}
		at = text.End
	}
	return !computes(c.text[at:group.End])
}
