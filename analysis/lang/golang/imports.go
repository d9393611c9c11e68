package golang

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"urlls/analysis/lang"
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

// header lists the package clause and the import declarations of the file that holds an expression.
func header(at *model.Expr) (clause *model.Expr, declarations []*model.Expr) {
	for _, e := range lang.TopLevel(at) {
		switch {
		case e.Is(model.Unknown) && e.Name == packageMark:
			clause = e
		case e.Is(model.Unknown) && e.Name == importMark:
			declarations = append(declarations, e)
		default:
			return clause, declarations
		}
	}
	return clause, declarations
}

// pathOf is the import path in an import spec.
func pathOf(f *model.File, spec *model.Expr) string {
	written := strings.TrimRight(f.Source(spec), "\"`")
	return written[strings.LastIndexAny(written, "\"`")+1:]
}

// newImport is a standard package that a fix needs, and its spec as it is to be written.
type newImport struct{ path, spec string }

// use gives the name by which a standard package can be reached at a place, or "" if there is none, and
// the import that this takes. Where a variable has the name of the package, net/url is imported as neturl.
func use(f *model.File, importPath string, at *model.Expr) (name string, missing *newImport) {
	clause, declarations := header(at)
	for _, declaration := range declarations {
		for _, spec := range declaration.Args {
			if spec.Is(model.Assign) && pathOf(f, spec) == importPath && spec.X.Name != "_" && !isShadowed(f, spec.X.Name, at) {
				return spec.X.Name, nil
			}
		}
	}
	name, spec := path.Base(importPath), strconv.Quote(importPath)
	if !isFree(f, name, at) {
		if name = strings.ReplaceAll(importPath, "/", ""); name == importPath {
			name = "std" + name
		}
		spec = name + " " + spec
	}
	if clause == nil || !isFree(f, name, at) {
		return "", nil
	}
	return name, &newImport{importPath, spec}
}

// isFree reports whether a new import could take a name and be seen at a place.
func isFree(f *model.File, name string, at *model.Expr) bool {
	return f.PathAt(name, lang.TopLevel(at)[0]) == name && !isShadowed(f, name, at)
}

// isShadowed reports whether a local variable hides a name at a place. Its scope starts after its own
// declaration, so url := "/find?q=" + url.QueryEscape(q) is valid.
func isShadowed(f *model.File, name string, at *model.Expr) bool {
	if f.PathAt(name, at) != "" {
		return false
	}
	top := lang.TopLevel(at)[0].Parent
	for e := at; e.Parent != top && e != top; e = e.Parent {
		switch parent := e.Parent; parent.Kind {
		case model.Function:
			if signature := (source.Span{Start: parent.Start, End: e.Start}); declaresParameter(f, signature, name) {
				return true
			}
		case model.Block, model.Unknown:
			earlier := parent.Args[:max(slices.Index(parent.Args, e), 0)]
			if slices.ContainsFunc(earlier, func(x *model.Expr) bool { return declares(x, name) }) {
				return true
			}
		}
	}
	return false
}

func declaresParameter(f *model.File, signature source.Span, name string) bool {
	for at := range f.Occurrences(name, signature.Start) {
		if !signature.Has(at) || f.Text[at+len(name)] != '.' {
			return signature.Has(at)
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

// addImports puts standard packages where goimports would: in order among the standard ones, which come first.
func addImports(f *model.File, at *model.Expr, added []newImport) (edits []source.Edit) {
	if len(added) == 0 {
		return nil
	}
	slices.SortFunc(added, byPath)
	clause, declarations := header(at)
	newline := lang.Newline(f.Text)
	i := slices.IndexFunc(declarations, func(d *model.Expr) bool { return len(d.Args) > 0 && pathOf(f, d.Args[0]) != "C" })
	if i < 0 {
		written := added[0].spec
		if len(added) > 1 {
			written = "(" + indented(added, newline) + ")"
		}
		return []source.Edit{source.Insert(lang.LineEnd(f.Text, clause.End), newline+newline+"import "+written)}
	}
	declaration, first := declarations[i], declarations[i].Args[0]
	standard, parenthesized := standardGroup(f, declaration), declaration.End > first.End
	switch {
	case !parenthesized && standard == nil:
		return []source.Edit{{Span: first.Span, Text: "(" + indented(added, newline) + newline + "\t" + f.Source(first) + newline + ")"}}
	case !parenthesized:
		added = append(added, newImport{standard[0].Key, f.Source(first)})
		slices.SortFunc(added, byPath)
		return []source.Edit{{Span: first.Span, Text: "(" + indented(added, newline) + ")"}}
	case standard == nil:
		return []source.Edit{source.Insert(declaration.Start+strings.IndexByte(f.Source(declaration), '(')+1, indented(added, newline))}
	}
	for _, each := range added { // an alias sorts after the same path without one
		edits = append(edits, typed.InsertSorted(f.Text, standard, each.path+" ", each.spec, "; "))
	}
	return edits
}

func byPath(a, b newImport) int { return strings.Compare(a.path, b.path) }

func indented(imports []newImport, newline string) (lines string) {
	for _, each := range imports {
		lines += newline + "\t" + each.spec
	}
	return lines + newline
}

// standardGroup lists the standard packages with which a declaration starts.
func standardGroup(f *model.File, declaration *model.Expr) (group []typed.Listed) {
	for _, spec := range declaration.Args {
		if root, _, _ := strings.Cut(pathOf(f, spec), "/"); strings.Contains(root, ".") || endsGroup(f.Text, group, spec) {
			break
		}
		group = append(group, typed.Listed{Span: spec.Span, Key: pathOf(f, spec)})
	}
	return group
}

// endsGroup reports whether a blank line stands between a group of imports and spec.
func endsGroup(text string, group []typed.Listed, spec *model.Expr) bool {
	return len(group) > 0 && strings.Contains(strings.ReplaceAll(text[group[len(group)-1].End:spec.Start], "\r", ""), "\n\n")
}
