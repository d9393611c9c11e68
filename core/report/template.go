package report

import (
	"slices"
	"strings"

	"urlls/core/host"
	"urlls/core/percent"
	"urlls/core/weburl"
)

// maxHoles is how many holes are listed. The one under the cursor always is.
const maxHoles = 16

// Hole is a value in a URL that is known only when the program runs.
type Hole struct {
	weburl.Span // of its name in the URL's text; the name holds no delimiter
	Position    percent.Position
	History     string           // what was done to it, such as "not encoded"
	Encoder     *percent.Encoder // the last that it went through, if that is known
}

// Template describes a URL with holes, which are given in order.
func Template(text string, holes []Hole, cursor int) *Report {
	l, base := splitAfterBase(text, holes)
	r := &Report{Title: "URL with holes", Diagram: &l}
	parts := partRows(l, cursor)
	if base != "" {
		parts = slices.Insert(parts, 0, Row{Label: "base", Value: base, Current: 0 <= cursor && cursor < len(base)})
	}
	r.add(Parts, parts...)
	r.add(Facts, holeRows(text, holes, cursor)...)
	if !slices.ContainsFunc(holes, func(h Hole) bool { return h.Start <= cursor && cursor < h.End }) {
		r.add(Facts, characterRows(l, cursor)...)
	}
	isFixed := func(p weburl.Part) bool {
		span := l.Span(p)
		return !slices.ContainsFunc(holes, func(h Hole) bool { return span.Start <= h.Start && h.Start < span.End })
	}
	if isFixed(weburl.Host) {
		r.Host, _ = host.Parse(l.Text(weburl.Host)) // there is nothing to say of a missing or bad one
		if u, err := weburl.Parse(text, nil); err == nil && weburl.IsWeb(u.Scheme) {
			r.add(Facts, Row{Label: "origin", Value: u.Origin()})
		}
	}
	r.add(Site, hostRows(r.Host, weburl.IsWeb(l.Text(weburl.Scheme)))...)
	r.add(Params, paramRows(l, cursor)...)
	r.add(Facts, oddEscapeRows(text)...)
	return r
}

// splitAfterBase finds the parts that follow the holes with which text starts.
func splitAfterBase(text string, holes []Hole) (l weburl.Layout, base string) {
	end := 0
	for _, hole := range holes {
		if hole.Start == end && hole.Position == percent.Base {
			end = hole.End
		}
	}
	if end > 0 && strings.HasPrefix(text[end:], "://") {
		end += len(":")
	}
	l = weburl.Split(strings.Repeat(" ", end) + text[end:]) // padding belongs to no part
	l.Raw = text
	return l, text[:end]
}

func holeRows(text string, holes []Hole, cursor int) []Row {
	var rows []Row
	for i, hole := range holes {
		row := Row{Value: text[hole.Start:hole.End], Note: hole.Position.String(), Current: hole.Start <= cursor && cursor < hole.End}
		if hole.History != "" {
			row.Note += ", " + hole.History
		}
		if verdict := judge(hole.Encoder, hole.Position); hole.Encoder != nil && !verdict.OK() {
			row.Note += ": " + damage(verdict)
		}
		if i < maxHoles || row.Current {
			rows = append(rows, row)
		}
	}
	if left := len(holes) - len(rows); left > 0 {
		rows = append(rows, Row{Value: "… and " + Counted(left, "more hole")})
	}
	return labelled("holes", rows)
}

// judge is percent.Judge for a place in code, where a hole in a path may be meant as several segments.
func judge(e *percent.Encoder, p percent.Position) percent.Verdict {
	if verdict := percent.Judge(e, percent.Path); p == percent.Segment && verdict.OK() {
		return verdict
	}
	return percent.Judge(e, p)
}
