package golang

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// The table of APIs knows a package by its name. These names are kept for the standard library.
const standardPaths = "net/url net/http path path/filepath strings fmt html html/template text/template regexp strconv"

// qualified is the name under which the table lists the package at an import path.
func qualified(importPath string) string {
	name := packageName(importPath)
	if !model.Vocabulary(standardPaths).Has(importPath) && model.Vocabulary(strings.ReplaceAll(standardPaths, "/", " ")).Has(name) {
		return importPath
	}
	return name
}

// packageName is what a package is called by convention, as in "example.com/go-name/v2" and "name.v2".
func packageName(importPath string) string {
	folder, name := path.Split(importPath)
	if _, err := strconv.Atoi(strings.TrimPrefix(name, "v")); err == nil && folder != "" {
		name = path.Base(folder)
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "go-"), ".")
	return strings.TrimSuffix(name, "-go")
}

// The package clause and import declarations stay in the model under these names, as fixes add to them.
const (
	packageMark = "package"
	importMark  = "import"
)

func packageClause(n *syntax.Node) *model.Expr { return &model.Expr{Span: n.Span, Name: packageMark} }

func importDeclaration(n *syntax.Node) *model.Expr {
	all, specs := &model.Expr{Span: n.Span, Name: importMark}, n.Child("import_spec_list")
	if specs == nil {
		specs = n
	}
	for spec := range specs.Named() {
		importPath := strings.Trim(spec.Field("path").Text(), "\"`")
		local := packageName(importPath)
		if alias := spec.Field("name"); alias != nil {
			local = alias.Text()
		}
		if local == "." {
			all.Args = append(all.Args, typed.ImportAll(spec, dialect, qualified(importPath)))
		} else {
			all.Args = append(all.Args, typed.Import(spec, local, qualified(importPath)))
		}
	}
	return all
}

// header lists the file's package clause and import declarations.
func header(f *model.File) (clause *model.Expr, declarations []*model.Expr) {
	for _, e := range typed.TopLevel(f) {
		switch {
		case e.Is(model.Unknown) && e.Name == packageMark:
			clause = e
		case e.Is(model.Unknown) && e.Name == importMark:
			declarations = append(declarations, e)
		}
	}
	return clause, declarations
}

// pathOf is the import path in an import spec.
func pathOf(f *model.File, spec *model.Expr) string {
	written := strings.TrimRight(f.Source(spec), "\"`")
	return written[strings.LastIndexAny(written, "\"`")+1:]
}

// use gives the name by which a standard package can be reached at a place, and the edits that import
// it if need be. Where a variable has taken the package's name, net/url is imported as neturl.
func use(f *model.File, importPath string, at *model.Expr) (name string, edits []source.Edit, ok bool) {
	clause, declarations := header(f)
	for _, declaration := range declarations {
		for _, spec := range declaration.Args {
			if spec.Is(model.Assign) && pathOf(f, spec) == importPath && spec.X.Name != "_" && !isShadowed(spec.X.Name, at) {
				return spec.X.Name, nil, true
			}
		}
	}
	name, written := path.Base(importPath), strconv.Quote(importPath)
	if !isFree(f, name, at) {
		if name = strings.ReplaceAll(importPath, "/", ""); name == importPath {
			name = "std" + name
		}
		written = name + " " + written
	}
	if clause == nil || !isFree(f, name, at) {
		return "", nil, false
	}
	return name, addImport(f, clause, declarations, importPath, written), true
}

// isFree reports whether a new import could take a name and be seen at a place.
func isFree(f *model.File, name string, at *model.Expr) bool {
	top := typed.TopLevel(f)
	return f.PathAt(name, top[0]) == name && !slices.ContainsFunc(top, func(e *model.Expr) bool { return declares(e, name) }) && !isShadowed(name, at)
}

// isShadowed reports whether a local variable hides a name at a place. Its scope starts after its own
// declaration, so url := "/find?q=" + url.QueryEscape(q) is valid.
func isShadowed(name string, at *model.Expr) bool {
	for e := at; e.Parent != nil && e.Parent.Parent != nil && e.Parent.Parent.Parent != nil; e = e.Parent {
		if e.Parent.Is(model.Function) && slices.ContainsFunc(e.Function().Exprs(), func(x *model.Expr) bool { return x.IsParameter() && x.Name == name }) {
			return true
		}
		if e.Parent.Is(model.Block) || e.Parent.Is(model.Unknown) {
			earlier := e.Parent.Args[:max(slices.Index(e.Parent.Args, e), 0)]
			if slices.ContainsFunc(earlier, func(x *model.Expr) bool { return declares(x, name) }) {
				return true
			}
		}
	}
	return false
}

