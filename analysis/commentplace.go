package analysis

import (
	"slices"
	"strings"
	"unicode"

	"urlls/analysis/lang"
	"urlls/analysis/lang/data"
	"urlls/analysis/lang/php"
	"urlls/analysis/lang/shell"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Continues reports whether the line that starts at offset goes on with what the line above began, so that
// no comment fits between them: a string, a start tag, a table, or a line that ends in a backslash.
func (d *Document) Continues(lineStart int) bool {
	if lineStart == 0 || !d.modelled() {
		return false
	}
	above := strings.TrimSuffix(strings.TrimSuffix(d.text[:lineStart], "\n"), "\r")
	if strings.HasSuffix(above, `\`) {
		return true
	}
	if nodes := d.nodesAround(lineStart); nodes != nil {
		return slices.ContainsFunc(nodes, isString) || d.language.Comment == markupComment && inStartTag(above)
	}
	if e := d.file.ExprAt(len(above)); e != nil && (e.Kind == model.Literal || e.Kind == model.Concat) && e.Flags&model.Prose == 0 {
		return true
	}
	lastLine := above[strings.LastIndexByte(above, '\n')+1:]
	if d.language == data.YAML { // the first line of a block scalar
		header := strings.TrimRight(lastLine, "+-123456789 ")
		return strings.HasSuffix(header, " |") || strings.HasSuffix(header, " >")
	}
	if d.language == shell.Shell {
		return opensHeredoc(lastLine)
	}
	inTable := strings.HasPrefix(lastLine, "|") && strings.HasPrefix(d.text[lineStart:], "|")
	return d.language.Comment == markupComment && (inTable || inStartTag(above))
}

// opensHeredoc tells <<EOF in a line of shell from a here-string, a shift and the text of a comment.
func opensHeredoc(line string) bool {
	code, _, _ := strings.Cut(" "+line, " #")
	return strings.Contains(strings.ReplaceAll(code, "<<<", ""), "<<") && !strings.Contains(code, "((")
}

var markupComment = lang.Comment{Open: "<!--", Close: "-->"}

// CommentStyle is how a comment is written above the line that starts at offset. Its Open is empty
// where there can be none.
func (d *Document) CommentStyle(lineStart int) lang.Comment {
	if !d.modelled() {
		return lang.Comment{}
	}
	if nodes := d.nodesAround(lineStart); nodes != nil {
		switch kind := nodes[len(nodes)-1].Kind(); {
		case kind == "jsx_element" || kind == "jsx_text":
			return lang.Comment{Open: "{/*", Close: "*/}"}
		case d.language == php.Language && (kind == "text" || kind == "text_interpolation" || !strings.Contains(d.text[:lineStart], "<?")):
			return lang.Comment{Open: "<?php /*", Close: "*/ ?>"}
		case d.language.Comment == markupComment:
			return lang.Comment{Open: "//"}
		}
	}
	return d.language.Comment
}

// pageCommentAt finds the comment that holds offset in the HTML of a PHP file, which the tree has as plain text.
func (d *Document) pageCommentAt(offset int) (source.Span, bool) {
	if d.language != php.Language {
		return source.Span{}, false
	}
	nodes := d.nodesAround(offset)
	if nodes == nil || nodes[len(nodes)-1].Kind() != "text" {
		return source.Span{}, false
	}
	page := nodes[len(nodes)-1].Span
	opener := strings.LastIndex(d.text[page.Start:min(page.End, offset+len(markupComment.Open))], markupComment.Open)
	if opener < 0 {
		return source.Span{}, false
	}
	start := page.Start + opener
	inside, _, closed := strings.Cut(d.text[start:page.End], markupComment.Close)
	comment := source.Span{Start: start, End: start + len(inside) + len(markupComment.Close)}
	return comment, closed && comment.Has(offset)
}

// nodesAround lists the nodes that go on across offset, outermost first; none if no tree holds it.
func (d *Document) nodesAround(offset int) []*syntax.Node {
	for _, tree := range d.trees() {
		if nodes := tree.Around(offset); nodes != nil {
			return nodes
		}
	}
	return nil
}

// isString knows the grammars' names for strings. Those that join strings have room between them.
func isString(node *syntax.Node) bool {
	kind := node.Kind()
	if kind == "concatenated_string" || kind == "chained_string" {
		return false
	}
	return strings.Contains(kind, "string") || strings.HasPrefix(kind, "heredoc") || strings.HasPrefix(kind, "nowdoc")
}

// inStartTag reports whether text ends within a start tag. It passes over the ">" in quoted attributes and arrows.
func inStartTag(text string) bool {
	const longestTag = 4096
	text = text[max(0, len(text)-longestTag):]
	start := strings.LastIndexByte(text, '<') + 1
	if start == 0 || start == len(text) || !unicode.IsLetter(rune(text[start])) {
		return false
	}
	for i, piece := range strings.Split(text[start:], `"`) {
		if i%2 == 0 && strings.Contains(strings.ReplaceAll(piece, "=>", ""), ">") {
			return false
		}
	}
	return true
}
