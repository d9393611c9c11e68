package suppress

import (
	"context"
	"slices"
	"strings"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/lang"
	"urlls/analysis/lang/markdown"
	"urlls/analysis/source"
)

// Fixes gives the edits that suppress a finding: on its line, then in the whole file.
// There are none where the format has no comments.
func Fixes(ctx context.Context, doc *analysis.Document, options analysis.Options, f finding.Finding) []finding.Fix {
	// The questions below would make the model too, but could not be cancelled.
	if _, err := doc.Model(ctx, options); err != nil {
		return nil
	}
	p := newPage(doc)
	line := p.lines.Line(f.Span.Start)
	for p.continues(line) {
		line--
	}
	if f.Rule == unusedRule || p.style(line).Open == "" {
		return nil
	}
	top := p.top()
	return []finding.Fix{
		{Title: "Ignore " + f.Rule + " on this line", Edits: []source.Edit{p.annotation(line, keyword+" "+f.Rule)}},
		{Title: "Ignore " + f.Rule + " in this file", Edits: []source.Edit{p.lineAbove(top, p.comment(top, keyword+fileSuffix+" "+f.Rule))}},
	}
}

// annotation writes a comment about a line: above it, or else at its end.
func (p page) annotation(line int, text string) source.Edit {
	span := p.lines.Span(line)
	if p.isAmidProse(line) { // the comment goes before the marks of a hard line break
		return source.Insert(span.Start+len(strings.TrimRight(span.Of(p.text), blanks+`\`)), " "+p.comment(line, text))
	}
	line = p.aboveDirectives(line)
	return p.lineAbove(line, skip(p.text, span.Start, blanks).Of(p.text)+p.comment(line, text))
}

// isAmidProse reports whether a comment above a line of Markdown would cut a paragraph, a list or a quote in two,
// and one fits at its end. A link's definition has no room there.
func (p page) isAmidProse(line int) bool {
	return p.doc.Language() == markdown.Markdown && line > 1 && strings.TrimSpace(p.lineText(line-1)) != "" &&
		!p.continues(line+1) && !strings.Contains(p.lineText(line), "]: ")
}

func (p page) lineText(line int) string { return p.lines.Span(line).Of(p.text) }

func (p page) style(line int) lang.Comment { return p.doc.CommentStyle(p.lines.Span(line).Start) }

func (p page) comment(line int, text string) string {
	style := p.style(line)
	return strings.TrimSpace(style.Open + " " + text + " " + style.Close)
}

// lineAbove puts a new line above another, ending it as the file's first line ends.
func (p page) lineAbove(line int, text string) source.Edit {
	ending := p.text[p.lines.Span(1).End:p.lines.Whole(1).End]
	if ending == "" {
		ending = "\n"
	}
	return source.Insert(p.lines.Span(line).Start, text+ending)
}

// aboveDirectives climbs over the comments of other tools, which must stay directly above their line.
func (p page) aboveDirectives(line int) int {
	for line > 1 {
		span, ok := p.commentOn(line - 1)
		holds := func(word string) bool { return strings.Contains(span.Of(p.text), word) }
		if !ok || !slices.ContainsFunc([]string{"next-line", "disable", "ignore", "@ts-", "nolint", "nosec"}, holds) {
			break
		}
		line = min(line-1, p.lines.Line(span.Start))
	}
	return line
}

// top is the first line that a comment may go above.
func (p page) top() int {
	line := 1
	if p.style(1).Close != "" && p.lineText(1) == "---" { // front matter
		for line = 2; line < p.lines.Count() && p.lineText(line) != "---"; line++ {
		}
		line++
	}
	for line < p.lines.Count() && mustComeFirst(p.lineText(line), line) {
		line++
	}
	return min(line, p.lines.Count())
}

// mustComeFirst knows shebangs, <?php and <?xml, and the encoding lines of Python and Ruby.
func mustComeFirst(text string, line int) bool {
	return strings.HasPrefix(text, "#!") || strings.HasPrefix(text, "<?") && (line == 1 || !strings.Contains(text, "?>")) ||
		line <= 2 && strings.HasPrefix(text, "#") && strings.Contains(text, "coding")
}
