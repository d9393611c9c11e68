package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"urlls/analysis/finding"
	"urlls/analysis/lang"
	"urlls/analysis/rules"
	"urlls/analysis/skip"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Check runs every rule at its default level, and returns the findings in order. Its error is a
// [source.LimitError] or that of the context.
func (d *Document) Check(ctx context.Context, options Options) ([]finding.Finding, error) {
	if options.NoSkip || d.language.Lexis == nil {
		d.Settle(ctx)
		return d.check(ctx, options, nil)
	}
	cues := finderFor(d.language, isTest(d.path), options).Find(d.text)
	if cues.None() {
		return nil, nil
	}
	// A document that is being edited is worth a whole tree, as the next parse then reads only the edit.
	if d.edited {
		if err := d.update(ctx); err != nil {
			return nil, err
		}
	}
	// What is left out changes how a parser recovers from errors, so broken text always goes the same way.
	if d.language.Grammar != nil && (d.tree == nil || d.tree.Root().HasError()) {
		findings, err := d.checkAround(ctx, options, cues, cues.Gaps())
		if errors.Is(err, syntax.ErrMisread) {
			return d.checkAround(ctx, options, cues, nil)
		}
		return findings, err
	}
	return d.check(ctx, options, cues)
}

// checkAround checks a copy of the document whose tree leaves out some gaps.
func (d *Document) checkAround(ctx context.Context, options Options, cues *skip.Cues, gaps []syntax.Gap) ([]finding.Finding, error) {
	tree, err := d.language.Grammar.ParseAround(ctx, d.text, gaps, d.language.Lexis.Frames)
	if err != nil {
		return nil, err
	}
	sparse := Document{path: d.path, text: d.text, language: d.language, tree: tree}
	defer sparse.Close()
	return sparse.check(ctx, options, cues)
}

// check reads the functions that cues lead to, or all if there are none to go by.
func (d *Document) check(ctx context.Context, options Options, cues *skip.Cues) ([]finding.Finding, error) {
	file, err := d.Model(ctx, options)
	if err != nil {
		return nil, err
	}
	if cues == nil {
		file.Visit(func(source.Span) bool { return true })
	} else {
		file.VisitFrom(cues.Within, cues.Is)
	}
	findings, err := rules.Run(ctx, file, isTest(d.path))
	for _, tree := range d.trees() {
		if tree.Err() != nil {
			return nil, tree.Err()
		}
	}
	if ctx.Err() != nil {
		d.dropModel() // a part that is parsed on demand may be missing from it
		return nil, context.Cause(ctx)
	}
	return findings, err
}

type finderKey struct {
	language *lang.Language
	isTest   bool
	project  string
}

var finders sync.Map // from a finderKey to a *skip.Finder

func finderFor(language *lang.Language, isTest bool, options Options) *skip.Finder {
	key := finderKey{language: language, isTest: isTest}
	if len(options.Encoders)+len(options.URLFunctions) > 0 {
		key.project = fmt.Sprint(options.project())
	}
	finder, ok := finders.Load(key)
	if !ok {
		finder = skip.NewFinder(rules.Cues(isTest), language.Lexis, slices.Concat(language.Dialect.APIs, options.project().APIs()))
		finders.Store(key, finder)
	}
	return finder.(*skip.Finder)
}
