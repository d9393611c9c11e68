package inspect

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// prose is text outside any string that the model knows. It has no escapes, so it refuses new text that
// would change the syntax around it.
func (v view) prose(span source.Span) *model.Text {
	return model.Verbatim(v.text, span, func(value string) (string, bool) {
		isAdded := func(mark string) bool { return strings.Count(value, mark) > strings.Count(span.Of(v.text), mark) }
		return value, !slices.ContainsFunc(v.syntaxMarks(span.Start), isAdded)
	})
}

// syntaxMarks lists what would end the comment, the text or the value that holds offset.
func (v view) syntaxMarks(offset int) []string {
	_, inComment := v.doc.CommentAt(offset)
	switch {
	case inComment:
		return []string{"\n", "\r", "*/", "-->", "?>"}
	case v.doc.Language() == lang.Plain:
		return nil
	case v.isMarkup():
		return []string{"<", `"`}
	}
	return []string{"\n", "\r", `"`, "'", "`", `\`, ": ", " #"}
}

func (v view) isMarkup() bool { return v.doc.Language().Comment.Open == "<!--" }

// isCode reports whether offset is in a programming language and in no comment.
func (v view) isCode(offset int) bool {
	_, inComment := v.doc.CommentAt(offset)
	return !inComment && v.doc.Language().Grammar != nil
}
