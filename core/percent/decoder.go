package percent

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Decoder undoes one layer of percent-encoding as a runtime does, faults included.
type Decoder struct {
	ID       string // such as "js.decodeURI"
	Name     string // as a message names it
	Language string

	plusAsSpace  bool
	keepsEscaped string // characters whose escapes stay as they are
	rejectsStray bool   // fails on a "%" that starts no escape
	notUTF8      charsetRule
	codeUnits    bool // reads %u51F9
	parsesPairs  bool // reads a whole query, so a value ends at "&"
	quirk        quirk
}

// charsetRule is what a decoder does with escapes that are not UTF-8.
type charsetRule uint8

const (
	replace charsetRule = iota
	reject
	rawBytes
	leaveEscaped
	latin1 // also where they are UTF-8
)

// quirk is a behaviour that one runtime alone has.
type quirk uint8

const (
	rejectsSemicolon quirk = iota + 1 // Go's ParseQuery
	javaNumbers                       // %+1 and %-0 are escapes; an encoded surrogate is one fault
	truncatesOnError                  // Node's fallback keeps the low byte of each UTF-16 code unit
)

var (
	errNotUTF8   = errors.New("the escapes are not UTF-8")
	errSemicolon = errors.New(`a raw ";" is not allowed in a query`)
)

// PlusAsSpace reports whether d reads "+" as a space, which is right only in a query.
func (d *Decoder) PlusAsSpace() bool { return d.plusAsSpace }

// KeepsReserved reports whether d leaves the escapes of delimiters undecoded, as decodeURI does.
func (d *Decoder) KeepsReserved() bool { return d.keepsEscaped != "" }

// Decode gives what the runtime gives for s, or an error where it fails. Runtimes whose strings are
// bytes may give a result that is not UTF-8.
func (d *Decoder) Decode(s string) (string, error) {
	if d.parsesPairs {
		if d.quirk == rejectsSemicolon && strings.Contains(s, ";") {
			return "", errSemicolon
		}
		s, _, _ = strings.Cut(s, "&")
	}
	if d.quirk == truncatesOnError {
		if _, err := wellFormed.Decode(s); err != nil {
			s = lowBytes(s)
		}
	}
	if d.plusAsSpace && d.quirk != javaNumbers {
		s = strings.ReplaceAll(s, "+", " ")
	}
	bytes, err := d.unescape(s)
	if err != nil {
		return "", err
	}
	return d.toText(bytes)
}

func (d *Decoder) unescape(s string) (string, error) {
	var out strings.Builder
	for s != "" {
		text, length := d.next(s)
		if length == 1 && s[0] == '%' && d.rejectsStray {
			return "", fmt.Errorf("%q is not an escape", s[:min(len(s), EscapeLen)])
		}
		out.WriteString(text)
		s = s[length:]
	}
	return out.String(), nil
}

// next decodes the start of s, and says how many bytes that took.
func (d *Decoder) next(s string) (text string, length int) {
	if c, ok := LeadingEscape(s); ok {
		switch {
		case strings.IndexByte(d.keepsEscaped, c) >= 0:
			return s[:EscapeLen], EscapeLen
		case d.notUTF8 == latin1:
			return string(rune(c)), EscapeLen
		case d.notUTF8 == leaveEscaped:
			if r, length := LeadingRune(s); length > 0 {
				return string(r), length
			}
			return s[:EscapeLen], EscapeLen
		}
		return string([]byte{c}), EscapeLen
	}
	if r, length := LeadingUnitRune(s); d.codeUnits && length > 0 {
		return string(r), length
	}
	if d.quirk == javaNumbers {
		return nextInJava(s)
	}
	return s[:1], 1
}

// nextInJava reads what is no ordinary escape. Java hands the digits to Integer.parseInt, sign and all.
func nextInJava(s string) (text string, length int) {
	if s[0] == '+' {
		return " ", 1
	}
	if s[0] == '%' && len(s) >= EscapeLen {
		if value, err := strconv.ParseInt(s[1:EscapeLen], 16, 8); err == nil && value >= 0 {
			return string(rune(value)), EscapeLen
		}
	}
	return s[:1], 1
}

func (d *Decoder) toText(bytes string) (string, error) {
	switch {
	case d.notUTF8 == rawBytes || utf8.ValidString(bytes):
		return bytes, nil
	case d.notUTF8 == reject:
		return "", errNotUTF8
	case d.quirk == javaNumbers:
		bytes = replaceSurrogates(bytes)
	}
	return ToText(bytes), nil
}

// replaceSurrogates puts one U+FFFD for each surrogate that is written in the manner of UTF-8.
func replaceSurrogates(s string) string {
	var out strings.Builder
	for i := 0; i < len(s); i++ {
		if i+2 < len(s) && s[i] == 0xED && s[i+1]&0xE0 == 0xA0 && !utf8.RuneStart(s[i+2]) {
			out.WriteRune(utf8.RuneError)
			i += 2
		} else {
			out.WriteByte(s[i])
		}
	}
	return out.String()
}

func lowBytes(s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = append(out, byte(unit))
	}
	return string(out)
}
