package html

import (
	"strings"

	"urlls/analysis/source"
)

const (
	space    = " \t\r\n\f"
	nameEnds = space + "/>"
)

type tag struct {
	start       int
	name        string // in lower case, unless it may be a component's
	attributes  []attribute
	selfClosing bool
}

type attribute struct {
	source.Span
	name    string
	written source.Span   // the value with its quotes
	value   source.Span   // without them
	quote   string        // empty if there are none
	braces  []source.Span // Svelte's {expressions} in the value
}

// attribute is the value of the first attribute with a name, in lower case.
func (r *reader) attribute(t *tag, name string) string {
	for _, a := range t.attributes {
		if strings.EqualFold(a.name, name) {
			return strings.ToLower(strings.Trim(a.value.Of(r.text), space))
		}
	}
	return ""
}

func (r *reader) tagName() string {
	start := r.at
	r.skipToAny(nameEnds)
	if r.flavor == plain {
		return strings.ToLower(r.text[start:r.at])
	}
	return r.text[start:r.at]
}

// tag reads a start tag. A half-typed one ends where the next begins.
func (r *reader) tag() *tag {
	t := &tag{start: r.at}
	r.at++
	t.name = r.tagName()
	for {
		before := r.at
		r.skipAll(space + "/")
		switch {
		case r.next(">"):
			t.selfClosing = r.at > before && r.text[r.at-1] == '/'
			r.at++
			return t
		case r.at == len(r.text), r.next("<"):
			r.in.Errors++
			return t
		case r.serverTags[r.at] > 0:
			r.at = min(r.serverTags[r.at], len(r.text))
		default:
			t.attributes = append(t.attributes, r.readAttribute())
		}
	}
}

func (r *reader) readAttribute() (a attribute) {
	a.Start = r.at
	if r.flavor == svelte && r.next("{") {
		r.readValue(&a)
		a.name = strings.Trim(a.value.Of(r.text), "{}"+space) // {href} is short for href={href}
		return a
	}
	r.at++
	r.skipToAny(nameEnds + "=")
	a.name, a.End = r.text[a.Start:r.at], r.at
	if r.skipAll(space); r.next("=") {
		r.at++
		r.skipAll(space)
		r.readValue(&a)
	}
	return a
}

func (r *reader) readValue(a *attribute) {
	a.written.Start = r.at
	ends := space + ">"
	if r.next(`"`) || r.next("'") {
		a.quote = r.text[r.at : r.at+1]
		ends = a.quote
		r.at++
	}
	a.value.Start = r.at
	if r.flavor == svelte {
		ends += "{"
	}
	for r.skipToAny(ends) && r.next("{") {
		if braces, ok := r.braces(); ok {
			a.braces = append(a.braces, braces)
		}
	}
	a.value.End = r.at
	switch {
	case a.quote != "":
		r.closeQuote(a)
	case r.flavor == svelte && r.next(">") && r.text[r.at-1] == '/':
		r.at--
		a.value.End--
	}
	a.written.End, a.End = r.at, r.at
}

// closeQuote reads the quote that ends a value. If it is missing, the quote found is the one that opens
// a later value, on another line; the value then ends with its own line, and the rest is read again.
func (r *reader) closeQuote(a *attribute) {
	value := a.value.Of(r.text)
	lineEnd := strings.IndexAny(value, "\r\n")
	missing := r.at == len(r.text) || lineEnd >= 0 && strings.HasSuffix(value, "=") && strings.Contains(value[lineEnd:], "<")
	if !missing {
		r.at++
		return
	}
	r.in.Errors++
	if r.unclosed++; lineEnd >= 0 && r.unclosed <= maxUnclosed {
		r.at = a.value.Start + lineEnd
	}
	a.value.End, a.braces = a.value.Start, nil
}
