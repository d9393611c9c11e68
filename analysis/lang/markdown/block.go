package markdown

import (
	"strings"

	"urlls/analysis/lang/scan"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

const (
	codeIndent = 4
	blockQuote = 0 // as a container; any other is a list item with that much indentation
)

// line is one line, read from left to right.
type line struct {
	scan.Cursor
	column int
	indent int // columns of white space that were read and that no container has taken
}

func (l *line) readIndent() {
	for ; l.NextIn(scan.Blanks); l.At++ {
		width := 1
		if l.Next("\t") {
			width = codeIndent - l.column%codeIndent
		}
		l.column, l.indent = l.column+width, l.indent+width
	}
}

func (l *line) readMarker(length int) {
	l.At, l.column, l.indent = l.At+length, l.column+length, 0
	l.readIndent()
}

func (l *line) acceptQuote() bool {
	if l.indent >= codeIndent || !l.Next(">") {
		return false
	}
	l.readMarker(1)
	l.indent = max(l.indent-1, 0)
	return true
}

// acceptItem reads a list marker, and returns how far the item's content is indented.
func (l *line) acceptItem() (width int, ok bool) {
	marker := l.Cursor
	ordered := marker.SkipAll(scan.Digits) > 0
	if l.indent >= codeIndent || ordered && !marker.NextIn(".)") || !ordered && !marker.NextIn("-+*") {
		return 0, false
	}
	if marker.At++; !marker.Done() && !marker.NextIn(scan.Blanks) {
		return 0, false
	}
	width = l.indent + marker.At - l.At
	l.readMarker(marker.At - l.At)
	padding := l.indent
	if l.Done() || padding > codeIndent {
		padding = 1
	}
	l.indent = max(l.indent-padding, 0)
	return width + padding, true
}

// isRule reports whether the rest of the line is a thematic break or a heading's underline.
func (l *line) isRule() bool {
	const longest = 200
	rest := l.Rest()
	return l.indent < codeIndent && l.NextIn("-*_=") && len(rest) <= longest &&
		strings.Trim(rest, rest[:1]+scan.Blanks) == "" && strings.Count(rest, rest[:1]) >= 3
}

// blocks is the state between lines: the open containers, and the leaf block in the innermost.
type blocks struct {
	*document
	containers []int
	leaf       leaf
	span       source.Span // of the leaf so far
	closer     string      // the fence or the text that ends the leaf; if empty, a blank line does
}

type leaf uint8

const (
	noLeaf leaf = iota
	paragraph
	fenced
	markup
)

func (d *document) readBlocks() error {
	b := blocks{document: d}
	file := scan.New(d.in.Text)
	for skipFrontMatter(&file); !file.Done(); file.Skip(1) {
		start := file.At
		file.SkipTo("\n")
		b.read(&line{Cursor: scan.Cursor{Text: strings.TrimSuffix(file.Text[:file.At], "\r"), At: start}})
		if len(b.containers) > syntax.MaxNesting {
			return syntax.ErrTooDeep
		}
	}
	b.closeLeaf()
	return nil
}

func skipFrontMatter(file *scan.Cursor) {
	for _, mark := range []string{"---", "+++"} {
		if c := *file; c.Accept(mark) && c.AtLineEnd() && c.SkipTo("\n"+mark) {
			file.At = c.At + len("\n"+mark)
			return
		}
	}
}

func (b *blocks) read(l *line) {
	l.readIndent()
	kept := b.continueContainers(l)
	if kept == len(b.containers) && b.continueVerbatim(l) {
		return
	}
	opened := openContainers(l)
	if b.leaf == paragraph && opened == nil && !interruptsParagraph(l) {
		b.span.End = len(l.Text)
		return
	}
	b.closeLeaf()
	b.containers = append(b.containers[:kept], opened...)
	b.openLeaf(l)
}

// continueContainers reads the marks and indentation of the open containers, and counts those that go on.
func (b *blocks) continueContainers(l *line) int {
	if l.Done() && (len(b.containers) == 0 || b.containers[0] != blockQuote) {
		return len(b.containers) // an inner quote is closed by the next line, which lacks its mark
	}
	for i, width := range b.containers {
		switch {
		case width == blockQuote && l.acceptQuote():
		case width != blockQuote && (l.Done() || l.indent >= width):
			l.indent = max(l.indent-width, 0)
		default:
			return i
		}
	}
	return len(b.containers)
}

func openContainers(l *line) (opened []int) {
	for !l.isRule() {
		if l.acceptQuote() {
			opened = append(opened, blockQuote)
		} else if width, ok := l.acceptItem(); ok {
			opened = append(opened, width)
		} else {
			break
		}
	}
	return opened
}

// continueVerbatim adds a line to the open block of code or HTML, if there is one that takes it.
func (b *blocks) continueVerbatim(l *line) bool {
	switch {
	case b.leaf == fenced:
		if l.indent < codeIndent && l.Next(b.closer) && strings.Trim(l.Rest(), b.closer[:1]+scan.Blanks) == "" {
			b.closeLeaf()
		}
	case b.leaf == markup && (b.closer != "" || !l.Done()):
		b.span.End = len(l.Text)
		if b.closer != "" && strings.Contains(strings.ToLower(l.Rest()), b.closer) {
			b.closeLeaf()
		}
	default:
		return false
	}
	return true
}

func interruptsParagraph(l *line) bool {
	if l.Done() || l.indent >= codeIndent {
		return l.Done()
	}
	_, isMarkup := markupCloser(l, true)
	return isMarkup || fence(l) != "" || isOneLine(l) || l.isRule()
}

// isOneLine reports whether a line is a heading or a table's row.
func isOneLine(l *line) bool {
	c := l.Cursor
	return c.Next("|") || c.SkipAll("#") > 0 && c.NextIn(scan.Blanks)
}

func (b *blocks) openLeaf(l *line) {
	if l.Done() || l.indent >= codeIndent || l.isRule() {
		return
	}
	b.span = source.Span{Start: l.At, End: len(l.Text)}
	if b.closer = fence(l); b.closer != "" {
		b.leaf = fenced
	} else if closer, ok := markupCloser(l, false); ok {
		b.leaf, b.closer = markup, closer
		b.continueVerbatim(l)
	} else if b.leaf = paragraph; isOneLine(l) {
		b.closeLeaf()
	}
}

func (b *blocks) closeLeaf() {
	switch {
	case b.leaf == paragraph:
		b.readParagraph(b.span)
	case b.leaf == markup && b.closer != "</pre>":
		b.markup = append(b.markup, b.span)
	}
	b.leaf = noLeaf
}

// fence is the run of marks with which a line opens a block of code, if it does.
func fence(l *line) string {
	if c := l.Cursor; c.NextIn("`~") && c.SkipAll(c.Rest()[:1]) >= 3 && (l.Next("~") || !strings.Contains(c.Rest(), "`")) {
		return l.Text[l.At:c.At]
	}
	return ""
}

const (
	verbatimElements model.Vocabulary = "pre script style textarea"
	blockElements    model.Vocabulary = "address article aside blockquote body center dd details dialog div dl dt fieldset figcaption figure " +
		"footer form h1 h2 h3 h4 h5 h6 head header hr html iframe li link main nav ol p section summary table tbody td tfoot th thead tr ul"
)

// markupCloser reports whether a line opens a block of HTML, and the text that ends the block.
func markupCloser(l *line, inParagraph bool) (closer string, ok bool) {
	c := l.Cursor
	if c.Next("<!--") {
		return "-->", true
	}
	if !c.Accept("<") {
		return "", false
	}
	closing := c.Accept("/")
	start := c.At
	c.SkipAll(scan.Alphanumeric + "-")
	switch name := strings.ToLower(c.Text[start:c.At]); {
	case name == "", !c.Done() && !c.NextIn(" \t/>"):
		return "", false
	case verbatimElements.Has(name) && !closing:
		return "</" + name + ">", true
	case blockElements.Has(name):
		return "", true
	}
	return "", !inParagraph && c.SkipTo(">") && strings.Trim(c.Rest(), scan.Blanks) == ">"
}
