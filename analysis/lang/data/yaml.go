package data

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/lang/template"
	"urlls/analysis/source"
)

// Line breaks within a scalar are kept and not folded, which makes it prose.
var (
	yamlDoubleQuoted = literal.Backslash{
		Letters: "abefnrtv0", Hex: true, Unicode: true, Wide: true, JoinsLines: true, SkipsSpace: true,
	}.Style(`"`)
	yamlSingleQuoted = literal.Style{Starts: "'", Unescape: doubledQuote, Quote: literal.Replacing("'", "''")}
	yamlPlain        = literal.Raw(": ", " #", "\n")
	yamlPlainInFlow  = literal.Raw(": ", " #", "\n", ",", "[", "]", "{", "}")
	yamlBlock        = literal.Raw("\n")
)

func doubledQuote(text string) (string, int) {
	if strings.HasPrefix(text, "''") {
		return "'", 2
	}
	return "", 0
}

type yamlReader struct {
	*reader
	lineStart int
	owner     int // the column of the key or dash whose value comes next; a value's lines lie to its right
}

func readYAML(r *reader) {
	y := yamlReader{reader: r, owner: -1}
	for !y.Done() {
		y.startLine()
		for y.SkipAll(scan.Blanks); !y.AtLineEnd(); y.SkipAll(scan.Blanks) {
			y.token()
		}
		y.SkipAll("\r\n")
	}
	y.closeBrackets()
}

func (y *yamlReader) startLine() {
	y.lineStart = y.At
	switch {
	case y.acceptMark("---"), y.acceptMark("..."):
		y.closeBrackets()
		y.owner, y.key = -1, source.Span{}
	case y.Next("%"):
		y.SkipLine()
	case y.SkipAll(" ") <= y.owner && !y.AtLineEnd() && !y.NextIn("]}#$"):
		y.closeBrackets()
	}
}

// acceptMark reads an indicator, which white space must follow.
func (y *yamlReader) acceptMark(mark string) bool {
	after := y.Cursor
	return after.Accept(mark) && (after.Done() || after.NextIn(scan.Space)) && y.Accept(mark)
}

func (y *yamlReader) token() {
	inFlow := y.depth > 0
	switch column := y.At - y.lineStart; y.Text[y.At] {
	case '#':
		y.lineComment()
	case '[', '{', ']', '}':
		y.bracket()
	case ',':
		y.At++
	case '&', '!':
		y.property()
	case '|', '>':
		y.blockScalar()
	case '"':
		y.quotedScalar(`"`, yamlDoubleQuoted)
	case '\'':
		y.quotedScalar("'", yamlSingleQuoted)
	default:
		if !y.NextIn("-?:") || !y.acceptMark(y.Rest()[:1]) {
			y.plainScalar()
		} else if !inFlow {
			y.owner = column
		}
	}
}

// property reads an anchor or a tag.
func (y *yamlReader) property() {
	if y.depth > 0 {
		y.SkipToAny(scan.Space + ",]}")
	} else {
		y.SkipToAny(scan.Space)
	}
}

// isKey reads the colon after a scalar, if there is one.
func (y *yamlReader) isKey(s scalar) bool {
	if y.SkipAll(scan.Blanks); !y.Accept(":") {
		return false
	}
	if y.key = s.content; y.depth == 0 {
		y.owner = s.whole.Start - y.lineStart
	}
	return true
}

func (y *yamlReader) quotedScalar(quote string, style literal.Style) {
	goesOn := func() bool {
		line := scan.Cursor{Text: y.Text, At: y.At + 1}
		return line.SkipAll(" ") > y.owner || line.AtLineEnd() || line.Next(quote)
	}
	if s, closed := y.quoted(quote, style, goesOn); closed && !y.isKey(s) {
		y.value(s)
	}
}

func (y *yamlReader) plainScalar() {
	span := y.plainLine()
	s := scalar{span, span, yamlPlain}
	if y.isKey(s) {
		return
	}
	if y.depth > 0 {
		s.style = yamlPlainInFlow
	}
	for y.depth == 0 && y.AtLineEnd() && y.continuePlain() {
		s.whole.End, s.content.End = y.At, y.At
	}
	y.value(s)
}

// plainLine reads what a line has of a plain scalar.
func (y *yamlReader) plainLine() source.Span {
	stops, afterColon := ":#$\r\n", scan.Space
	if y.depth > 0 {
		stops, afterColon = stops+",[]{}", afterColon+",[]{}"
	}
	start := y.At
	for ; y.SkipToAny(stops); y.At++ {
		c := y.Text[y.At]
		if c == '$' {
			y.At += max(template.Len(y.Rest())-1, 0) // the braces of ${NAME} end nothing
		} else if y.At > start && y.endsPlain(c, afterColon) {
			break
		}
	}
	return source.Span{Start: start, End: start + len(strings.TrimRight(y.Text[start:y.At], scan.Blanks))}
}

func (y *yamlReader) endsPlain(c byte, afterColon string) bool {
	switch c {
	case ':':
		return y.At+1 == len(y.Text) || strings.IndexByte(afterColon, y.Text[y.At+1]) >= 0
	case '#':
		return strings.IndexByte(scan.Blanks, y.Text[y.At-1]) >= 0
	}
	return true
}

// continuePlain reads the next line if it is more of a plain scalar. A key, a dash or a template's tag
// there starts something new however it is indented, as a template's indentation means little.
func (y *yamlReader) continuePlain() bool {
	before := y.Cursor
	if indent := y.nextLine(); indent > y.owner && indent > 0 && !y.Done() && !y.NextIn("#$") && !y.acceptMark("-") {
		if y.plainLine(); !y.Next(":") {
			return true
		}
	}
	y.Cursor = before
	return false
}

// nextLine moves from the end of a line to the text of the next that has any, and returns its indentation.
func (y *yamlReader) nextLine() (indent int) {
	for !y.Done() && y.AtLineEnd() {
		y.At++
		indent = y.SkipAll(" ")
		y.SkipAll(scan.Blanks)
	}
	return indent
}

// blockScalar reads the lines under a "|" or ">". Only one of a single line can be a URL.
func (y *yamlReader) blockScalar() {
	y.At++
	y.SkipAll("+-" + scan.Digits + scan.Blanks)
	if y.Next("#") {
		y.lineComment()
	}
	y.SkipLine()
	var text source.Span
	least := y.owner + 1
	for lines := 0; ; lines++ {
		end := y.At
		if indent := y.nextLine(); y.Done() || indent < max(least, 1) && !y.Next("$") {
			if y.At = end; lines == 1 {
				y.value(scalar{text, text, yamlBlock})
			}
			return
		} else if lines == 0 {
			least = max(least, indent)
		}
		text.Start = y.At
		y.SkipLine()
		text.End = y.At
	}
}
