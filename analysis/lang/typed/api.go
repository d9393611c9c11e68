package typed

import (
	"iter"
	"slices"
	"strings"

	"urlls/analysis/model"
	"urlls/core/percent"
)

// Facts that many APIs give.
const (
	Request     = model.Input | model.Decoded // of a request's parameters
	RequestText = Request | model.String
)

// Refiner is the type of [model.API.Refine].
type Refiner = func(*model.File, *model.Meaning)

// Keeps describes an encoder that the table of runtimes lacks, by the punctuation that it keeps.
func Keeps(name, punctuation string) Refiner {
	return func(_ *model.File, use *model.Meaning) { use.Encoder = percent.NewEncoder(name, punctuation, false) }
}

// AsWritten is for a function that does what API.Codec does under another name, which messages then use.
func AsWritten(f *model.File, use *model.Meaning) {
	name := model.NameOf(use.Expr)
	if callee := use.Expr.X; callee.Is(model.Member) && callee.X.Is(model.Name) {
		name = model.NameOf(callee.X) + "." + name
	}
	if use.Encoder != nil {
		use.Encoder = percent.NewEncoder(name, use.Encoder.Kept(), use.Encoder.SpaceAsPlus())
	}
	if use.Decoder != nil {
		renamed := *use.Decoder
		renamed.Name, use.Decoder = name, &renamed
	}
}

// IfLocation is for a call that sets a header: it takes a URL only if the header does.
func IfLocation(f *model.File, use *model.Meaning) {
	if name, _ := f.Constant(use.Operand(0)); !strings.EqualFold(name, "Location") && model.NameOf(use.Operand(0)) != "LOCATION" {
		use.Role = model.NoRole
	}
}

// SeparatorFirst is for join(separator, list) and join(separator, a, b).
func SeparatorFirst(_ *model.File, use *model.Meaning) {
	if use.Expr.Is(model.Call) && len(use.Expr.Args) > 1 {
		args := use.Expr.Args
		use.Subject, use.Rest = args[1], slices.Concat(args[:1], args[2:])
	}
}

// SkipsLocale is for a format call that may take a locale before its template.
func SkipsLocale(f *model.File, use *model.Meaning) {
	if len(use.Rest) == 0 || f.Value(use.Subject).Hole() == nil {
		return
	}
	if model.WordsOf(f.Source(use.Subject)).Any("locale culture provider") {
		use.Subject, use.Rest = use.Rest[0], use.Rest[1:]
	}
}

// membersOf lists the names that a dialect has directly under owner.
func membersOf(dialect *model.Dialect, owner string) (members []string) {
	for _, api := range dialect.APIs {
		for name := range strings.FieldsSeq(api.Names) {
			if member, ok := strings.CutPrefix(name, owner+"."); ok && !strings.ContainsAny(member, ".=") {
				members = append(members, member)
			}
		}
	}
	return members
}

// IsText reports whether e is sure to be a string, so that an encoder takes it as it is. makesText
// lists the functions and methods, by their last names, that return one.
func IsText(f *model.File, e *model.Expr, makesText model.Vocabulary) bool {
	switch def := f.Resolve(e); {
	case def.Is(model.Literal), def.Is(model.Concat):
		return true
	case def.Is(model.Call) && (def.X.Is(model.Member) && makesText.Has(def.X.Name) || makesText.Has(f.Path(def.X))):
		return true
	case f.Meaning(def).Role == model.Encodes:
		return true
	}
	hole := f.Value(e).Hole()
	return hole != nil && hole.Is(model.String) && !hole.Is(model.Plain)
}

// Parameter is the type that a front end gives to a handler's parameter which a framework fills with
// text from the request. A dialect lists it as an API that returns itself.
const Parameter = "@request"

// KeepsText is for trimming, as Slices: text that the file builds passes with its skeleton as it is.
func KeepsText(f *model.File, use *model.Meaning) {
	if use.Rest = nil; f.Value(use.Subject).Hole() == nil {
		use.Role = model.Passes
	}
}

// Chained yields the calls that are made, one after the other, on the result of e.
func Chained(e *model.Expr) iter.Seq[*model.Expr] {
	return func(yield func(*model.Expr) bool) {
		for range maxChained {
			if !e.Parent.Is(model.Member) || !e.Parent.Parent.Is(model.Call) || e.Parent.Parent.X != e.Parent {
				return
			}
			if e = e.Parent.Parent; !yield(e) {
				return
			}
		}
	}
}

// maxChained keeps the work on a long chain linear.
const maxChained = 40
