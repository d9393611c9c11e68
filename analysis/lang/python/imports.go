package python

import (
	"cmp"
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

const (
	urllibParse = "urllib.parse"
	// parseNames are those that "from urllib.parse import *" brings and the table lists.
	parseNames = "quote quote_plus quote_from_bytes unquote unquote_plus unquote_to_bytes urlencode parse_qs parse_qsl urlparse urlsplit urljoin"
)

// imports lowers an import statement to assignments. Its Name is "import MODULE" or "from MODULE", by
// which a fix finds where a new import belongs.
func imports(n *syntax.Node) *model.Expr {
	all, from := lang.New(model.Unknown, n), n.Field("module_name").Text()
	add := func(span source.Span, local, qualified string) {
		all.Args = append(all.Args, model.NewAssign(span, model.InFunction, model.NewName(span, local), lang.Imported(span, canonical(qualified))))
	}
	if n.Kind() == "import_statement" {
		all.Name = "import " + cmp.Or(n.First().Field("name"), n.First()).Text()
	} else {
		all.Name = "from " + cmp.Or(from, "__future__")
	}
	for item := range n.Named() {
		name, alias := cmp.Or(item.Field("name"), item), item.Field("alias")
		switch {
		case item.Kind() == "wildcard_import" && from == urllibParse:
			for local := range strings.FieldsSeq(parseNames) {
				add(item.Span, local, from+"."+local)
			}
		case item.FieldName() != "name":
		case from != "":
			add(item.Span, cmp.Or(alias, name).Text(), strings.TrimSuffix(from, ".")+"."+name.Text())
		case alias != nil:
			add(item.Span, alias.Text(), name.Text())
		default:
			add(item.Span, name.First().Text(), name.First().Text())
		}
	}
	return all
}

// canonical is the standard library's name for what the bridges from Python 2 export.
func canonical(qualified string) string {
	if _, moved, ok := strings.Cut(qualified, ".moves."); ok {
		return strings.Replace(moved, "urllib_parse", urllibParse, 1)
	}
	return qualified
}

// reference is how a change calls a function of urllib.parse, with the import that this needs.
func reference(f *model.File, at *model.Expr, name string) (written string, edits []source.Edit, ok bool) {
	means := func(local, qualified string) bool { return f.PathAt(local, at) == qualified }
	qualified, top := urllibParse+"."+name, leadingImports(f, at)
	if local, _ := f.Imported(qualified); means(local, qualified) {
		return local, nil, true
	}
	if means(name, qualified) {
		return name, nil, true
	}
	if local, _ := f.Imported(urllibParse); means(local, urllibParse) {
		return local + "." + name, nil, true
	}
	if callee := at.X; at.Is(model.Call) && callee.Is(model.Member) && model.Vocabulary("urllib.parse urllib").Has(f.Path(callee.X)) {
		return f.Source(callee.X) + "." + name, nil, true
	}
	// urllib.request loads urllib.parse.
	if means("urllib", "urllib") && (statementOf(top, "import urllib.parse") != nil || statementOf(top, "import urllib.request") != nil) {
		return qualified, nil, true
	}
	if !means(name, name) || lang.HasWord(f, name) && strings.Contains(f.Text, " import *") {
		return qualified, []source.Edit{newImport(f, at, top, "import "+urllibParse)}, means("urllib", "urllib")
	}
	if existing := statementOf(top, "from "+urllibParse); existing != nil && len(existing.Args) > 0 {
		return name, []source.Edit{addName(f, existing, name)}, true
	}
	return name, []source.Edit{newImport(f, at, top, "from "+urllibParse+" import "+name)}, true
}

func isImport(e *model.Expr) bool { return e.Kind == model.Unknown && e.Name != "" }

// leadingImports lists the file's own import statements that come before at.
func leadingImports(f *model.File, at *model.Expr) (top []*model.Expr) {
	for _, e := range lang.TopLevel(at) {
		if isImport(e) && e.End <= at.Start && lang.LineStart(f.Text, e.Start) == e.Start {
			top = append(top, e)
		}
	}
	return top
}

func statementOf(top []*model.Expr, name string) *model.Expr {
	if i := slices.IndexFunc(top, func(e *model.Expr) bool { return e.Name == name }); i >= 0 {
		return top[i]
	}
	return nil
}

// addName puts a name in its sorted place in a from-import, on a line of its own if the others are.
func addName(f *model.File, statement *model.Expr, name string) source.Edit {
	first, separator := statement.Args[0], ", "
	if indent := f.Text[lang.LineStart(f.Text, first.Start):first.Start]; strings.TrimSpace(indent) == "" && strings.Contains(f.Source(statement), "(") {
		separator = "," + lang.Newline(f.Text) + indent
	}
	for _, item := range statement.Args {
		if f.Source(item) > name {
			return source.Insert(item.Start, name+separator)
		}
	}
	return source.Insert(statement.Args[len(statement.Args)-1].End, separator+name)
}

// standardModules are those that a file which builds URLs is likely to import.
const standardModules model.Vocabulary = "__future__ abc argparse asyncio base64 binascii calendar codecs collections concurrent configparser " +
	"contextlib copy csv dataclasses datetime decimal email enum errno fnmatch functools getpass glob gzip hashlib hmac html http importlib " +
	"inspect io ipaddress itertools json logging math mimetypes operator os pathlib pickle platform posixpath pprint queue random re secrets " +
	"shlex shutil signal socket sqlite3 ssl string struct subprocess sys tempfile textwrap threading time traceback types typing unicodedata " +
	"unittest urllib uuid warnings weakref webbrowser xml zipfile zlib"

func isStandard(statement *model.Expr) bool {
	_, module, _ := strings.Cut(statement.Name, " ")
	root, _, _ := strings.Cut(module, ".")
	return standardModules.Has(root)
}

// newImport adds a line among the standard library's imports, in the order that isort gives them.
func newImport(f *model.File, at *model.Expr, top []*model.Expr, line string) source.Edit {
	newline := lang.Newline(f.Text)
	var after *model.Expr
	for _, statement := range top {
		if !isStandard(statement) || after != nil && order(statement.Name) > order(line) {
			break
		}
		after = statement
	}
	switch {
	case after == nil:
		return source.Insert(firstCodeLine(f, at), line+newline+newline)
	case after.Name == "from __future__":
		return source.Insert(lang.LineEnd(f.Text, after.End), newline+newline+line)
	case order(after.Name) > order(line):
		return source.Insert(after.Start, line+newline)
	}
	return source.Insert(lang.LineEnd(f.Text, after.End), newline+line)
}

// order sorts "import" before "from", and both after the import from __future__.
func order(statement string) string {
	if statement == "from __future__" {
		return ""
	}
	return strings.Replace(statement, "import ", "a", 1)
}

// firstCodeLine is where the code starts, below the docstring and a line that names the file's encoding.
func firstCodeLine(f *model.File, at *model.Expr) int {
	statements := lang.TopLevel(at)
	first := statements[0]
	if first.Has(model.Prose) && len(statements) > 1 {
		first = statements[1]
	}
	return lang.AboveComments(f.Text, first.Start, func(line string) bool { return strings.Contains(line, "coding") })
}
