package model

import (
	"strings"

	"urlls/core/percent"
)

// Replacement is one pattern and what takes its place.
type Replacement struct {
	From   string // text, or the source of a regular expression
	To     string
	Regexp bool
	Fixed  bool // To is known
}

// Replacements lists what a call with the role Replaces swaps. It may take lists, or one map.
func (f *File) Replacements(m *Meaning) (out []Replacement) {
	from, to := f.Resolve(m.Operand(0)), f.Resolve(m.Operand(1))
	switch {
	case from.Is(Map):
		for _, entry := range from.Args[:min(len(from.Args), maxEntries)] {
			out = append(out, f.replacement(m, entry.Key, entry))
		}
	case from.Is(List):
		for i, item := range from.Args[:min(len(from.Args), maxEntries)] {
			with := to
			if to.Is(List) {
				with = to.Arg(i)
			}
			out = append(out, f.replacement(m, item, with))
		}
	case from != nil:
		out = append(out, f.replacement(m, from, to))
	}
	return out
}

func (f *File) replacement(m *Meaning, from, to *Expr) (r Replacement) {
	r.From, r.Regexp = f.Pattern(m, from)
	r.To, r.Fixed = f.Constant(to)
	return r
}

// Pattern is the text or regular expression that e gives to the call m; it is empty if not known.
func (f *File) Pattern(m *Meaning, e *Expr) (pattern string, regexp bool) {
	if e = f.Resolve(e); e.Is(Regexp) {
		return e.Text.Value, true
	}
	if compiled := f.Meaning(e); compiled.Role == Matches {
		e, regexp = compiled.Subject, true
	}
	pattern, _ = f.Constant(e)
	return pattern, regexp || m.Regexp
}

// Text is what From matches, with a regular expression's backslashes and outer brackets taken off.
func (r Replacement) Text() string {
	if !r.Regexp {
		return r.From
	}
	text := r.From
	if len(text) > 2 && text[0] == '[' && text[len(text)-1] == ']' {
		text = text[1 : len(text)-1]
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, `\s`, " "), `\`, "")
}

// Whitelists reports whether the replacement drops everything but letters, digits and a few marks.
func (r Replacement) Whitelists() bool {
	return r.Regexp && r.Fixed && percent.IsUnreserved(r.To) &&
		(strings.Contains(r.From, "[^") || strings.Contains(r.From, `\W`) || strings.Contains(r.From, `\D`))
}

// WritesEscape reports whether the replacement puts one escape, such as %2F, in place of other text.
func (r Replacement) WritesEscape() bool {
	_, ok := percent.LeadingEscape(r.To)
	return ok && len(r.To) == percent.EscapeLen && !r.readsEscape()
}

// WritesPlus reports whether the replacement writes spaces as a form does.
func (r Replacement) WritesPlus() bool {
	return r.To == "+" && strings.TrimSuffix(r.Text(), "+") == " "
}

func (r Replacement) readsEscape() bool {
	_, ok := percent.LeadingEscape(r.Text())
	return ok
}

func (f *File) replace(m *Meaning) Value {
	value := f.Value(m.Subject)
	if filled := f.fill(m, value); filled != nil {
		return filled
	}
	hole := value.Hole()
	if hole == nil {
		if text, ok := value.Constant(); ok && !strings.Contains(text, "/") {
			return unknown(m.Expr, Plain)
		}
		return value.abridged()
	}
	changed := *hole
	for _, r := range f.Replacements(m) {
		switch last := len(changed.Layers) - 1; {
		case last >= 0:
			layer := changed.Layers[last].repaired(r)
			changed.Layers = append(changed.Layers[:last:last], layer)
		case r.Whitelists():
			changed.Facts |= Plain
		case r.WritesEscape(), r.WritesPlus():
			changed.Facts |= HandEncoded
		case !r.Fixed || r.Regexp && strings.ContainsAny(r.Text(), "&#?") && strings.HasPrefix(r.From, "["), r.Text() == "#" && hole.Part == NoPart:
			changed.Facts |= Cleaned
		case strings.HasPrefix(r.Text(), "+"):
			changed.Facts = changed.Facts.withoutZone()
		}
	}
	changed.Part = changed.Part.afterReplacing()
	return holeValue(m.Expr, &changed)
}

// readAsReplacing makes a replacement of a join that puts an escape where a text was just split.
func (f *File) readAsReplacing(join *Meaning) {
	split := f.Meaning(join.Subject)
	if split.Role != Splits || split.Subject == nil || len(split.Rest) != 1 || len(join.Rest) != 1 {
		return
	}
	if r := f.replacement(split, split.Rest[0], join.Rest[0]); r.WritesEscape() || r.WritesPlus() {
		join.Role, join.Regexp, join.Subject, join.Rest = Replaces, split.Regexp, split.Subject, []*Expr{split.Rest[0], join.Rest[0]}
	}
}

// afterReplacing forgets a part's delimiter, which replacing is often there to remove.
func (p Part) afterReplacing() Part {
	switch p {
	case QuestionQuery:
		return RawQuery
	case HashFragment:
		return RawFragment
	case SchemeColon, HostAndPort, PortUnlessDefault:
		return NoPart
	}
	return p
}

// repaired is the layer with a replacement in its output taken as part of its encoder.
func (l Layer) repaired(r Replacement) Layer {
	l.Repaired = true
	if l.Encoder == nil {
		return l
	}
	switch from := r.Text(); {
	case from == "+" && r.To == "%20":
		l.Encoder = l.Encoder.WithSpaceAsPlus(false)
	case from == "%20" && r.To == "+":
		l.Encoder = l.Encoder.WithSpaceAsPlus(true)
	case r.readsEscape() && percent.Unescape(from) == r.To:
		l.Encoder = l.Encoder.Keeping(r.To)
	case from != "" && !strings.Contains(from, "%") && (r.WritesEscape() || !r.Fixed):
		l.Encoder = l.Encoder.Escaping(from)
	default:
		l.Encoder, l.Indirect = nil, false
	}
	return l
}

// fill evaluates a replace that fills a placeholder in a template, or gives nil.
func (f *File) fill(m *Meaning, template Value) (out Value) {
	placeholder, _ := f.Constant(m.Operand(0))
	if len(placeholder) < 2 || m.Operand(1) == nil || template.Hole() != nil || m.Regexp {
		return nil
	}
	filled := false
	for _, piece := range template.abridged() {
		at := -1
		if piece.Text != nil {
			at = strings.Index(piece.Text.Value, placeholder)
		}
		if at < 0 || placeholderLen(placeholder) != len(placeholder) && placeholder[0] != ':' {
			out = append(out, piece)
			continue
		}
		out = append(out, Piece{Text: piece.Text.slice(0, at, ""), Site: piece.Site})
		out = f.extend(out, m.Operand(1))
		out = append(out, Piece{Text: piece.Text.slice(at+len(placeholder), len(piece.Text.Value), ""), Site: piece.Site})
		filled = true
	}
	if !filled {
		return nil
	}
	return out
}
