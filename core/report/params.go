package report

import (
	"slices"
	"strings"

	"urlls/core/query"
	"urlls/core/weburl"
)

const (
	maxParams    = 24 // rows of one query; the one under the cursor is always shown
	maxNesting   = 3
	maxNameWidth = 24
)

// paramRows list the pairs of l's query, decoded.
func paramRows(l weburl.Layout, cursor int) []Row {
	return labelled("parameters", pairRows(l.Text(weburl.Query), cursor-l.Span(weburl.Query).Start, 0))
}

func pairRows(raw string, cursor, depth int) []Row {
	isCurrent := func(p query.Pair) bool { return p.Start <= cursor && cursor <= p.End() }
	all := query.Parse(raw)
	pairs := all[:min(len(all), maxParams>>depth)]
	if i := slices.IndexFunc(all, isCurrent); i >= len(pairs) {
		pairs = append(pairs, all[i])
	}
	shownName := func(p query.Pair) string { return Shorten(decodeParam(p.RawName()), 2*maxNameWidth) }
	column := 0
	for _, pair := range pairs {
		column = max(column, min(width(shownName(pair)), maxNameWidth))
	}
	var rows []Row
	for _, pair := range pairs {
		row := Row{Value: shownName(pair), Current: isCurrent(pair)}
		value := decodeParam(pair.RawValue())
		if strings.Contains(pair.Raw, "=") {
			row.Value = padded(row.Value, column) + " = " + value
		}
		if pair.Repeated {
			row.Note = "repeated"
		}
		rows = append(append(rows, row), nestedRows(value, depth+1)...)
	}
	if left := len(all) - len(pairs); left > 0 {
		rows = append(rows, Row{Value: "… and " + Counted(left, "more parameter")})
	}
	return rows
}

// nestedRows unfold a value that is itself a URL.
func nestedRows(value string, depth int) []Row {
	l := weburl.Split(value)
	isURL := l.Has(weburl.Host) || strings.HasPrefix(value, "/") && l.Has(weburl.Query)
	if !isURL || depth > maxNesting {
		return nil
	}
	var rows []Row
	for _, row := range partRows(l, NoCursor) {
		lines := []Row{{Value: row.Value, Reading: row.Reading}}
		if row.Part == weburl.Query {
			lines = pairRows(row.Value, NoCursor, depth)
		}
		for _, line := range lines {
			line.Value = "  │ " + padded(row.Label, len("fragment ")) + line.Value
			rows, row.Label = append(rows, line), ""
		}
	}
	return rows
}
