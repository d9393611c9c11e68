// Package skip decides what of a file needs parsing, which is nearly all the cost of a check. Each rule
// declares cues, without one of which it has nothing to say. A file with no cue is not parsed, and in
// other files a function with none is parsed only if the model asks for it.
package skip

import "urlls/analysis/model"

// Cue is what may start a finding. Any one of its fields is enough. Its value is followed through
// variables and functions, so it need not stand where the finding does.
type Cue struct {
	// URLs stands for whatever the model could take for a part of a URL that code builds. Flawed
	// adds the constant ones that it accepts, as they are written.
	URLs   bool
	Flawed func(written string) bool

	// Roles, Parts and Facts stand for the names that a dialect, or the project's settings, list with them.
	Roles []model.Role
	Parts []model.Part
	Facts model.Facts

	// Joined lets those names count only where more could be joined to their value.
	Joined bool

	// Stems are parts of names, in any case and of three letters or more. If Name is set, it must
	// accept the whole name and the source that follows it.
	Stems model.Vocabulary
	Name  func(name, after string) bool

	// Text accepts a string or a regular expression, as it is written between its quotes or holes.
	Text      func(written string) bool
	Separator bool // Text counts only where it could be what a text is split at

	// InFileWith, if it is set, lets the cue count only in a file with one of these words.
	InFileWith model.Vocabulary

	// InURL says that what the cue stands for matters only in a URL that code builds. Following the
	// values of such URLs then finds as much, so a file's check starts from whichever are fewer.
	InURL bool
}

// extension is the cue for url + value, which needs no text at all.
var extension = []*Cue{
	{Roles: []model.Role{model.JoinsPath}},
	{Parts: []model.Part{model.WholeURL, model.RawPath}, Joined: true},
	{Stems: "url uri", Name: model.MayExtendURL},
}
