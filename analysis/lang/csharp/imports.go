package csharp

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// libraries are the namespaces whose types the table of APIs lists, by their simple names.
const libraries model.Vocabulary = "System System.Net System.Net.Http System.Web System.IO System.Text System.Text.Json System.Text.Encodings.Web " +
	"System.Text.RegularExpressions System.Security.Cryptography Microsoft.AspNetCore.Http Microsoft.AspNetCore.WebUtilities"

// isLibrary reports whether text names one of the libraries, whose last word may also be a type's.
func isLibrary(text string) bool {
	return len(text) < len(libraries) && libraries.Has(strings.TrimPrefix(text, "global::"))
}

// A using directive stays in the model under usingMark and its namespace, as fixes add to them.
const usingMark = "using "

func using(n *syntax.Node) *model.Expr {
	e, written := &model.Expr{Span: n.Span}, n.Last()
	name := written.Text()
	if isLibrary(written.Field("qualifier").Text()) {
		name = written.Field("name").Text()
	}
	switch alias := n.Field("name"); {
	case alias != nil && alias != written:
		return typed.Import(n, alias.Text(), name)
	case n.Child("static") != nil:
		return typed.ImportAll(n, dialect, name)
	case n.Child("global") == nil:
		e.Name = usingMark + written.Text()
	}
	return e
}

// systemTypes show, where a file names them without "using System", that its project imports it.
const systemTypes = "Uri Console Guid DateTime DateTimeOffset TimeSpan Exception ArgumentException ArgumentNullException " +
	"InvalidOperationException StringComparison Environment Convert Math"

// use gives the name by which a type of the base library can be reached at a place, and the edit that
// imports its namespace if need be.
func use(f *model.File, namespace, name string, at *model.Expr) (string, []source.Edit) {
	if f.PathAt(name, at) != name {
		return namespace + "." + name, nil
	}
	usings := usingsAround(f, at)
	for _, each := range usings {
		if each.Key == sortKey(namespace) {
			return name, nil
		}
	}
	if isNamed(f, name) || namespace == "System" && isNamed(f, systemTypes) {
		return name, nil
	}
	written := usingMark + namespace + ";"
	if len(usings) > 0 {
		return name, []source.Edit{typed.InsertSorted(f.Text, usings, sortKey(namespace), written, " ")}
	}
	first := lang.TopLevel(at)[0]
	if first.Start > 0 && strings.Contains(f.Text[:first.Start], "///") || strings.HasPrefix(f.Source(first), "global ") || f.Text[first.Start] == '#' {
		return namespace + "." + name, nil // a directive would part a comment from its type, or come too early
	}
	return name, []source.Edit{source.Insert(first.Start, written+strings.Repeat(lang.Newline(f.Text), 2))}
}

// sortKey puts System first, as .NET's formatter does.
func sortKey(namespace string) string {
	if rest, ok := strings.CutPrefix(namespace, "System"); ok {
		return " " + rest
	}
	return namespace
}

// usingsAround lists the directives of the file, and of the namespaces around a place.
func usingsAround(f *model.File, at *model.Expr) (usings []typed.Listed) {
	for statements := lang.TopLevel(at); len(statements) > 0; {
		var inner []*model.Expr
		for _, e := range statements {
			if namespace, ok := strings.CutPrefix(e.Name, usingMark); ok && e.Is(model.Unknown) {
				usings = append(usings, typed.Listed{Span: e.Span, Key: sortKey(namespace)})
			} else if e.Is(model.Unknown) && e.Contains(at.Span) {
				inner = e.Args
			}
		}
		statements = inner
	}
	return usings
}

// isNamed reports whether the file's code uses one of some types by its simple name.
func isNamed(f *model.File, types string) bool {
	for name := range strings.FieldsSeq(types) {
		mentions, _ := typed.Mentions(f, name)
		for _, at := range mentions {
			if !strings.HasPrefix(f.Text[at:], name+".") && !strings.HasSuffix(f.Text[:at], "new ") {
				continue
			}
			if e := f.ExprAt(at); e.Is(model.Name) && e.Start == at && f.PathAt(name, e) == name {
				return true
			}
		}
	}
	return false
}
