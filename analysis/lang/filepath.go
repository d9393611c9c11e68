package lang

import (
	"strings"

	"urlls/analysis/model"
)

// JoinsIfURL refines a function that joins paths on disk, since people also join a URL's segments with it.
func JoinsIfURL(f *model.File, use *model.Meaning) {
	if text, _ := f.Constant(use.Subject); strings.Contains(text, "://") || model.WordsOf(model.NameOf(use.Subject)).Any("url uri endpoint") {
		use.Role, use.Facts = model.JoinsPath, 0
	}
}
