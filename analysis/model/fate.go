package model

import (
	"cmp"
	"slices"
	"strings"
)

// Fate sums up what becomes of a value.
type Fate struct {
	Requested bool // it is fetched, linked, or parsed as a URL
	Parsed    bool // it is given to a URL parser
	Throws    bool // and that parser throws on a bad URL
	Query     bool // it is used as a query or a request's body, or joined with "&"
	Encoded   bool // it goes into an encoder, or into something that encodes it
	Decoded   bool // it goes into a decoder
	Compared  bool // it is compared with other text, or is a key
	Hashed    bool // it is hashed or signed
	Pattern   bool // it is a regular expression, a route or a glob
	File      bool // it is a path on disk
	Logged    bool // it is shown to a person
	Formatted bool // it is the template of a printf
	Field     bool // it is put in a field of an object or a map
	Leaves    bool // it is returned, linked, stored in a field or given to a function that is no logger
	Given     bool // to a function from another file, which by its name neither logs nor hashes
	Routed    bool // it is given to a router, or to a function that redirects
	SaidSent  bool // one of Names speaks of a request or a redirect
	Verb      bool // it is the first text given to a function named get, post or the like, or is given beside such a method

	Names Words // of the variables, keys and functions that it first passes through
}

// maxNames keeps the names of far-off users from speaking for a value.
const maxNames = 4

// Fate follows the value of e.
func (f *File) Fate(e *Expr) *Fate {
	if fate := f.fates[e]; fate != nil {
		return fate
	}
	fate := &Fate{}
	f.fates[e] = fate
	named := 0
	name := func(name string, step Step) {
		if name != "" && named < maxNames {
			named++
			words := WordsOf(name)
			fate.Names, fate.SaidSent = append(fate.Names, words...), fate.SaidSent || step.isAddress() && saysSends(words)
		}
	}
	for step := range f.Follow(e) {
		if step.From == nil {
			continue
		}
		into, logged := step.Into, false
		if step.Leading {
			name(step.From.KeyName(), step)
			name(f.receivingName(step), step)
		}
		switch into.Kind {
		case Link:
			fate.Requested = fate.Requested || step.Leading
		case Map:
			fate.Field = fate.Field || step.Leading
			fate.Query = fate.Query || step.Leading && step.From.KeyName() == "body" // of a form
		case Compare:
			fate.Compared = true
		case Index:
			fate.Compared = fate.Compared || into.X != step.From
		case Concat:
			fate.Query = fate.Query || f.followsQueryMark(into, step.From)
		case Call, Assign:
			logged = f.noteUse(fate, step)
		}
		fate.Compared = fate.Compared || step.From.isKey()
		fate.Logged, fate.Leaves = fate.Logged || logged && !step.Kept, fate.Leaves || !logged && f.leaves(step)
	}
	return fate
}

func (f *File) leaves(step Step) bool {
	switch into := step.Into; into.Kind {
	case Assign:
		return !into.X.Is(Name) || into.X.variable == nil || into.X.variable.owner != into.owner || into.owner == f.root
	case Call:
		return !f.carries(step) && f.Meaning(into).Role != Compares
	}
	return step.Into.Is(Return) || step.Into.Is(Link)
}

func saysLogs(words Words) bool {
	return words.Any("error exception") && !words.Any("request fetch load") || len(words) == 1 && logLevels.Has(words[0])
}

// saysSends tells getJSON and requestURL from getURL, which only makes one.
func saysSends(words Words) bool {
	return words.Any("post put patch delete request fetch redirect ajax") || words.Any("get") && !Vocabulary("url uri link href").Has(words.Last())
}

func (e *Expr) isKey() bool {
	return e.Parent.Is(Map) && slices.ContainsFunc(e.Parent.Args[:min(len(e.Parent.Args), maxEntries)], func(entry *Expr) bool { return entry.Key == e })
}

// receivingName is what the variable or function that takes a value is called.
func (f *File) receivingName(step Step) string {
	switch into := step.Into; into.Kind {
	case Assign:
		return NameOf(into.X)
	case Return:
		return cmp.Or(into.owner.Name, into.owner.expr.KeyName())
	case Call:
		if f.Meaning(into).Role == NoRole && into.X != step.From {
			if into.X.Is(Member) {
				return NameOf(into.X.X) + "." + into.X.Name
			}
			return NameOf(into.X)
		}
	}
	return ""
}

