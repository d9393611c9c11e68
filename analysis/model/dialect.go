package model

import (
	"strings"
	"sync"

	"urlls/core/percent"
)

// Dialect is what the evaluator and the rules know of a language beyond its syntax.
type Dialect struct {
	APIs []API

	// PlainTypes print as one plain word, and TextTypes are strings. Both are lists of qualified
	// names, separated by spaces.
	PlainTypes, TextTypes string

	// ImplicitThis is set where a bare name can mean a member of the enclosing class.
	ImplicitThis bool

	// ASCIIWords is set where \w in a regular expression matches ASCII alone.
	ASCIIWords bool

	// RawFileURLs is set where the library reads what follows file:// as a path, with no decoding.
	RawFileURLs bool

	// Spell writes a change in the language's own idiom, or reports that it cannot.
	Spell func(*File, Change) (Spelling, bool)

	// Unwraps reports whether the code still compiles with a call replaced by its subject. If it is nil, all code does.
	Unwraps func(*File, Change) bool

	// Tidy returns the further edits that a fix needs in order to compile, such as removing an
	// import that it leaves unused. It may be nil.
	Tidy func(*File, Spelling) Spelling

	once  sync.Once
	index map[string]*API
}

// Role is what a function or property does, in terms that hold for every language.
type Role uint8

// Roles. The subject is the operand that API.Arg names; the rest are the other operands, in order.
const (
	NoRole       Role = iota
	Gives             // returns a value of which API.Facts, API.Part and API.Returns tell
	Passes            // returns its subject, changed in no way that matters to a URL: trim, str, toString
	Encodes           // percent-encodes its subject with the encoder API.Codec
	Decodes           // percent-decodes its subject with the decoder API.Codec
	EscapesHTML       // escapes its subject for markup
	Base64            // returns standard base64, which holds + / and =
	BuildsQuery       // serialises the map or pairs in its subject, encoding them with API.Codec
	ParsesQuery       // splits the query in its subject, and decodes it with API.Codec
	TakesRaw          // stores its subject as the part API.Position of a URL, and encodes it
	TakesPart         // stores its subject as the part API.Position of a URL, as it is
	Requests          // fetches, opens or redirects to its subject
	ParsesURL         // parses its subject as a URL; with a base as the rest, resolves it
	Resolves          // resolves its subject against the base that is the rest
	Printf            // fills the verbs (%s) of its subject from the rest
	Formats           // fills the slots ({}, {0}, {name}) of its subject from the rest
	Concatenates      // joins its subject and the rest as text
	Appends           // a method that adds its argument to the text that its receiver holds
	Pushes            // a method that adds its arguments to the list that its receiver holds
	Joins             // joins the list that is its subject, with the rest as the separator
	JoinsPath         // joins its subject and the rest with "/"
	Maps              // calls the function that is the rest on each element of its subject
	Splits            // splits its subject at the rest: a separator, then perhaps a limit
	Cuts              // splits its subject at the first separator only
	Slices            // takes a part of its subject; the rest are the bounds
	Replaces          // in its subject, replaces the first of the rest with the second
	Hashes            // feeds its operands to a hash, an HMAC or a signature
	Validates         // tests its operands against a pattern or a list, so that they are known to be plain
	Compares          // compares its operands as text: startsWith, equals, contains
	Matches           // takes its subject as a pattern: a regular expression, a route or a glob
	OpensFile         // takes its operands as paths on disk
	Logs              // shows its operands to a person
	SetsCookie        // its subject, or its option named domain, is a cookie's domain
)

// Receiver as API.Arg means the object that a method is called on.
const Receiver = -1

// API says what some functions or properties of a language's library do.
//
// Names is a list, separated by spaces, of qualified names after imports and aliases are resolved:
// "encodeURI", "urllib.parse.quote", or a type and its member, "URLSearchParams.set". A leading dot
// matches any receiver (".replace", ".req.query"), the longest match winning. A final "=" names the
// assignment to a property (".href=").
type API struct {
	Names string
	Role  Role

	// Arg is the index of the subject among the positional arguments, or Receiver. Keyword is the
	// name under which it may be passed instead. Among the rest, a receiver comes first if Method is set.
	Arg     int
	Keyword string
	Method  bool

	Codec    string           // the ID of an encoder or decoder
	Position percent.Position // for TakesRaw and TakesPart
	Facts    Facts            // true of the result; for ParsesURL, Throws says that bad input is fatal
	Part     Part             // the part of a parsed URL that the result is
	Returns  string           // the result's type, under which its members are listed
	Params   string           // keywords or option keys, separated by spaces, whose maps it encodes as a query
	Next     bool             // the argument after the subject is such a map too
	Legacy   bool             // deprecated, or bound to a charset other than UTF-8
	Regexp   bool             // for Replaces and Splits: a string as the pattern is a regular expression

	// Refine adjusts the meaning of one use by its arguments, as safe= does for Python's quote.
	Refine func(*File, *Meaning)
}

// Part is a part of a parsed URL, as a property returns it.
type Part uint8

// Parts. Those that are named for a delimiter include it.
const (
	NoPart Part = iota
	SchemeColon
	SchemeName
	Hostname
	HostAndPort
	PortUnlessDefault // empty for the scheme's default port
	RawPath
	QuestionQuery
	RawQuery
	HashFragment
	RawFragment
	WholeURL
)

// Meaning is one use of an API.
type Meaning struct {
	API
	Expr    *Expr
	Subject *Expr // nil in half-typed code
	Rest    []*Expr
	Encoder *percent.Encoder // for Encodes and BuildsQuery; nil if all that is known is that it encodes
	Decoder *percent.Decoder // for Decodes and ParsesQuery
}

// Operand is the i'th of Rest, or nil.
func (m *Meaning) Operand(i int) *Expr {
	if i >= len(m.Rest) {
		return nil
	}
	return m.Rest[i]
}

// Named is the entry for a name exactly as API.Names lists it, or nil.
func (d *Dialect) Named(name string) *API {
	d.once.Do(func() {
		d.index = map[string]*API{}
		for i := range d.APIs {
			for name := range strings.FieldsSeq(d.APIs[i].Names) {
				d.index[name] = &d.APIs[i]
			}
		}
	})
	return d.index[name]
}

// find looks a qualified name up, and then each of its endings. A path that starts with a dot starts
// at a value of which nothing is known.
func (d *Dialect) find(path string) *API {
	if api := d.Named(path); api != nil {
		return api
	}
	if strings.IndexByte(path, '.') > 0 {
		path = "." + path
	}
	for i := range len(path) {
		if path[i] == '.' {
			if api := d.Named(path[i:]); api != nil {
				return api
			}
		}
	}
	return nil
}
