package lang

import "urlls/analysis/model"

// maxMaking is how much of the source that makes a time is read.
const maxMaking = 200

// ZonedIf refines a method that writes a time in ISO 8601, where an offset from UTC holds a plus sign. A time has
// one if the source that makes it has a word of zoned, and none of plain.
func ZonedIf(zoned, plain model.Vocabulary) func(*model.File, *model.Meaning) {
	return func(f *model.File, use *model.Meaning) {
		made := f.Resolve(use.Subject)
		if made == nil || made.Is(model.Name) || made.Len() > maxMaking {
			return
		}
		if words := model.WordsOf(f.Source(made)); words.Any(zoned) && !words.Any(plain) {
			use.Role, use.Facts = model.Gives, model.Zoned|model.String
		}
	}
}