func (f *File) followsQueryMark(concat, part *Expr) bool {
	i, _ := slices.BinarySearchFunc(concat.Args, part, func(a, b *Expr) int { return a.Start - b.Start })
	before := concat.Arg(i - 1)
	return before.Is(Literal) && (strings.HasSuffix(before.Text.Value, "?") || strings.HasSuffix(before.Text.Value, "&"))
}

// noteUse adds what a call or an assignment does with a value, and reports whether that is to log it.
func (f *File) noteUse(fate *Fate, step Step) (logged bool) {
	m := f.Meaning(step.Into)
	fate.Routed = fate.Routed || step.Leading && step.Into.Kind == Call && navigates(step.Into.X)
	subject := m.Subject == step.From || step.From.isCallee() && m.Arg == Receiver
	switch m.Role {
	case Requests:
		whole := step.Key == "" || step.Key == m.Keyword || step.Into.Kind == Assign // which gives its value the field's key
		fate.Requested = fate.Requested || step.Leading && (subject && whole || step.Key == "url")
	case ParsesURL, Resolves:
		if step.Leading {
			fate.Requested, fate.Parsed = true, true
			fate.Throws = fate.Throws || m.Facts&Throws != 0
		}
	case Encodes, BuildsQuery, TakesRaw:
		fate.Encoded = true
	case Compares, Splits, Cuts, Slices:
		fate.Compared = fate.Compared || m.Role == Compares || !subject
	case Replaces:
		fate.Compared = fate.Compared || m.Operand(0) == step.From
		fate.Pattern = fate.Pattern || m.Operand(0) == step.From && m.Regexp
	case Decodes, ParsesQuery:
		fate.Decoded = true
	case Hashes:
		fate.Hashed = true
	case Matches:
		fate.Pattern = fate.Pattern || subject
	case OpensFile:
		fate.File = true
	case Logs:
		logged = true
	case Printf:
		fate.Formatted = fate.Formatted || subject
	case Joins:
		separator, _ := f.Constant(m.Operand(0))
		fate.Query = fate.Query || separator == "&"
	case NoRole:
		if step.Into.Kind == Call && step.Into.X != step.From {
			words := WordsOf(NameOf(step.Into.X))
			fate.Verb = fate.Verb || step.isAddress() && takesVerb(step.Into, words)
			fate.File = fate.File || words.Any("file dir") && words.Any("read write open load save copy exists") || words.Any("mkdir unlink")
			fate.Encoded = fate.Encoded || saysEncodes(words)
			hashes := words.Any("hmac sign signature md5 sha1 sha256")
			fate.Hashed, logged = fate.Hashed || hashes, saysLogs(words)
			fate.Given = fate.Given || step.isAddress() && !hashes && !logged && f.helper(step.Into.X) == nil
		}
	}
	fate.Query = fate.Query || takesQuery(m)
	return logged
}

// isAddress reports whether a value could still be where a request goes, and not one of its other options.
func (s Step) isAddress() bool {
	return s.Leading && (s.Key == "" || WordsOf(s.Key).Any(urlWords+" path"))
}

// takesVerb reports whether a call is named for an HTTP method, or is given one.
func takesVerb(call *Expr, callee Words) bool {
	return len(callee) > 0 && httpVerbs.Has(callee[0]) && (len(callee) == 1 || callee.Any("json async with request")) ||
		slices.ContainsFunc(call.Args[:min(len(call.Args), 3)], isHTTPMethod)
}

// isHTTPMethod accepts "GET", "get" or :get as the first argument, and a constant such as http.MethodGet or HttpMethod.GET.
func isHTTPMethod(e *Expr) bool {
	if e.Is(Literal) {
		return (e.Text.Value == strings.ToUpper(e.Text.Value) || e.Parent.Arg(0) == e) && httpVerbs.Has(strings.ToLower(e.Text.Value))
	}
	if !e.Is(Member) {
		return false
	}
	words := append(WordsOf(NameOf(e.X)), WordsOf(e.Name)...)
	return words.Any("method") && httpVerbs.Has(words.Last())
}

func navigates(callee *Expr) bool {
	return WordsOf(NameOf(callee)).Any("redirect navigate") || callee.Is(Member) && WordsOf(NameOf(callee.X)).Any("router history")
}

const logLevels Vocabulary = "log debug info warn warning trace fatal"
