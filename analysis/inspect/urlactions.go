package inspect

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/host"
	"urlls/core/percent"
	"urlls/core/query"
	"urlls/core/weburl"
)

const readingTitle = "Decode for reading"

func (m *menu) offerForURL(t target) {
	if t.value.len() > 0 {
		m.offerEncodings(t)
	}
	if !m.has("encode") {
		m.offer("encode", "Percent-encode the URL", t.eachComponent(percent.EncodeFor)...)
	}
	if t.value.len() == 0 && t.selected.text != nil { // as one value, to nest it in another URL
		m.offer("encode-strict", strictTitle, t.selected.becomes(percent.Strict.Encode(t.selected.String())))
		m.offer("encode-form", formTitle, t.selected.becomes(percent.Form.Encode(t.selected.String())))
	}
	m.offer("decode", readingTitle, t.eachComponent(decodeComponent)...)
	if text := t.scope.Of(t.url.Text); !m.has("decode") && percent.Unescape(text) != text {
		m.refuse("decode", readingTitle, "Decoding these escapes could change or break the URL")
	}
	m.offerHostForms(t.url)
	m.offerSorting(t)
}

// offerEncodings offers the three ways to encode one component. None encodes an escape again.
func (m *menu) offerEncodings(t target) {
	written := t.value.String()
	m.offer("encode", "Percent-encode for the "+t.position.String(), t.value.becomes(percent.EncodeFor(t.position, written)))
	if t.position == percent.Opaque && t.selected.text == nil {
		return // the body has delimiters of its own, such as the "," in data:
	}
	meant := percent.DecodeAt(t.position, written)
	if t.selected.text != nil {
		meant = percent.Unescape(written) // a selected "+" is a plus sign
	}
	m.offer("encode-strict", strictTitle, t.value.becomes(percent.Strict.Encode(meant)))
	if t.position.InQuery() {
		m.offer("encode-form", formTitle, t.value.becomes(percent.Form.Encode(meant)))
	}
}

func decodeComponent(p percent.Position, text string) string {
	if p == percent.Username || p == percent.Password {
		return text // Go and Java reject userinfo that is not ASCII
	}
	return percent.DecodeForReading(text)
}

// eachComponent rewrites the components of the URL, as far as they are in scope.
func (t target) eachComponent(rewrite func(percent.Position, string) string) []change {
	var changes []change
	for c := range components(t.url) {
		span := source.Span{Start: max(c.Start, t.scope.Start), End: min(c.End, t.scope.End)}
		if span.Len() <= 0 {
			continue
		}
		if s, ok := stretchOf(t.url, span); ok {
			changes = append(changes, s.becomes(rewrite(c.position, s.String())))
		}
	}
	return changes
}

// offerHostForms converts to and from Punycode. Other schemes' parsers do not know the two as one host.
func (m *menu) offerHostForms(u *model.URL) {
	name := weburl.Split("//" + u.Host.Of(u.Text)).Text(weburl.Host)
	if name == "" || u.Scheme != "" && !weburl.IsSpecial(u.Scheme) {
		return
	}
	written, ok := stretchOf(u, source.Span{Start: u.Host.Start, End: u.Host.Start + len(name)})
	parsed, err := host.Parse(name)
	if !ok || err != nil || !strings.Contains(parsed.Name, "xn--") {
		return
	}
	if !strings.EqualFold(name, parsed.Name) {
		m.offer("punycode", "Write the host in Punycode", written.becomes(parsed.Name))
	}
	if unicode := host.ToUnicode(parsed.Name); strings.Contains(strings.ToLower(name), "xn--") && unicode != parsed.Name {
		m.offer("unicode", "Write the host in Unicode", written.becomes(unicode))
	}
}

// offerSorting moves each pair as it is written in the file, so that no other byte changes. It leaves
// a query with holes alone, as a format's arguments would have to move too.
func (m *menu) offerSorting(t target) {
	u := t.url
	raw := u.Query.Of(u.Text)
	if _, ok := sourceOf(u, u.Query); !ok || strings.IndexByte(raw, model.HoleMark) >= 0 {
		return
	}
	written := func(p query.Pair) source.Span {
		span, _ := sourceOf(u, source.Span{Start: u.Query.Start + p.Start, End: u.Query.Start + p.End()})
		return span
	}
	pairs := query.Parse(strings.ReplaceAll(raw, markupAmpersand, "&&&&&")) // the same length, and no pairs
	var edits []source.Edit
	for i, pair := range query.Sorted(pairs) {
		if pair.Start != pairs[i].Start {
			edits = append(edits, source.Edit{Span: written(pairs[i]), Text: written(pair).Of(t.text)})
		}
	}
	if edits != nil {
		*m = append(*m, Action{ID: "sort", Title: "Sort the parameters", Edits: edits})
	}
}
