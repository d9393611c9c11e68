package ruby

import (
	"slices"
	"sort"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

var escapes = literal.Backslash{Letters: "abefnrstv", Octal: true, Hex: true, Bytes: true, Unicode: true, JoinsLines: true}

// delimiters gives the content of a literal such as "…", %q(…) or :"…", and the marks that open and close it.
func delimiters(n *syntax.Node) (content source.Span, opener, closer string) {
	for token := range n.Children() {
		opener = token.Text()
		break
	}
	closer = opener[max(0, len(opener)-1):]
	if i := strings.Index("([{<", closer); i >= 0 {
		closer = ")]}>"[i : i+1]
	}
	return literal.Between(n.Source(), n.Span, len(opener), closer), opener, closer
}

func (f *file) quoted(n *syntax.Node) *model.Expr {
	content, opener, closer := delimiters(n)
	if opener == "" {
		return nil
	}
	marks := []string{closer, opener[len(opener)-1:]}
	if strings.HasPrefix(opener, "%q") || closer == "'" && opener[0] != '%' {
		style := literal.Backslash{Marks: `\` + marks[0] + marks[1]}.Style()
		style.Quote = literal.Replacing(`\`, `\\`, marks[0], `\`+marks[0], marks[1], `\`+marks[1])
		return style.Lower(n.Source(), n.Span, content)
	}
	return f.interpolated(n, n.Span, content, escapes.Style(append(marks, "#{", "#$", "#@")...))
}

func (f *file) interpolated(n *syntax.Node, whole, content source.Span, style literal.Style) *model.Expr {
	var holes []literal.Hole
	for child := range n.Named() {
		if child.Kind() == "interpolation" {
			holes = append(holes, literal.Hole{Span: child.Span, Value: f.Value(child, child)})
		}
	}
	return style.Lower(n.Source(), whole, content, holes...)
}

// heredoc lowers the text that an opener such as <<~URL stands for. Its span runs from there to the end of the body.
func (f *file) heredoc(opener *syntax.Node) *model.Expr {
	tag := strings.TrimLeft(opener.Text(), "<~-")
	terminator := strings.Trim(tag, "'\"`")
	body := f.bodyAt(lang.LineEnd(opener.Source(), opener.End))
	for body != nil && !strings.HasSuffix(body.Text(), terminator) {
		body = f.bodyAt(body.End)
	}
	if body == nil {
		return nil
	}
	style := escapes.Style("#{", "#$", "#@")
	if strings.HasPrefix(tag, "'") {
		style = literal.Raw("\n")
	}
	content := source.Span{Start: body.Start, End: body.End - len(terminator)}
	return f.interpolated(body, source.Span{Start: opener.Start, End: body.End}, content, style)
}

// bodyAt finds the heredoc's body that starts at the line break at offset.
func (f *file) bodyAt(offset int) *syntax.Node {
	if strings.HasPrefix(f.root.Source()[offset:], "\r") {
		offset++
	}
	for n := f.root; n != nil; n = f.childAt(n, offset) {
		if n.Kind() == "heredoc_body" && n.Start >= offset-1 && n.End > offset {
			return n
		}
	}
	return nil
}

func (f *file) childAt(n *syntax.Node, offset int) *syntax.Node {
	if f.children[n] == nil {
		f.children[n] = slices.Collect(n.Children())
	}
	children := f.children[n]
	if i := sort.Search(len(children), func(i int) bool { return children[i].End > offset }); i < len(children) {
		return children[i]
	}
	return nil
}

func regexp(n *syntax.Node) *model.Expr {
	content, _, closer := delimiters(n)
	flags := ""
	if end := strings.LastIndex(content.Of(n.Source()), closer); end >= 0 && content.End == n.End {
		flags, content.End = n.Source()[content.Start+end+1:n.End], content.Start+end
	}
	return &model.Expr{Kind: model.Regexp, Span: n.Span, Text: model.Verbatim(n.Source(), content, nil), Name: flags}
}
