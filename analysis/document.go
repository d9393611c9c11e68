// Package analysis goes from a file's bytes to its findings and its model. The editor and the command
// line both work through a [Document].
package analysis

import (
	"context"
	"maps"
	"slices"
	"sort"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Options are the settings that change what the engine sees.
type Options struct {
	Encoders     map[string]string // from the name of a project's function to an encoder's ID
	URLFunctions []string          // a project's functions that take a URL
	NoSkip       bool              // read all of every file, to test that skipping loses nothing
}

func (o Options) project() model.Project {
	return model.Project{Encoders: o.Encoders, URLFunctions: o.URLFunctions}
}

// Document is a file that may be edited. It is parsed when it is first asked about, holds C memory
// until it is closed, and is not safe for concurrent use.
type Document struct {
	path     string
	text     string
	language *lang.Language

	tree    *syntax.Tree
	edited  bool // since it was opened or parsed
	patched bool // tree has errors and was made from an older one, so how it recovers from them depends on the past

	input   *lang.Input
	file    *model.File
	options Options // that file was made with
}

// Open makes a document. Its language comes from an editor's id, which may be empty, its name or its
// shebang. path has forward slashes and starts at the project's root, as it tells tests from other code.
func Open(path, languageID, text string) *Document {
	return &Document{path: path, text: text, language: detect(path, languageID, text)}
}

// Language is the document's front end.
func (d *Document) Language() *lang.Language { return d.language }

// Text is the document's current text.
func (d *Document) Text() string { return d.text }

// Replace edits the document.
func (d *Document) Replace(span source.Span, text string) {
	d.dropModel()
	if d.tree != nil {
		d.tree.Edit(d.text, span, text)
	}
	d.edited = true
	d.text = d.text[:span.Start] + text + d.text[span.End:]
}

// Close frees the document's trees.
func (d *Document) Close() {
	d.dropModel()
	d.tree.Close()
	d.tree = nil
}

func (d *Document) dropModel() {
	if d.input != nil {
		for _, tree := range d.input.Trees {
			tree.Close()
		}
	}
	d.input, d.file = nil, nil
}

// update brings the tree up to date, from the old one if there is one.
func (d *Document) update(ctx context.Context) error {
	if d.language.Grammar == nil || d.tree != nil && !d.edited {
		return nil
	}
	tree, err := d.language.Grammar.Parse(ctx, d.text, source.Span{End: len(d.text)}, d.tree)
	if err != nil {
		return err
	}
	d.patched = d.tree != nil && tree.Root().HasError()
	d.tree.Close()
	d.tree, d.edited = tree, false
	return nil
}

// Settle makes broken code read as it would if it were just opened, which may take a parse of all of
// it. Whatever decides a finding or a fix needs that; a hover does not.
func (d *Document) Settle(ctx context.Context) {
	if d.tree != nil && (d.update(ctx) != nil || d.patched) {
		d.Close()
	}
}

// Model is the model of the current text. It is valid until the document is edited, settled or closed.
func (d *Document) Model(ctx context.Context, options Options) (*model.File, error) {
	if d.file != nil && maps.Equal(options.Encoders, d.options.Encoders) && slices.Equal(options.URLFunctions, d.options.URLFunctions) {
		d.input.Context = ctx
		return d.file, nil
	}
	d.dropModel()
	if err := d.update(ctx); err != nil {
		return nil, err
	}
	d.input = &lang.Input{Context: ctx, Path: d.path, Text: d.text}
	if d.tree != nil {
		d.input.Root = d.tree.Root()
	}
	body, err := d.language.Lower(d.input)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(d.input.Comments, source.Span.Compare)
	d.file, d.options = model.NewFile(d.text, d.language.Dialect, options.project(), body), options
	return d.file, nil
}

func (d *Document) trees() []*syntax.Tree {
	if d.tree == nil {
		return d.input.Trees
	}
	return append(slices.Clip(d.input.Trees), d.tree)
}

// modelled reports whether the current text has been through its front end, and puts it through if not.
func (d *Document) modelled() bool {
	_, err := d.Model(context.Background(), d.options)
	return err == nil
}

// CommentAt finds the comment that holds offset.
func (d *Document) CommentAt(offset int) (source.Span, bool) {
	if !d.modelled() {
		return source.Span{}, false
	}
	comments := d.input.Comments
	if i := sort.Search(len(comments), func(i int) bool { return comments[i].End > offset }); i < len(comments) && comments[i].Has(offset) {
		return comments[i], true
	}
	for _, tree := range d.trees() {
		if comment, ok := tree.CommentAt(offset); ok {
			return comment, true
		}
	}
	return d.pageCommentAt(offset)
}

// SyntaxErrors counts the places where the text does not parse.
func (d *Document) SyntaxErrors() int {
	d.Settle(context.Background())
	if !d.modelled() {
		return 1
	}
	count := d.input.Errors
	for _, tree := range d.trees() {
		count += tree.Root().Errors()
	}
	return count
}
