// Package secret finds the passwords in a text's URLs, so that they stay out of logs and baselines.
//
// It reads bytes and not the model: a password must also be hidden in a comment, in a malformed
// URL and beside the URL that a finding is about. In doubt it hides too much.
package secret

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"urlls/analysis/finding"
	"urlls/analysis/source"
)

// Mask stands in for a password of any length.
const Mask = "****"

const (
	quotes  = "\"'`"
	letters = "abcdefghijklmnopqrstuvwxyz"
	// reach bounds each look around, which keeps one huge line linear. It fits a long signed token.
	reach = 4096
)

// Spans are the places of passwords, sorted and apart from one another.
type Spans []source.Span

// Find locates the passwords in text: in userinfo, and as the value of a parameter such as password=.
// It adds those that the text's findings mark, which only the model may see, as in a URL joined over several lines.
func Find(text string, findings ...finding.Finding) Spans {
	found := slices.Concat(inUserinfo(text), inNestedUserinfo(text), inParameters(text), inFormatArguments(text))
	for _, f := range findings {
		if f.Rule == "embedded-credentials" {
			found = append(found, f.Span)
		}
	}
	return source.Merged(found)
}

// Hide is text with its passwords masked.
func Hide(text string) string { return Find(text).Show(text, source.Span{End: len(text)}) }

// In gives the passwords that overlap span, or that surround it if it is empty.
func (s Spans) In(span source.Span) Spans {
	s = s[sort.Search(len(s), func(i int) bool { return s[i].End > span.Start }):]
	return s[:sort.Search(len(s), func(i int) bool { return s[i].Start >= span.End })]
}

// Show is a copy of span's part of text, with every password that reaches into it masked.
func (s Spans) Show(text string, span source.Span) string {
	var shown strings.Builder
	done := span.Start
	for _, password := range s.In(span) {
		shown.WriteString(text[done:max(done, password.Start)])
		shown.WriteString(Mask)
		done = min(password.End, span.End)
	}
	shown.WriteString(text[done:span.End])
	return shown.String()
}

// Scrub masks, in a message about text, the passwords in URLs and any quotation from the passwords s.
func (s Spans) Scrub(text, message string) string {
	message = Hide(message)
	for _, span := range s {
		password := span.Of(text)
		// A plain word is replaced only as a quotation: "holds a ****" would give "password" away.
		if strings.Trim(password, letters) != "" && len(password) > 2 {
			message = strings.ReplaceAll(message, password, Mask)
		}
		pieces := strings.Split(message, `"`)
		for i := 1; i < len(pieces); i += 2 {
			if pieces[i] != "" && (strings.Contains(password, pieces[i]) || strings.Contains(pieces[i], password)) {
				pieces[i] = Mask
			}
		}
		message = strings.Join(pieces, `"`)
	}
	return message
}

// isVariable reports whether what stands in a password's place is a placeholder or the code between two strings.
func isVariable(text string) bool {
	if text == "" {
		return true
	}
	if strings.ContainsAny(text[:1], quotes) {
		// More quotes than the two that end and resume the string may enclose a literal password.
		return strings.Count(text, text[:1]) <= 2
	}
	for _, pair := range [][2]string{{"${", "}"}, {"#{", "}"}, {"{", "}"}, {"$(", ")"}, {"%(", ")s"}, {"<", ">"}} {
		if strings.HasPrefix(text, pair[0]) && strings.HasSuffix(text, pair[1]) {
			return !strings.Contains(text, ":-") // a shell variable's default is a literal
		}
	}
	if name, ok := strings.CutPrefix(strings.ToLower(text), "$"); ok && strings.Trim(name, letters+"_->") == "" {
		return holdsAny(name, "pass", "pw", "secret", "token", "key")
	}
	return text == "%s" || text == "%v"
}

// upTo is the start of text, before any of the characters in stops.
func upTo(text, stops string) string {
	text = text[:min(len(text), reach)]
	if end := strings.IndexAny(text, stops); end >= 0 {
		return text[:end]
	}
	return text
}

// endOf is the end of text, as far back as it is ASCII letters, digits and the marks.
func endOf(text, marks string) string {
	return text[len(strings.TrimRightFunc(text, func(r rune) bool {
		return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(marks, r))
	})):]
}

func holdsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
