package rust

import (
	"slices"
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// encoder is how one crate encodes a value.
type encoder struct {
	name, before, after string
	onBytes             bool   // it takes x.as_bytes(), not &x
	owned               string // what makes a String of its result
}

// encoderFor chooses among the crates that the file uses already.
func encoderFor(f *model.File, want model.Want, at *model.Expr) (e encoder, ok bool) {
	var repairs string
	switch crate := firstUsed(f, "urlencoding", "percent_encoding", "form_urlencoded", "url"); crate {
	case "":
		return e, false
	case "urlencoding":
		e = encoder{name: "urlencoding::encode", before: nameOf(at, crate, "encode") + "(", after: ")", owned: ".into_owned()"}
	case "percent_encoding":
		e = encoder{name: "utf8_percent_encode", before: nameOf(at, crate, "utf8_percent_encode") + "(", owned: ".to_string()"}
		e.after = ", " + nameOf(at, crate, "NON_ALPHANUMERIC") + ")"
		if want == model.EncodeStrict {
			return e, false
		}
	default:
		if crate == "url" {
			crate = "url.form_urlencoded"
		}
		e = encoder{name: "byte_serialize", before: nameOf(at, crate, "byte_serialize") + "(", after: ").collect::<String>()", onBytes: true}
		if want != model.EncodeQueryValue {
			e.name, repairs = "byte_serialize and %20", `.replace('+', "%20")`
		}
		if want == model.EncodeStrict {
			repairs += `.replace('*', "%2A").replace("%7E", "~")`
		}
	}
	if want == model.EncodePath {
		if repairs += `.replace("%2F", "/")`; e.owned == ".to_string()" {
			e.after += e.owned
		}
		e.owned = ""
	}
	e.after += repairs
	return e, true
}

// firstUsed is the first of some crates that the file's code starts a path with, outside tests.
func firstUsed(f *model.File, crates ...string) string {
	for _, crate := range crates {
		mentions, _ := typed.Mentions(f, crate+"::")
		for _, at := range mentions {
			if !strings.HasSuffix(f.Text[:at], "::") && isCrateAt(f, crate, at) {
				return crate
			}
		}
	}
	return ""
}

func isCrateAt(f *model.File, crate string, at int) bool {
	e := f.ExprAt(at)
	if e == nil || e.Is(model.Literal) || e.InTest() {
		return false
	}
	return f.PathAt(module+crate, e) == module+crate
}

// nameOf is the shortest way in which the file can name an item of a module.
func nameOf(at *model.Expr, parent, item string) string {
	for _, e := range lang.TopLevel(at) {
		for _, use := range e.Args {
			if !e.Is(model.Unknown) || !use.Is(model.Assign) || !use.Arg(0).Is(model.Import) || strings.HasPrefix(use.X.Name, module) {
				continue
			}
			switch use.Args[0].Name {
			case module + parent + "." + item:
				return use.X.Name
			case module + parent:
				return use.X.Name + "::" + item
			}
		}
	}
	return strings.ReplaceAll(parent, ".", "::") + "::" + item
}

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	if c.Want == model.BuildQuery || c.Want == model.DecodeComponent || c.Want == model.DecodeForm {
		return model.Spelling{}, false // their results have types that the code around would have to unpack
	}
	enc, ok := encoderFor(f, c.Want, c.Outer)
	if !ok {
		return model.Spelling{}, false
	}
	swapped, isStr := c.Outer != c.Value, c.Value.Parent == c.Outer || c.Value.Parent.Is(model.Concat)
	if swapped && takesBytes(f, c.Outer) && isStr {
		return model.Spelling{}, false
	}
	if swapped {
		c.Outer = converted(c.Outer)
	}
	switch {
	case f.Meaning(c.Outer.Parent).Role == model.Formats:
	case !swapped && c.Outer.Parent.Is(model.Concat) && c.Outer.Parent.Arg(0) != c.Outer && f.Source(c.Value)[0] != '\'':
		enc.before, enc.after = "&"+enc.before, enc.after+strings.TrimPrefix(enc.owned, ".into_owned()")
	case swapped && canBeString(f, c.Outer), !swapped && c.Outer.Parent.Is(model.Assign) && typed.IsText(f, c.Value, ""):
		enc.after += enc.owned
	default:
		return model.Spelling{}, false
	}
	opener, closer := argument(f, &c, enc, isStr, swapped)
	if c.Value.Has(model.Embedded) {
		name := f.Source(c.Value)
		return namedArgument(f, c.Value.Parent, enc.name, name+" = "+enc.before+opener+name+closer+enc.after), true
	}
	return c.Wrap(enc.name, enc.before+opener, closer+enc.after), true
}

