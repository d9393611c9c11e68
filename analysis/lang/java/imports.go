package java

import (
	"strings"
	"unicode"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// libraries are the packages whose classes the table of APIs lists, by their simple names.
const libraries = "java. javax. jakarta. android. okhttp3. org.springframework. org.apache.http. org.apache.hc. org.apache.commons. " +
	"com.google.common. org.slf4j."

// libraryName takes the package off the qualified name of a library's class or of a member of it.
func libraryName(qualified string) (name string, ok bool) {
	for prefix := range strings.FieldsSeq(libraries) {
		if !strings.HasPrefix(qualified, prefix) {
			continue
		}
		class := strings.IndexFunc(qualified, func(r rune) bool { return r != '.' && !unicode.IsLower(r) && !unicode.IsDigit(r) })
		if class > 0 && qualified[class-1] == '.' && !strings.ContainsAny(qualified, "([< \n") {
			return qualified[class:], true
		}
	}
	return qualified, false
}

// The package and import declarations stay in the model under these names, as fixes add to them.
const (
	packageMark = "package"
	importMark  = "import "
	staticMark  = "import static "
)

func importDeclaration(n *syntax.Node) *model.Expr {
	written := n.First().Text()
	name, _ := libraryName(written)
	e := &model.Expr{Span: n.Span, Name: importMark + written}
	if n.Child("static") != nil {
		e.Name = staticMark + written
	}
	if n.Child("asterisk") != nil {
		e.Name, e.Args = e.Name+".*", typed.ImportAll(n, dialect, name).Args
	} else {
		e.Args = []*model.Expr{typed.Import(n, written[strings.LastIndexByte(written, '.')+1:], name)}
	}
	return e
}

// use gives the name by which a class of the JDK can be reached at a place, and the edit that imports
// it if need be. Where something else has its simple name, the qualified one serves.
func use(f *model.File, class string, at *model.Expr) (name string, edits []source.Edit) {
	dot := strings.LastIndexByte(class, '.')
	if name = class[dot+1:]; f.PathAt(name, at) != name {
		return class, nil
	}
	var imports []typed.Listed
	var last *model.Expr
	for _, e := range lang.TopLevel(at) {
		if !e.Is(model.Unknown) || e.Name == "" {
			continue
		}
		if last = e; e.Name == importMark+class || e.Name == importMark+class[:dot]+".*" {
			return name, nil
		}
		if e.Name != packageMark && !strings.HasPrefix(e.Name, staticMark) {
			imports = append(imports, typed.Listed{Span: e.Span, Key: strings.TrimPrefix(e.Name, importMark)})
		}
	}
	written, blank := importMark+class+";", strings.Repeat(lang.Newline(f.Text), 2)
	switch {
	case len(imports) > 0:
		return name, []source.Edit{typed.InsertSorted(f.Text, neighbours(imports), class, written, " ")}
	case last != nil:
		return name, []source.Edit{source.Insert(last.End, blank+written)}
	}
	return name, []source.Edit{source.Insert(lang.TopLevel(at)[0].Start, written+blank)}
}

func importsAndroid(at *model.Expr) bool {
	for _, e := range lang.TopLevel(at) {
		if !e.Is(model.Unknown) {
			break // imports come first
		}
		if strings.HasPrefix(e.Name, importMark+"android") {
			return true
		}
	}
	return false
}

// neighbours are the imports from java.*, which most styles keep in a group of their own, or else all.
func neighbours(imports []typed.Listed) (group []typed.Listed) {
	for _, each := range imports {
		if strings.HasPrefix(each.Key, "java.") {
			group = append(group, each)
		}
	}
	if group == nil {
		return imports
	}
	return group
}
