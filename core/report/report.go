// Package report describes a URL, an encoder or a decoder. A Report is rows of plain text, and the
// hover and the terminal are two ways to draw it, so they cannot disagree.
//
// Rows hold users' text as it is. It is made safe in one place, when it is drawn.
package report

import (
	"urlls/core/host"
	"urlls/core/weburl"
)

// Report is all there is to say on one subject.
type Report struct {
	Title    string         // fixed words, never a user's text
	Diagram  *weburl.Layout // the URL to draw with its parts underlined, if there is one
	Host     host.Host      // the host that the Site section is about
	Sections []Section
}

// Section is rows on one topic.
type Section struct {
	Topic Topic
	Rows  []Row
}

// Topic is what a section is about.
type Topic uint8

// The topics.
const (
	Facts Topic = iota
	Parts
	Site
	Params
)

// Row is drawn as: label, value → reading (note).
type Row struct {
	Label   string // empty where the row goes on from the one above
	Value   string // shortened if it is very long
	Reading string // what Value decodes or resolves to
	Note    string // prose, which is wrapped

	Part    weburl.Part   // gives the row its colour
	Current bool          // the cursor is here
	Marks   []weburl.Span // bytes of Value to point at
}

func (r *Report) add(topic Topic, rows ...Row) {
	if len(rows) > 0 {
		r.Sections = append(r.Sections, Section{topic, rows})
	}
}

// labelled gives the first of the rows a label.
func labelled(label string, rows []Row) []Row {
	if len(rows) > 0 {
		rows[0].Label = label
	}
	return rows
}

// notes makes a row of each sentence.
func notes(label string, sentences ...string) []Row {
	var rows []Row
	for _, sentence := range sentences {
		rows = append(rows, Row{Note: sentence})
	}
	return labelled(label, rows)
}

// ifDifferent is reading, unless that would only repeat value.
func ifDifferent(reading, value string) string {
	if reading == value {
		return ""
	}
	return reading
}
