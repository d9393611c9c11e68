package html

import (
	"strings"

	"urlls/analysis/lang/scan"
	"urlls/analysis/source"
)

const (
	space    = scan.Space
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
			return strings.ToLower(strings.Trim(a.value.Of(r.Text), space))
		}
	}
	return ""
}

func (r *reader) tagName() string {
	start := r.At
	r.SkipToAny(nameEnds)
	if r.flavor == plain {
		return strings.ToLower(r.Text[start:r.At])
	}
	return r.Text[start:r.At]
}

// tag reads a start tag. A half-typed one ends where the next begins.
func (r *reader) tag() *tag {
	t := &tag{start: r.At}
	r.At++
	t.name = r.tagName()
	for {
		before := r.At
		r.SkipAll(space + "/")
		switch {
		case r.Next(">"):
			t.selfClosing = r.At > before && r.Text[r.At-1] == '/'
			r.At++
			return t
		case r.Done(), r.Next("<"):
			r.in.Errors++
			return t
		case r.serverTags[r.At] > 0:
			r.At = min(r.serverTags[r.At], len(r.Text))
		default:
			t.attributes = append(t.attributes, r.readAttribute())
		}
	}
}

func (r *reader) readAttribute() (a attribute) {
	a.Start = r.At
	if r.flavor == svelte && r.Next("{") {
		r.readValue(&a)
		a.name = strings.Trim(a.value.Of(r.Text), "{}"+space) // {href} is short for href={href}
		return a
	}
	r.At++
	r.SkipToAny(nameEnds + "=")
	a.name, a.End = r.Text[a.Start:r.At], r.At
	if r.SkipAll(space); r.Next("=") {
		r.At++
		r.SkipAll(space)
		r.readValue(&a)
	}
	return a
}

func (r *reader) readValue(a *attribute) {
	a.written.Start = r.At
	ends := space + ">"
	if r.Next(`"`) || r.Next("'") {
		a.quote = r.Text[r.At : r.At+1]
		ends = a.quote
		r.At++
	}
	a.value.Start = r.At
	if r.flavor == svelte {
		ends += "{"
	}
	for r.SkipToAny(ends) && r.Next("{") {
		if braces, ok := r.braces(); ok {
			a.braces = append(a.braces, braces)
		}
	}
	a.value.End = r.At
	switch {
	case a.quote != "":
		r.closeQuote(a)
	case r.flavor == svelte && r.Next(">") && r.Text[r.At-1] == '/':
		r.At--
		a.value.End--
	}
	a.written.End, a.End = r.At, r.At
}

// closeQuote reads the quote that ends a value. If it is missing, the quote found is the one that opens
// a later value, on another line; the value then ends with its own line, and the rest is read again.
func (r *reader) closeQuote(a *attribute) {
	value := a.value.Of(r.Text)
	lineEnd := strings.IndexAny(value, "\r\n")
	missing := r.Done() || lineEnd >= 0 && strings.HasSuffix(value, "=") && strings.Contains(value[lineEnd:], "<")
	if !missing {
		r.At++
		return
	}
	r.in.Errors++
	if r.unclosed++; lineEnd >= 0 && r.unclosed <= maxUnclosed {
		r.At = a.value.Start + lineEnd
	}
	a.value.End, a.braces = a.value.Start, nil
}
