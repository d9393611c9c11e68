package suppress

import (
	"context"
	"slices"
	"strings"

	"urlls/analysis"
	"urlls/analysis/config"
	"urlls/analysis/source"
)

const (
	keyword    = "urlls-ignore"
	fileSuffix = "-file"
	blanks     = " \t"
	// anyRule is the name in a directive that lists none.
	anyRule = ""
)

// directive is one urlls-ignore or urlls-ignore-file.
type directive struct {
	comment   source.Span
	span      source.Span // from the keyword to the last name
	wholeFile bool
	names     []*name
}

// name is one rule that a directive lists.
type name struct {
	rule   string
	span   source.Span
	usedOn int // the line of the first finding that it suppressed; 0 if none
}

// directives finds the keyword in the bytes, so a file without it costs no parse.
func directives(doc *analysis.Document) []*directive {
	var found []*directive
	var known []string
	for text, at := doc.Text(), 0; ; at += len(keyword) {
		next := strings.Index(text[at:], keyword)
		if next < 0 {
			return found
		}
		at += next
		if known == nil {
			known = config.RuleNames()
			doc.Settle(context.Background())
		}
		if comment, ok := doc.CommentAt(at); ok {
			if d := parse(text[:comment.End], comment, at, known); d != nil {
				found = append(found, d)
			}
		}
	}
}

// parse reads the directive whose keyword is at start, or gives nil if the comment only mentions it.
func parse(text string, comment source.Span, start int, known []string) *directive {
	word := wordAt(text, start)
	d := &directive{comment: comment, span: word, wholeFile: word.Of(text) == keyword+fileSuffix}
	if !d.wholeFile && word.Of(text) != keyword {
		return nil
	}
	// After a comma or the keyword any word is meant as a rule. Elsewhere it may begin the reason.
	for gap := skip(text, word.End, blanks+":=[("); ; gap = skip(text, word.End, blanks+",") {
		listed := strings.Contains(gap.Of(text), ",") || len(d.names) == 0 && !strings.ContainsAny(gap.Of(text), ":(")
		word = wordAt(text, gap.End)
		rule := strings.ToLower(word.Of(text))
		if rule == "" || !listed && !slices.Contains(known, rule) {
			break
		}
		d.names, d.span.End = append(d.names, &name{rule: rule, span: word}), word.End
	}
	if len(d.names) == 0 {
		d.names = []*name{{rule: anyRule, span: d.span}}
	}
	if !isMeant(text[comment.Start:start], slices.Contains(known, d.names[0].rule)) {
		return nil
	}
	return d
}

// isMeant tells a directive from prose about one, by what comes before it in its comment.
func isMeant(before string, namesRule bool) bool {
	lead := strings.TrimRight(before, blanks)
	if lead == "" || strings.ContainsAny(lead[len(lead)-1:], "/#*-;!\r\n") {
		return true
	}
	return namesRule && lead != before
}

func skip(text string, start int, characters string) source.Span {
	return source.Span{Start: start, End: len(text) - len(strings.TrimLeft(text[start:], characters))}
}

// wordAt stops before the hyphens of "-->".
func wordAt(text string, start int) source.Span {
	word := skip(text, start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")
	word.End = start + len(strings.TrimRight(word.Of(text), "-"))
	return word
}
