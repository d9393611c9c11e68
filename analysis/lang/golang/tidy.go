package golang

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// dropUnusedImports removes each import whose last use a fix takes away.
func dropUnusedImports(f *model.File, spelling model.Spelling) model.Spelling {
	var declarations []*model.Expr
	for first := range f.Exprs() {
		_, declarations = header(first)
		break
	}
	edits := spelling.Edits
	for _, declaration := range declarations {
		for _, spec := range declaration.Args {
			if !spec.Is(model.Assign) || !dropsUse(f, spec.X.Name, edits) {
				continue
			}
			switch others, removable := otherUses(f, spec.X.Name, edits); {
			case len(others) == 0 && declaration.End == spec.End:
				spelling.Edits = withRemoval(f.Text, spelling.Edits, declaration.Span)
			case len(others) == 0:
				spelling.Edits = withRemoval(f.Text, spelling.Edits, spec.Span)
			case removable:
				spelling.Edits = spanning(f.Text, spelling.Edits, others)
			}
		}
	}
	return spelling
}

func dropsUse(f *model.File, name string, edits []source.Edit) bool {
	removes := func(e source.Edit) bool { return strings.Contains(e.Of(f.Text), name+".") }
	writes := func(e source.Edit) bool { return strings.Contains(e.Text, name+".") }
	return slices.ContainsFunc(edits, removes) && !slices.ContainsFunc(edits, writes)
}

// maxRemovable is how many calls, at most, are fixed one after the other to see which is the last.
const maxRemovable = 8

// otherUses lists the uses of a package that edits leave, up to the first that no fix would remove.
func otherUses(f *model.File, name string, edits []source.Edit) (others []int, removable bool) {
	mentions, all := typed.Mentions(f, name+".")
	if !all {
		return mentions, false
	}
	for _, at := range mentions {
		if !isPackageUse(f, name, at) || slices.ContainsFunc(edits, func(e source.Edit) bool { return e.Has(at) }) {
			continue
		}
		others = append(others, at)
		e := f.ExprAt(at)
		if !e.Is(model.Name) || len(others) > maxRemovable {
			return others, false
		}
		if role := f.Meaning(e.Parent.Parent).Role; role != model.Encodes && role != model.Replaces {
			return others, false
		}
	}
	return others, true
}

// isPackageUse reports whether the word at an offset qualifies a name. Types are not among the model's
// expressions, so it rules out what else the word could be.
func isPackageUse(f *model.File, name string, at int) bool {
	before := f.Text[:at]
	if strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "...") {
		return false
	}
	switch e := f.ExprAt(at); {
	case e.Is(model.Literal) && e.Text.Written():
		return false
	case e.Is(model.Name) && e.Start == at:
		return !isShadowed(f, name, e)
	}
	return strings.LastIndex(before, "\n/*") <= strings.LastIndex(before, "*/")
}

// withRemoval adds the removal of an import to edits, which may have rewritten it to add another.
func withRemoval(text string, edits []source.Edit, unused source.Span) []source.Edit {
	for i, edit := range edits {
		if edit.Len() > 0 && unused.Contains(edit.Span) {
			edits[i].Text = strings.Replace(edit.Text, "\t"+edit.Of(text)+lang.Newline(text), "", 1)
			return edits
		}
	}
	return append(edits, typed.RemoveLine(text, unused))
}

// spanning makes one edit of edits, which also covers some offsets. Fixes that each leave a use of an
// import, but together leave none, then overlap and are not made at once.
func spanning(text string, edits []source.Edit, offsets []int) []source.Edit {
	whole := source.Span{Start: offsets[0], End: offsets[len(offsets)-1]}
	for _, edit := range edits {
		whole = source.Span{Start: min(whole.Start, edit.Start), End: max(whole.End, edit.End)}
	}
	return []source.Edit{{Span: whole, Text: source.Apply(text[:whole.End], edits)[whole.Start:]}}
}
