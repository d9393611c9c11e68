package batch

import (
	"strings"
	"unicode/utf8"

	"urlls/analysis/baseline"
	"urlls/analysis/finding"
	"urlls/analysis/fix"
	"urlls/analysis/lines"
	"urlls/analysis/secret"
	"urlls/analysis/source"
)

// Finding is a finding made fit to publish: it has lines and columns, holds no password,
// and keeps no hold on its file's text.
type Finding struct {
	Range
	Rule        string
	Severity    finding.Severity
	Message     string
	Example     string
	Related     []Related
	Fixes       []Repair // without those whose edits would show a password
	Fixable     Fixable
	Fingerprint string // the same as in a baseline
	Excerpt     Excerpt
}

// Range is a stretch of a file. Lines and columns start at 1, columns count code points, and the end is exclusive.
type Range struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

// Related points at the encoder or binding behind a finding.
type Related struct {
	Range
	Message string `json:"message"`
}

// Repair is one way to fix a finding.
type Repair struct {
	Title string `json:"title"`
	Safe  bool   `json:"safe"`
	Edits []Edit `json:"edits"`
}

// Edit replaces a range with Text.
type Edit struct {
	Range
	Text string `json:"text"`
}

// Fixable says what it takes to have a finding fixed.
type Fixable uint8

// What it takes.
const (
	ByHand Fixable = iota
	Unsafely
	Safely
)

// Excerpt is the first line of a finding, shortened if it is long, in three pieces.
type Excerpt struct{ Before, Marked, After string }

// excerptReach is the most bytes in a piece of an excerpt.
const excerptReach = 120

// publisher makes the findings of one text fit to publish.
type publisher struct {
	text      string
	lines     *lines.Index
	passwords secret.Spans
}

func publish(text string, findings []finding.Finding) []Finding {
	if len(findings) == 0 {
		return nil
	}
	p := publisher{text, lines.New(text), secret.Find(text, findings...)}
	published := make([]Finding, len(findings))
	for i, f := range findings {
		published[i] = p.finding(f)
	}
	return published
}

func (p publisher) finding(f finding.Finding) Finding {
	touched := p.passwords.In(f.Span)
	out := Finding{
		Range:       p.locate(f.Span),
		Rule:        f.Rule,
		Severity:    f.Severity,
		Message:     touched.Scrub(p.text, f.Message),
		Fixes:       []Repair{},
		Fingerprint: baseline.Fingerprint(p.text, p.passwords, f),
		Excerpt:     p.excerpt(f.Span),
	}
	if len(touched) == 0 {
		out.Example = secret.Hide(f.Example) // otherwise the password may be its sample value
	}
	for _, related := range f.Related {
		out.Related = append(out.Related, Related{p.locate(related.Span), touched.Scrub(p.text, related.Message)})
	}
	for _, candidate := range f.Fixes {
		if edits, ok := p.edits(candidate.Edits); ok {
			out.Fixes = append(out.Fixes, Repair{touched.Scrub(p.text, candidate.Title), candidate.Safe, edits})
		}
	}
	switch {
	case fix.Best(f, false) != nil:
		out.Fixable = Safely
	case fix.Best(f, true) != nil:
		out.Fixable = Unsafely
	}
	return out
}

func (p publisher) locate(span source.Span) Range {
	start, end := p.lines.Position(span.Start), p.lines.Position(span.End)
	return Range{start.Line, start.Column, end.Line, end.Column}
}

// edits reports false if an edit would give away some of a password. A masked edit would corrupt the file.
func (p publisher) edits(edits []source.Edit) ([]Edit, bool) {
	published := make([]Edit, len(edits))
	for i, edit := range edits {
		if len(p.passwords.In(edit.Span)) > 0 {
			edit = p.narrow(edit)
		}
		if len(p.passwords.In(edit.Span)) > 0 || len(secret.Find(edit.Text)) > 0 {
			return nil, false
		}
		published[i] = Edit{p.locate(edit.Span), strings.Clone(edit.Text)}
	}
	return published, true
}

// narrow leaves out of an edit the ends that it does not change.
func (p publisher) narrow(edit source.Edit) source.Edit {
	for edit.Len() > 0 {
		old := edit.Of(p.text)
		_, first := utf8.DecodeRuneInString(old)
		_, last := utf8.DecodeLastRuneInString(old)
		if rest, ok := strings.CutPrefix(edit.Text, old[:first]); ok {
			edit.Start, edit.Text = edit.Start+first, rest
		} else if rest, ok := strings.CutSuffix(edit.Text, old[len(old)-last:]); ok {
			edit.End, edit.Text = edit.End-last, rest
		} else {
			break
		}
	}
	return edit
}

func (p publisher) excerpt(span source.Span) Excerpt {
	line := p.lines.Span(p.lines.Line(span.Start))
	for _, password := range p.passwords.In(span) {
		span = source.Span{Start: min(span.Start, password.Start), End: max(span.End, password.End)}
	}
	span.Start = min(max(span.Start, line.Start), line.End)
	span.End = max(span.Start, min(span.End, line.End))
	start, markEnd := p.cut(span.Start, line.Start), p.cut(span.Start, span.End)
	end := markEnd
	if markEnd == span.End {
		end = p.cut(span.End, line.End)
	}
	show := func(start, end int) string { return p.passwords.Show(p.text, source.Span{Start: start, End: end}) }
	excerpt := Excerpt{show(start, span.Start), show(span.Start, markEnd), show(markEnd, end)}
	if start > line.Start {
		excerpt.Before = "…" + excerpt.Before
	}
	if end < line.End {
		excerpt.After += "…"
	}
	return excerpt
}

// cut goes from one offset towards another, as far as an excerpt reaches, and stops between characters.
func (p publisher) cut(from, towards int) int {
	at := min(max(towards, from-excerptReach), from+excerptReach)
	for range utf8.UTFMax - 1 {
		if at != towards && !utf8.RuneStart(p.text[at]) {
			at += max(-1, min(1, from-at))
		}
	}
	return at
}
