package inspect

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/core/percent"
	"urlls/core/report"
	"urlls/core/slug"
)

// Action is a change to text that the user may ask for.
type Action struct {
	// ID is one of encode, encode-strict, encode-form, decode, punycode, unicode, sort, slugify,
	// slugify-id and id.
	ID       string
	Title    string
	Edits    []source.Edit
	Disabled string // why it cannot be done; there are then no edits
}

// Actions lists what can be done to a selection, or to the string or URL part under the cursor. An
// action that would change nothing is left out. With nothing selected, id inserts at the cursor.
func Actions(ctx context.Context, doc *analysis.Document, opts analysis.Options, selection source.Span) []Action {
	v := open(ctx, doc, opts)
	t := v.targetOf(selection)
	var m menu
	switch {
	case t.value.len() > maxText || t.url != nil && len(t.url.Text) > maxText:
		for _, action := range []Action{{ID: "encode", Title: "Percent-encode"}, {ID: "decode", Title: "Decode"}, {ID: "slugify", Title: "Slugify"}} {
			m.refuse(action.ID, action.Title, fmt.Sprintf("The text is longer than %d KiB", maxText>>10))
		}
		return m
	case t.url != nil:
		m.offerForURL(t)
	case t.value.len() > 0:
		m.offerForText(t.value)
	}
	if t.value.len() > 0 {
		m.offerSlugs(t)
	}
	if selection.Len() == 0 {
		m.offer("id", "Insert a nanoid", v.insertionAt(selection.Start).becomes(slug.ID()))
	} else if t.selected.text != nil {
		m.offer("id", "Replace with a nanoid", t.selected.becomes(slug.ID()))
	}
	return m
}

// menu collects actions.
type menu []Action

// offer adds an action, unless it would change nothing.
func (m *menu) offer(id, title string, changes ...change) {
	var edits []source.Edit
	for _, c := range changes {
		if c.value == c.String() {
			continue
		}
		edit, ok := c.edit()
		if !ok {
			m.refuse(id, title, "The result cannot be written in this place")
			return
		}
		edits = append(edits, edit)
	}
	if edits != nil {
		*m = append(*m, Action{ID: id, Title: title, Edits: edits})
	}
}

func (m *menu) refuse(id, title, reason string) {
	*m = append(*m, Action{ID: id, Title: title, Disabled: reason})
}

func (m menu) has(id string) bool {
	return slices.ContainsFunc(m, func(a Action) bool { return a.ID == id })
}

const (
	strictTitle = "Percent-encode (strict RFC 3986)"
	formTitle   = "Percent-encode (form style, space as +)"
)

// offerForText offers the actions for text that is in no URL, and so is taken as one value.
func (m *menu) offerForText(s stretch) {
	text := s.String()
	m.offer("encode", "Percent-encode", s.becomes(percent.Strict.Keeping("%").Encode(percent.EncodeFor(percent.Segment, text))))
	m.offer("encode-strict", strictTitle, s.becomes(percent.Strict.Encode(text)))
	m.offer("encode-form", formTitle, s.becomes(percent.Form.Encode(text)))
	if strings.Contains(text, "://") {
		m.offer("decode", readingTitle, s.becomes(percent.DecodeForReading(text)))
	} else {
		m.offer("decode", "Percent-decode", s.becomes(percent.Readable(text)))
	}
}

func (m *menu) offerSlugs(t target) {
	title, extension := percent.Readable(t.value.String()), ""
	if ext := path.Ext(title); t.position == percent.Segment && t.selected.text == nil && isFileExtension(ext) {
		title, extension = strings.TrimSuffix(title, ext), ext
	}
	made := slug.Make(title)
	if made == "" {
		m.refuse("slugify", "Slugify", "No slug is left of "+report.Quote(title)+"; use an id")
		m.offer("slugify-id", "Replace with a short id, as no slug is left", t.value.becomes(slug.Unique(title)+extension))
		return
	}
	m.offer("slugify", "Slugify", t.value.becomes(made+extension))
	m.offer("slugify-id", "Slugify, and add a short id", t.value.becomes(slug.Unique(title)+extension))
}

func isFileExtension(ext string) bool {
	name := strings.TrimPrefix(ext, ".")
	return 0 < len(name) && len(name) <= len("html") && name[0] > '9' && slug.Make(name) == strings.ToLower(name)
}
