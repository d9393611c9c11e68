// Package markdown is the front end for Markdown: the targets of links, images and references, and the
// links in its HTML.
//
// It follows CommonMark as far as it takes to tell those from code and prose. It has a scanner of its
// own, as a renderer's parser keeps no offsets for targets and drops the broken links that matter most.
package markdown

import (
	"urlls/analysis/lang"
	"urlls/analysis/lang/html"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Markdown is the language.
var Markdown = &lang.Language{
	Name: "markdown", IDs: "markdown md", Extensions: ".md .markdown .mdown .mkd",
	Comment: html.HTML.Comment, Dialect: &model.Dialect{}, Lower: lower,
}

// document collects what the blocks of a file hold.
type document struct {
	in     *lang.Input
	links  []*model.Expr
	markup []source.Span // stretches of HTML
}

func lower(in *lang.Input) (*model.Expr, error) {
	d := &document{in: in}
	if err := d.readBlocks(); err != nil {
		return nil, err
	}
	links, err := html.Links(in, d.markup)
	return &model.Expr{Span: source.Span{End: len(in.Text)}, Args: append(d.links, links...)}, err
}
