package lang

import "urlls/analysis/model"

// ZonedIf refines a method that writes a time in ISO 8601, where an offset from UTC holds a plus sign. A time has
// one if the source that makes it has a word of zoned, and none of plain.
func ZonedIf(zoned, plain model.Vocabulary) func(*model.File, *model.Meaning) {
	return func(f *model.File, use *model.Meaning) {
		made := f.Resolve(use.Subject)
		if words := f.WordsWritten(made); !made.Is(model.Name) && words.Any(zoned) && !words.Any(plain) {
			use.Facts = model.Zoned | model.String
		}
	}
}
