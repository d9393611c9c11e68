package suppress

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// withoutGenerated drops the findings in the sections that a tool rewrites, where a fix would not last.
func withoutGenerated(text string, findings []finding.Finding) []finding.Finding {
	if len(findings) == 0 {
		return findings
	}
	sections := generatedSections(text)
	return slices.DeleteFunc(findings, func(f finding.Finding) bool {
		i, _ := slices.BinarySearchFunc(sections, f.Span.Start, func(s source.Span, offset int) int { return s.End - offset })
		return i < len(sections) && sections[i].Contains(f.Span)
	})
}

// generatedSections reach from <!-- NAME START, do not edit --> to <!-- NAME END -->.
func generatedSections(text string) (sections []source.Span) {
	start, name := 0, ""
	for at := 0; ; {
		before, rest, found := strings.Cut(text[at:], "<!--")
		comment, _, closed := strings.Cut(rest, "-->")
		if !found || !closed {
			return sections
		}
		at += len(before) + len("<!--") + len(comment)
		switch words := model.WordsOf(comment); {
		case name == "" && words.Any("start begin") && words.Any("not don") && words.Any("edit modify"):
			start, name = at, sectionName(words)
		case name != "" && words.Any("end") && sectionName(words) == name:
			sections, name = append(sections, source.Span{Start: start, End: at}), ""
		}
	}
}

func sectionName(words model.Words) string {
	if i := slices.IndexFunc(words, func(word string) bool { return !model.Vocabulary("start begin end").Has(word) }); i >= 0 {
		return words[i]
	}
	return ""
}