func declares(statement *model.Expr, name string) bool {
	if statement.Is(model.Unknown) {
		return slices.ContainsFunc(statement.Args, func(e *model.Expr) bool { return declares(e, name) })
	}
	return statement.Is(model.Assign) && statement.Scope == model.InBlock && statement.X.Name == name
}

// addImport puts a standard package where goimports would: in order among the standard ones, which come first.
func addImport(f *model.File, clause *model.Expr, declarations []*model.Expr, importPath, written string) []source.Edit {
	newline := typed.Newline(f.Text)
	i := slices.IndexFunc(declarations, func(d *model.Expr) bool { return len(d.Args) > 0 && pathOf(f, d.Args[0]) != "C" })
	if i < 0 {
		return []source.Edit{source.Insert(typed.LineEnd(f.Text, clause.End), newline+newline+"import "+written)}
	}
	declaration, first := declarations[i], declarations[i].Args[0]
	var standard []typed.Listed
	for _, spec := range declaration.Args {
		if root, _, _ := strings.Cut(pathOf(f, spec), "/"); strings.Contains(root, ".") || endsGroup(f.Text, standard, spec) {
			break
		}
		standard = append(standard, typed.Listed{Span: spec.Span, Key: pathOf(f, spec)})
	}
	switch {
	case declaration.End == first.End: // no parentheses
		lines := []string{written, f.Source(first)}
		if standard == nil {
			lines[0] += newline
		} else if standard[0].Key < importPath {
			slices.Reverse(lines)
		}
		return []source.Edit{{Span: first.Span, Text: "(" + newline + "\t" + strings.Join(lines, newline+"\t") + newline + ")"}}
	case standard == nil:
		opener := declaration.Start + strings.IndexByte(f.Source(declaration), '(')
		return []source.Edit{source.Insert(opener+1, newline+"\t"+written+newline)}
	}
	return []source.Edit{typed.InsertSorted(f.Text, standard, importPath, written, "; ")}
}

// endsGroup reports whether a blank line stands between a group of imports and spec.
func endsGroup(text string, group []typed.Listed, spec *model.Expr) bool {
	return len(group) > 0 && strings.Contains(strings.ReplaceAll(text[group[len(group)-1].End:spec.Start], "\r", ""), "\n\n")
}

// dropUnusedImports removes each import whose last use a fix takes away.
func dropUnusedImports(f *model.File, spelling model.Spelling) model.Spelling {
	_, declarations := header(f)
	edits := spelling.Edits
	for _, declaration := range declarations {
		for _, spec := range declaration.Args {
			if !spec.Is(model.Assign) || !losesLastUse(f, spec.X.Name, edits) {
				continue
			}
			unused := spec.Span
			if declaration.End == spec.End {
				unused = declaration.Span
			}
			spelling.Edits = append(spelling.Edits, typed.RemoveLine(f.Text, unused))
		}
	}
	return spelling
}

func losesLastUse(f *model.File, name string, edits []source.Edit) bool {
	removes := func(e source.Edit) bool { return strings.Contains(e.Of(f.Text), name+".") }
	writes := func(e source.Edit) bool { return strings.Contains(e.Text, name+".") }
	if !slices.ContainsFunc(edits, removes) || slices.ContainsFunc(edits, writes) {
		return false
	}
	for at := range f.Occurrences(name, 0) {
		if isPackageUse(f, name, at) && !slices.ContainsFunc(edits, func(e source.Edit) bool { return e.Has(at) }) {
			return false
		}
	}
	return true
}

// isPackageUse reports whether the word at an offset qualifies a name. Types are not among the model's
// expressions, so it rules out what else the word could be.
func isPackageUse(f *model.File, name string, at int) bool {
	before := f.Text[:at]
	if !strings.HasPrefix(f.Text[at:], name+".") || strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "...") {
		return false
	}
	switch e := f.ExprAt(at); {
	case e.Is(model.Literal):
		return false
	case e.Is(model.Name) && e.Start == at:
		return !isShadowed(name, e)
	}
	return !strings.Contains(before[typed.LineStart(f.Text, at):], "//") && strings.LastIndex(before, "\n/*") <= strings.LastIndex(before, "*/")
}
