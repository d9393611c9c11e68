package suppress

import (
	"context"
	"slices"
	"strings"

	"urlls/analysis"
	"urlls/analysis/finding"
	"urlls/analysis/lang"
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
	indent := skip(p.text, p.lines.Span(line).Start, blanks).Of(p.text)
	line, top := p.aboveDirectives(line), p.top()
	return []finding.Fix{
		p.insertion("Ignore "+f.Rule+" on this line", line, indent+p.comment(line, keyword+" "+f.Rule)),
		p.insertion("Ignore "+f.Rule+" in this file", top, p.comment(top, keyword+fileSuffix+" "+f.Rule)),
	}
}

func (p page) style(line int) lang.Comment { return p.doc.CommentStyle(p.lines.Span(line).Start) }

func (p page) comment(line int, text string) string {
	style := p.style(line)
	return strings.TrimSpace(style.Open + " " + text + " " + style.Close)
}

// insertion puts a new line above another, ending it as the file's first line ends.
func (p page) insertion(title string, line int, text string) finding.Fix {
	ending := p.text[p.lines.Span(1).End:p.lines.Whole(1).End]
	if ending == "" {
		ending = "\n"
	}
	return finding.Fix{Title: title, Edits: []source.Edit{source.Insert(p.lines.Span(line).Start, text+ending)}}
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
	text := func(line int) string { return p.lines.Span(line).Of(p.text) }
	line := 1
	if p.style(1).Close != "" && text(1) == "---" { // front matter
		for line = 2; line < p.lines.Count() && text(line) != "---"; line++ {
		}
		line++
	}
	for line < p.lines.Count() && mustComeFirst(text(line), line) {
		line++
	}
	return min(line, p.lines.Count())
}

// mustComeFirst knows shebangs, <?php and <?xml, and the encoding lines of Python and Ruby.
func mustComeFirst(text string, line int) bool {
	return strings.HasPrefix(text, "#!") || strings.HasPrefix(text, "<?") && (line == 1 || !strings.Contains(text, "?>")) ||
		line <= 2 && strings.HasPrefix(text, "#") && strings.Contains(text, "coding")
}
