package model

import (
	"strings"

	"urlls/analysis/source"
)

// linkAttributes hold one URL.
const linkAttributes Vocabulary = "href src action formaction poster cite"

// urlsWithin finds the attributes and links in a longer text.
func (f *File) urlsWithin(whole *URL) (urls []*URL) {
	text := whole.Text
	for i := 0; i < len(text); i++ {
		var span source.Span
		setting := InProse
		switch text[i] {
		case '=':
			span, setting = attributeValue(text, i), InMarkup
		case ':':
			span = linkAround(text, i)
		}
		if span.Len() == 0 {
			continue
		}
		url := whole.cut(span, setting)
		if whole.Root.Has(Prose) {
			url.Setting = InProse
		}
		url.Confidence = Certain
		url.split(false)
		urls, i = append(urls, url), span.End
	}
	return urls
}

// attributeValue is the value after the "=" at an offset, if that is a quoted link attribute's.
func attributeValue(text string, equals int) source.Span {
	start := equals
	for start > 0 && isLetter(text[start-1]) {
		start--
	}
	if start == 0 || !hasByte(padding, text[start-1]) || !linkAttributes.Has(strings.ToLower(text[start:equals])) ||
		equals+2 >= len(text) || !hasByte(`"'`, text[equals+1]) {
		return source.Span{}
	}
	value := text[equals+2:]
	if end := strings.IndexAny(value, text[equals+1:equals+2]+"\n>"); end >= 0 {
		value = value[:end]
	}
	// A value that runs on into a tag or the next attribute has its closing quote in a hole.
	if hole := strings.IndexByte(value, HoleMark); hole >= 0 {
		if rest := value[hole:]; strings.Contains(rest, "<") || strings.HasSuffix(rest, "=") && strings.Contains(rest, " ") {
			value = value[:hole+1]
		}
	}
	if strings.HasPrefix(value, "javascript:") {
		return source.Span{}
	}
	return source.Span{Start: equals + 2, End: equals + 2 + len(value)}
}

// linkAround is the link whose scheme ends at an offset.
func linkAround(text string, colon int) source.Span {
	span := source.At(colon)
	if !strings.HasPrefix(text[colon:], "://") {
		return span
	}
	for span.Start > 0 && isLetter(text[span.Start-1]) {
		span.Start--
	}
	if span.Len() == 0 {
		return span
	}
	span.End = len(text)
	if end := strings.IndexAny(text[colon:], padding+"\"'<>`"); end >= 0 {
		span.End = colon + end
	}
	span.End = span.Start + len(strings.TrimRight(span.Of(text), ".,;!)]"))
	return span
}
