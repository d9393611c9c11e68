package report

import (
	"math"
	"slices"
	"strings"

	"urlls/core/weburl"
)

// Style is how a report is drawn.
type Style struct {
	Columns int // prose is wrapped and the diagram is fitted to this
	Color   bool
}

const (
	hoverColumns  = 80
	minRoom       = 24  // the least that is left beside the labels, however narrow the window
	hoverValue    = 96  // the columns of a value, past which it is shortened
	terminalValue = 240 // longer, as a terminal wraps it and people copy from there
)

// Markdown draws r for a hover. The rows go in a code block, as only some editors draw tables.
func (r *Report) Markdown() string {
	rows := r.hoverRows()
	fence := "```"
	for strings.Contains(rows, fence) {
		fence += "`"
	}
	return "**" + r.Title + "**\n\n" + fence + "text\n" + rows + fence + "\n"
}

// Plain draws r for a hover in an editor that has no Markdown.
func (r *Report) Plain() string { return r.Title + "\n\n" + r.hoverRows() }

func (r *Report) hoverRows() string { return r.rows(Style{Columns: hoverColumns}, hoverValue) }

// Terminal draws r under its diagram.
func (r *Report) Terminal(style Style) string {
	out := style.Paint(bold, r.Title) + "\n\n"
	if r.Diagram != nil && r.Diagram.Raw != "" {
		out += diagram(*r.Diagram, style) + "\n"
	}
	return out + r.rows(style, terminalValue)
}

func (r *Report) rows(style Style, maxValue int) string {
	t := table{Style: style, maxValue: maxValue}
	for _, section := range r.Sections {
		for _, row := range section.Rows {
			t.labelWidth = max(t.labelWidth, width(row.Label)+len("  "))
			t.hasCursor = t.hasCursor || row.Current
		}
	}
	var out strings.Builder
	for i, section := range r.Sections {
		if i > 0 {
			out.WriteByte('\n')
		}
		for _, row := range section.Rows {
			margin := t.margin(row)
			for _, line := range t.cell(row) {
				out.WriteString(strings.TrimRight(margin+line, " ") + "\n")
				margin = t.margin(Row{})
			}
		}
	}
	return out.String()
}

// String is the row's right column on one line.
func (row Row) String() string {
	return table{Style: Style{Columns: math.MaxInt}, maxValue: terminalValue}.cell(row)[0]
}

// table aligns rows in two columns.
type table struct {
	Style
	labelWidth, maxValue int
	hasCursor            bool
}

// margin is the left column: the cursor's mark and the label.
func (t table) margin(row Row) string {
	label := t.Paint(colorOf(row.Part), row.Label) + padded("", t.labelWidth-width(row.Label))
	switch {
	case row.Current:
		return "▸ " + label
	case t.hasCursor:
		return "  " + label
	}
	return label
}

// cell is the lines of the right column. A reading and a note follow on the same line where they fit.
func (t table) cell(row Row) []string {
	room := max(minRoom, t.Columns-width(t.margin(Row{})))
	note := Visible(row.Note)
	if row.Value == "" {
		return wrap(note, room)
	}
	value := Shorten(row.Value, t.maxValue)
	lines := []string{value}
	follow := func(more ...string) {
		if last := len(lines) - 1; len(more) == 1 && width(lines[last]+"  "+more[0]) <= room {
			lines[last] += "  " + more[0]
		} else {
			lines = append(lines, more...)
		}
	}
	if row.Reading != "" {
		follow("→ " + Shorten(row.Reading, t.maxValue))
	}
	if note != "" {
		follow(wrap("("+note+")", room)...)
	}
	if marks := carets(row, width(value)); marks != "" {
		lines = slices.Insert(lines, 1, t.Paint(yellow, marks))
	}
	return lines
}

// carets points at the row's marks, as far as its value is shown.
func carets(row Row, shown int) string {
	line, done := "", 0
	for _, mark := range row.Marks {
		line += strings.Repeat(" ", width(Visible(row.Value[done:mark.Start])))
		line += strings.Repeat("^", width(Visible(row.Value[mark.Start:mark.End])))
		if done = mark.End; len(line) >= shown {
			break
		}
	}
	return strings.TrimRight(line[:min(len(line), shown)], " ")
}

// ANSI graphic renditions. The basic colours follow the terminal's theme.
const (
	bold    = "1"
	red     = "31"
	green   = "32"
	yellow  = "33"
	blue    = "34"
	magenta = "35"
	cyan    = "36"
)

func colorOf(p weburl.Part) string {
	return [...]string{
		weburl.Scheme: magenta, weburl.Userinfo: red, weburl.Host: green, weburl.Port: yellow,
		weburl.Path: blue, weburl.Query: cyan, weburl.Fragment: magenta,
	}[p]
}

// Paint shows text in an ANSI graphic rendition, such as "1;31", if the style has colour.
func (s Style) Paint(rendition, text string) string {
	if !s.Color || rendition == "" || text == "" {
		return text
	}
	return "\x1b[" + rendition + "m" + text + "\x1b[0m"
}
