package javascript

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/literal"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

var (
	escapes       = literal.Backslash{Letters: "bfnrtv0", Hex: true, Unicode: true, JoinsLines: true}
	singleQuoted  = escapes.Style(`'`)
	doubleQuoted  = escapes.Style(`"`)
	templateStyle = escapes.Style("`", "${")
	rawTemplate   = literal.Raw("`", "${", `\`)
)

func lowerString(n *syntax.Node) *model.Expr {
	switch {
	case strings.HasPrefix(n.Text(), "`"):
		return lowerStyled(n, templateStyle)
	case strings.HasPrefix(n.Text(), `"`):
		return lowerStyled(n, doubleQuoted)
	}
	return lowerStyled(n, singleQuoted)
}

func lowerStyled(n *syntax.Node, style literal.Style) *model.Expr {
	if n.Len() == 0 {
		return nil
	}
	var holes []literal.Hole
	if n.Kind() == "template_string" {
		for child := range n.Named() {
			if child.Kind() == "template_substitution" {
				holes = append(holes, literal.Hole{Span: child.Span, Value: lower.Value(child, child.First())})
			}
		}
	}
	return style.Lower(n.Source(), n.Span, literal.Between(n.Source(), n.Span, 1, n.Text()[:1]), holes...)
}

// taggedTemplate leaves the text out, as the tag decides what becomes of it and of the holes.
func taggedTemplate(n, tag, template *syntax.Node) *model.Expr {
	if tag.Text() == "String.raw" {
		return lang.New(model.Block, n, lowerStyled(template, rawTemplate))
	}
	return lower.As(model.Unknown, template)
}

func lowerRegexp(n *syntax.Node) *model.Expr {
	pattern := n.Field("pattern")
	if pattern == nil {
		return nil
	}
	text := model.Verbatim(n.Source(), pattern.Span, nil)
	return &model.Expr{Kind: model.Regexp, Span: n.Span, Text: text, Name: n.Field("flags").Text()}
}

const linkAttributes model.Vocabulary = "href src to action formAction poster cite xlinkHref"

func attribute(n *syntax.Node) *model.Expr {
	name, written := n.First(), n.Last()
	if written == name {
		return nil
	}
	var value *model.Expr
	if written.Kind() == "string" && written.Len() > 0 {
		value = lowerStyled(written, literal.Entities(written.Text()[:1]))
	} else {
		value = lower.Value(n, written)
	}
	if linkAttributes.Has(name.Text()) && value.Kind != model.Function {
		return &model.Expr{Kind: model.Link, Span: n.Span, Name: name.Text(), Flags: model.Markup, Args: []*model.Expr{value}}
	}
	if written.Kind() == "string" && !model.WordsOf(name.Text()).Any("url uri endpoint") {
		value.Flags |= model.Prose
	}
	return keyed(name, value)
}
