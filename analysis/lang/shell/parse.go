package shell

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path"
	"runtime"
	"strings"
	"unicode/utf8"

	sh "mvdan.cc/sh/v3/syntax"

	"urlls/analysis/lang"
	"urlls/analysis/lang/scan"
	"urlls/analysis/lang/template"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// maxRepairs is how many lines that do not parse are left out one by one, before the rest of the file is.
const maxRepairs = 12

// parse reads a copy of the script in which what would mislead the parser is overwritten. Only
// positions are taken from the tree; all text comes from the script itself.
func parse(in *lang.Input) (*sh.File, error) {
	text := []byte(template.Mask(in.Text, template.TagsAmongStrings(in.Text)))
	blank(text[:scan.New(in.Text).At])
	replaceInvalid(text)
	joinQueries(text)
	parser := sh.NewParser(sh.KeepComments(true), sh.Variant(variant(in)))
	for ; in.Errors < 2*maxRepairs; in.Errors++ {
		file, err := parser.Parse(guardedReader{in.Context, bytes.NewReader(text)}, "")
		if err == nil {
			return file, survey(in, file)
		}
		at, ok := errorOffset(err)
		if !ok {
			return nil, err
		}
		at = min(at, len(text))
		start, end := bytes.LastIndexByte(text[:at], '\n')+1, len(text)
		if length := bytes.IndexByte(text[at:], '\n'); length >= 0 && in.Errors < maxRepairs {
			end = at + length
		}
		leaveOut(text[start:end])
	}
	return &sh.File{}, nil
}

func variant(in *lang.Input) sh.LangVariant {
	shebang, _, _ := strings.Cut(in.Text, "\n")
	switch extension := strings.ToLower(path.Ext(in.Path)); {
	case strings.HasPrefix(extension, ".z"), strings.Contains(shebang, "#!") && strings.Contains(shebang, "zsh"):
		return sh.LangZsh
	case extension == ".bats":
		return sh.LangBats
	}
	return sh.LangBash
}

func errorOffset(err error) (int, bool) {
	if parseError, ok := errors.AsType[sh.ParseError](err); ok {
		return int(parseError.Pos.Offset()), true
	}
	langError, ok := errors.AsType[sh.LangError](err)
	return int(langError.Pos.Offset()), ok
}

func blank(text []byte) {
	for i := range text {
		text[i] = ' '
	}
}

// replaceInvalid hides the bytes that are not UTF-8, such as those of a Latin-1 comment, which the parser refuses.
func replaceInvalid(text []byte) {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			text[0] = '_'
		}
		text = text[size:]
	}
}

// leaveOut turns text into the command that does nothing, as a block may not be empty.
func leaveOut(text []byte) {
	if blank(text); len(text) > 0 {
		text[0] = ':'
	}
}

// joinQueries hides each "&" that stands before a parameter, so that a URL which the shell would cut
// there parses as the one word that was meant.
func joinQueries(text []byte) {
	c := scan.Cursor{Text: string(text)}
	for c.SkipTo("&") {
		before := c.Text[:c.At]
		c.At++
		if before != "" && !strings.ContainsAny(before[len(before)-1:], scan.Space+"&|;<>") && startsParameter(c, before) {
			text[len(before)] = '%'
		}
	}
}

// startsParameter reports whether "name=" comes next, or a bare name after a URL with a query.
func startsParameter(c scan.Cursor, before string) bool {
	const longest = 1000
	before = before[max(0, len(before)-longest):]
	if c.SkipAll(scan.Alphanumeric+"_-.[]%$") == 0 || c.Next("=") {
		return c.Next("=")
	}
	_, address, _ := strings.Cut(before[strings.LastIndexAny(before, scan.Space)+1:], "://")
	return strings.Contains(address, "?")
}

// guardedReader stops the parser, which recurses with no limit of its own, before it overflows the stack.
type guardedReader struct {
	context.Context
	io.Reader
}

func (r guardedReader) Read(buffer []byte) (int, error) {
	const framesALevel = 16
	if runtime.Callers(syntax.MaxNesting*framesALevel, make([]uintptr, 1)) > 0 {
		return 0, syntax.ErrTooDeep
	}
	if err := r.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(buffer)
}

// survey records a tree's comments, and refuses one that is too deep.
func survey(in *lang.Input, file *sh.File) (err error) {
	depths := []int{0}
	sh.Walk(file, func(node sh.Node) bool {
		depth := depths[len(depths)-1]
		switch node := node.(type) {
		case nil:
			depths = depths[:len(depths)-1]
			return true
		case *sh.Comment:
			start := int(node.Hash.Offset())
			line := scan.Cursor{Text: in.Text, At: start}
			line.SkipLine()
			in.Comments = append(in.Comments, source.Span{Start: start, End: line.At})
		case *sh.BinaryCmd, *sh.BinaryArithm, *sh.BinaryTest:
			depth++
		case *sh.Block, *sh.Subshell, *sh.CmdSubst, *sh.ParamExp, *sh.IfClause, *sh.WhileClause, *sh.ForClause, *sh.CaseClause:
			depth += syntax.MaxChain / syntax.MaxNesting
		}
		if depth > syntax.MaxChain {
			err = syntax.ErrTooDeep
			return false
		}
		depths = append(depths, depth)
		return true
	})
	return err
}

// span is where a node is written. The parser counts the carriage return at a line's end as a part of it.
func (l *lowerer) span(node sh.Node) source.Span {
	end := min(int(node.End().Offset()), len(l.text))
	start := min(int(node.Pos().Offset()), end)
	return source.Span{Start: start, End: start + len(strings.TrimSuffix(l.text[start:end], "\r"))}
}