const conversions model.Vocabulary = "to_string into_owned collect"

// converted takes in the call that makes a String of an encoder's result, if one follows.
func converted(call *model.Expr) *model.Expr {
	for next := range typed.Chained(call) {
		if !conversions.Has(next.X.Name) {
			break
		}
		call = next
	}
	return call
}

// canBeString reports whether a String can take the place of a call.
func canBeString(f *model.File, call *model.Expr) bool {
	if call.X.Is(model.Member) && conversions.Has(call.X.Name) || f.Meaning(call).Role == model.Replaces {
		return true
	}
	return isBorrow(f, call.Parent) || call.Parent.Is(model.Assign) && call.Parent.X.Type == nil && model.NameOf(call) != "byte_serialize"
}

func isBorrow(f *model.File, e *model.Expr) bool {
	return e.Is(model.Block) && len(e.Args) == 1 && strings.HasPrefix(f.Source(e), "&")
}

func takesBytes(f *model.File, call *model.Expr) bool {
	return model.Vocabulary("byte_serialize percent_encode encode_binary").Has(model.NameOf(f.Resolve(call.X)))
}

const makesText model.Vocabulary = "to_string as_str trim to_lowercase to_uppercase replace join " + formatMacro

// argument is what to put around a value for an encoder to take it. isStr says that it is a &str
// where it stands, and isText that it is at least some kind of string.
func argument(f *model.File, c *model.Change, enc encoder, isStr, isText bool) (opener, closer string) {
	if isBorrow(f, c.Value) {
		c.Value, isText, isStr = c.Value.Args[0], isText || isStr, false
	}
	opener, closer = c.Value.Receiver()
	if !isStr && !isText && (!typed.IsText(f, c.Value, makesText) || isGeneric(f, c.Value)) {
		closer += ".to_string()"
	} else if !enc.onBytes && (isStr || declaredAs(f, c.Value, "&")) {
		return "", ""
	}
	if enc.onBytes {
		return opener, closer + ".as_bytes()"
	}
	return "&" + opener, closer
}

// declaredAs reports whether e is a variable whose type, as it is written, starts with prefix.
func declaredAs(f *model.File, e *model.Expr, prefix string) bool {
	def := f.Resolve(e)
	return def.Is(model.Name) && def.Type != nil && strings.HasPrefix(f.Source(def.Type), prefix)
}

// isGeneric reports whether e is declared as impl AsRef<str> or the like, which is no string itself.
func isGeneric(f *model.File, e *model.Expr) bool {
	def := f.Resolve(e)
	return def.IsParameter() && strings.HasPrefix(strings.TrimLeft(f.Text[def.End:], ": &"), "impl ")
}

// namedArgument adds an argument to a format macro, which then takes the place of a captured variable.
func namedArgument(f *model.File, call *model.Expr, title, written string) model.Spelling {
	last := slices.MaxFunc(call.Args, func(a, b *model.Expr) int { return a.End - b.End })
	separator := ", "
	if template := call.Args[0]; strings.TrimSpace(f.Text[lang.LineStart(f.Text, template.Start):template.Start]) == "" {
		separator = "," + lang.Newline(f.Text) + typed.Indent(f.Text, template.Start)
	}
	return model.Spelling{Name: title, Edits: []source.Edit{source.Insert(last.End, separator+written)}}
}

// unwraps allows an encoder to go where its result is only printed or borrowed, which suits its argument too.
func unwraps(f *model.File, c model.Change) bool {
	if f.Meaning(c.Outer).Role != model.Encodes || takesBytes(f, c.Outer) {
		return false
	}
	whole := converted(c.Outer)
	if whole != c.Outer {
		return whole.X.X == c.Outer && whole.X.Name == "to_string"
	}
	return isBorrow(f, whole.Parent) || f.Meaning(whole.Parent).Role == model.Formats
}
