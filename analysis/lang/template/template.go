// Package template finds the tags that a template engine fills in before a document is read: those of
// Jinja, Django, Liquid, Go, Helm, Handlebars, ERB, EJS, JSP and PHP, and ${VARIABLES}. A file seldom
// says which engine renders it, so all are known at once.
package template

import (
	"slices"
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// marks is one way to write a tag. The longest bounds how much text a half-typed one can swallow.
type marks struct {
	opener, closer string
	longest        int
}

const (
	expression = 2_000
	program    = 1 << 30
)

// Of two openers that start alike, the longer comes first.
var known = [...]marks{
	{"${{", "}}", expression}, {"${", "}", expression},
	{"{{{", "}}}", expression}, {"{{", "}}", expression}, {"{%", "%}", expression}, {"{#", "#}", expression},
	{"<%", "%>", program}, {"<?", "?>", program},
	{"[{[", "]}]", expression}, {"[[", "]]", expression}, {"[%", "%]", expression}, {"*|", "|*", expression}, {"<", "/>", expression},
}

// finder remembers where each closer next occurs, so that many openers with no closer take linear time.
type finder struct {
	text    string
	closers [len(known)]int
}

// tagEnd is the end of the tag that starts at an offset, or 0.
func (f *finder) tagEnd(start int) int {
	for i, tag := range known {
		if !strings.HasPrefix(f.text[start:], tag.opener) {
			continue
		}
		if body := start + len(tag.opener); f.closers[i] < body {
			f.closers[i] = len(f.text)
			if at := strings.Index(f.text[body:], tag.closer); at >= 0 {
				f.closers[i] = body + at
			}
		}
		if f.closers[i] < len(f.text) && f.closers[i]-start <= tag.longest {
			return f.nestedEnd(start, f.closers[i]+len(tag.closer))
		}
	}
	return 0
}

// nestedEnd takes in the braces that close inner variables, as in ${A:-${B}/c}.
func (f *finder) nestedEnd(start, end int) int {
	if f.text[start] != '$' {
		return end
	}
	open := strings.Count(f.text[start:end], "{") - strings.Count(f.text[start:end], "}")
	for at := end; open > 0 && at < min(len(f.text), start+expression) && f.text[at] != '\n'; at++ {
		switch f.text[at] {
		case '{':
			open++
		case '}':
			open, end = open-1, at+1
		}
	}
	return end
}

// find lists the tags in span. Within a value, it also takes those forms for tags that elsewhere are
// code or markup: ${x}, [[ x ]] and <c:url/>.
func find(file string, span source.Span, inValue bool) (tags []source.Span) {
	starts := "{<"
	if inValue {
		starts += "$[*"
	}
	f := finder{text: file[:span.End]}
	for at := span.Start; ; {
		next := strings.IndexAny(f.text[at:], starts)
		if next < 0 || at+next+1 == len(f.text) {
			return tags
		}
		at += next
		if opensTag(f.text[at:], inValue) {
			if end := f.tagEnd(at); end > 0 {
				tags, at = append(tags, source.Span{Start: at, End: end}), end
				continue
			}
		}
		at++
	}
}

func opensTag(text string, inValue bool) bool {
	if text[0] != '<' {
		return strings.IndexByte("{[%#|", text[1]) >= 0
	}
	c := scan.Cursor{Text: text, At: 1}
	return c.NextIn("%?") || inValue && c.SkipAll(scan.Alphanumeric) > 0 && c.Accept(":") && !c.Next("/")
}

// Tags lists the tags in span that could mislead a parser.
func Tags(file string, span source.Span) []source.Span { return find(file, span, false) }

// TagsAmongStrings lists the tags of a file that has quoted strings. It leaves out what is only a "{{"
// in one string and a "}}" somewhere after it.
func TagsAmongStrings(file string) []source.Span {
	return slices.DeleteFunc(Tags(file, source.Span{End: len(file)}), func(tag source.Span) bool {
		text := tag.Of(file)
		if strings.Contains(text, "\n") {
			before := strings.TrimRight(file[:tag.Start], " \t\ufeff")
			return before != "" && !strings.HasSuffix(before, "\n")
		}
		return (strings.Count(text, `"`)-strings.Count(text, `\"`))%2 == 1 || strings.Count(text, "'")%2 == 1
	})
}

// Len is the length of the short tag with which text starts, or 0.
func Len(text string) int {
	const longest = 200
	if len(text) < 2 || !opensTag(text, false) {
		return 0
	}
	f := finder{text: text[:min(len(text), longest)]}
	return f.tagEnd(0)
}

// Mask hides tags from a parser that does not know them. Each becomes a word of its own length, which
// reads as a placeholder in a string and as a constant in code: {{ a.b }} is $__A_B___.
func Mask(file string, tags []source.Span) string {
	if len(tags) == 0 {
		return file
	}
	text := []byte(file)
	for _, tag := range tags {
		for i := tag.Start; i < tag.End; i++ {
			switch c := text[i] &^ ('a' - 'A'); {
			case i == tag.Start:
				text[i] = '$'
			case 'A' <= c && c <= 'Z':
				text[i] = c
			default:
				text[i] = '_'
			}
		}
	}
	return string(text)
}

// IsComment reports whether a tag is a comment.
func IsComment(tag string) bool {
	return hasPrefix(tag, "{#", "{{!", "{{/*", "{{- /*", "<%#", "<%--")
}

const controlWords model.Vocabulary = "if unless for foreach each range with case switch filter block blocktrans comment raw spaceless"

// isControl reports whether a tag starts a stretch of text that may be left out, repeated or changed.
func isControl(tag string) bool {
	words := model.WordsOf(strings.TrimPrefix(tag[:min(len(tag), 40)], "<?php"))
	return hasPrefix(tag, "{{#", "{{^", "<% ", "<%- ") || tag[0] != '$' && len(words) > 1 && controlWords.Has(words[0])
}

func hasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// Lower makes the expression for a string in which each tag is a hole. From a control tag to the last
// tag is one hole, as the arms of a condition are never written out one after the other.
func Lower(style literal.Style, file string, whole, content source.Span) *model.Expr {
	var holes []literal.Hole
	tags := find(file, content, true)
	for _, tag := range tags {
		if isControl(tag.Of(file)) {
			tag.End = tags[len(tags)-1].End
		}
		holes = append(holes, literal.Hole{Span: tag, Value: &model.Expr{Span: tag, Flags: model.FromEnv}})
		if tag.End == tags[len(tags)-1].End {
			break
		}
	}
	return style.Lower(file, whole, content, holes...)
}
