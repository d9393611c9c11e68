package report

import (
	"slices"
	"strings"

	"urlls/core/weburl"
)

// callout is the underline and label of one part.
type callout struct {
	part          weburl.Part
	column, width int
	depth         int // the label's line; one that would run into its neighbour goes lower
}

// diagram draws a URL on one line, with each part underlined and labelled:
//
//	http://h:80/a?q
//	┬───   ┬ ┬─┬─ ┬
//	scheme │ │ │  query
//	       │ │ path
func diagram(l weburl.Layout, style Style) string {
	var url string
	var callouts []callout
	column, runs := 0, l.Runs()
	for i, text := range fit(l.Raw, runs, style.Columns) {
		part := runs[i].Part
		url += style.Paint(colorOf(part), text)
		if part != weburl.None && width(text) > 0 {
			callouts = append(callouts, callout{part: part, column: column, width: width(text)})
		}
		column += width(text)
	}
	out := url + "\n" + calloutLine(callouts, style, func(c callout) string { return "┬" + strings.Repeat("─", c.width-1) })
	for depth := range stagger(callouts) {
		out += calloutLine(callouts, style, func(c callout) string {
			switch {
			case c.depth == depth:
				return c.part.String()
			case c.depth > depth:
				return "│"
			}
			return ""
		})
	}
	return out
}

// fit shortens the longest runs until all of them fit on one line, as a wrapped line has no underline.
func fit(raw string, runs []weburl.Run, columns int) []string {
	const narrowest = 4
	texts, widths, total := make([]string, len(runs)), make([]int, len(runs)), 0
	for i, run := range runs {
		texts[i] = raw[run.Start:run.End]
		widths[i] = width(Shorten(texts[i], columns+1))
		total += widths[i]
	}
	for ; total > columns && slices.Max(widths) > narrowest; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for i := range texts {
		texts[i] = Shorten(texts[i], max(1, widths[i]))
	}
	return texts
}

// stagger sets each label's depth, and returns how many lines they need.
func stagger(callouts []callout) (lines int) {
	for i := range slices.Backward(callouts) {
		c := &callouts[i]
		for _, right := range callouts[i+1:] {
			if right.column <= c.column+len(c.part.String()) {
				c.depth = max(c.depth, right.depth+1)
			}
		}
		lines = max(lines, c.depth+1)
	}
	return lines
}

func calloutLine(callouts []callout, style Style, draw func(callout) string) string {
	line, column := "", 0
	for _, c := range callouts {
		if text := draw(c); text != "" {
			line += padded("", c.column-column) + style.Paint(colorOf(c.part), text)
			column = c.column + width(text)
		}
	}
	return line + "\n"
}
