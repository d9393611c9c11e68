package model

import (
	"strconv"
	"strings"
)

// slot is a place for an argument in a format string.
type slot struct {
	length  int
	index   int    // of the argument; -1 for the next one
	name    string // of the argument, if it is picked by name
	skipped int    // arguments taken first, for a width given as *
	plain   bool   // the verb prints a number
}

// format evaluates a call with the role Printf or Formats.
func (f *File) format(m *Meaning) (out Value) {
	template := f.Value(m.Subject)
	if template.Hole() != nil {
		return unknown(m.Expr, 0)
	}
	read, doubled := printfSlot, "%"
	if m.Role == Formats {
		read, doubled = braceSlot, "{}"
	}
	args := formatArguments{file: f, call: m.Expr, list: m.Rest}
	if only := f.Resolve(m.Operand(0)); len(m.Rest) == 1 && m.Role == Printf && only.Is(List) && only.X == nil {
		args.list = only.Args
	}
	for _, piece := range template.abridged() {
		if piece.Text == nil {
			out = append(out, piece)
			continue
		}
		text, done := piece.Text.Value, 0
		flush := func(to int) {
			if to > done {
				out = append(out, Piece{Text: piece.Text.slice(done, to, doubled), Site: piece.Site})
			}
		}
		for i := 0; i < len(text); i++ {
			if !hasByte(doubled, text[i]) {
				continue
			}
			if i+1 < len(text) && text[i+1] == text[i] {
				i++
			} else if s := read(text[i:]); s.length > 0 {
				flush(i)
				out = args.fill(out, s)
				done = i + s.length
				i = done - 1
			}
		}
		flush(len(text))
	}
	return out
}

type formatArguments struct {
	file *File
	call *Expr
	list []*Expr
	next int
}

func (a *formatArguments) fill(out Value, s slot) Value {
	switch arg := a.take(s); {
	case arg == nil:
		return append(out, unknown(a.call, Environment)...)
	case s.plain:
		return append(out, unknown(arg, Plain)...)
	default:
		return a.file.extend(out, arg)
	}
}

func (a *formatArguments) take(s slot) *Expr {
	if s.name != "" {
		for _, arg := range a.list[:min(len(a.list), 4*maxEntries)] {
			if arg.KeyName() == s.name {
				return arg
			}
		}
		if len(a.list) == 1 {
			return a.file.entry(a.list[0], s.name)
		}
		return nil
	}
	if s.index >= 0 {
		a.next = s.index
	}
	at := a.next + s.skipped
	a.next = at + 1
	if at >= len(a.list) || a.list[0].Kind == Spread || a.list[at].Kind == Spread {
		return nil
	}
	return a.list[at]
}

// printfSlot reads the verb with which text starts: %s, %05.1f, %1$s, %[1]s, %(name)s, %<name>d or %{name}.
func printfSlot(text string) slot {
	s, i := slot{index: -1}, 1
	if i < len(text) && hasByte("(<{[", text[i]) {
		end := wordEnd(text, i+1)
		if end == i+1 || end == len(text) || !hasByte(")>}]", text[end]) {
			return slot{}
		}
		if s.name, i = text[i+1:end], end+1; text[end] == '}' {
			s.length = i
			return s
		}
		if n, err := strconv.Atoi(s.name); err == nil && n > 0 {
			s.name, s.index = "", n-1
		}
	} else if end := digitsEnd(text, i); end < len(text) && text[end] == '$' {
		n, _ := strconv.Atoi(text[i:end])
		s.index, i = max(n, 1)-1, end+1
	}
	for ; i < len(text) && (isDigit(text[i]) || hasByte("-+#.*", text[i])); i++ {
		if text[i] == '*' {
			s.skipped++
		}
	}
	if i == len(text) || !isLetter(text[i]) {
		return slot{}
	}
	s.length, s.plain = i+1, !hasByte("sSvqrac", text[i])
	return s
}

func digitsEnd(text string, i int) int {
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return i
}

// maxSlot bounds the search for the end of a slot or placeholder.
const maxSlot = 200

// braceSlot reads the slot with which text starts: {}, {0}, {name}, {name.field!r:>8} or {0,number}.
func braceSlot(text string) slot {
	end := strings.IndexByte(text[:min(len(text), maxSlot)], '}')
	if text[0] != '{' || end < 0 {
		return slot{}
	}
	nameEnd := wordEnd(text, 1)
	s := slot{length: end + 1, index: -1, name: text[1:nameEnd]}
	if n, err := strconv.Atoi(s.name); err == nil {
		s.name, s.index = "", n
	}
	// What is read of a field is not the argument itself, so nothing can be said of it.
	spec := text[nameEnd:end]
	s.plain = spec != "" && (hasByte(".[", spec[0]) || hasByte("dfxXobneEgG", spec[len(spec)-1]))
	return s
}
