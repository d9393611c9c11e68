package html

import (
	"strings"

	"urlls/analysis/lang/literal"
	"urlls/analysis/lang/scan"
	"urlls/analysis/lang/template"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// content is what an attribute holds.
type content uint8

const (
	text       content = iota // no URL, or one that is only shown
	link                      // a URL, whatever it looks like
	candidates                // URLs with their sizes, as in srcset
	links                     // URLs separated by spaces
	refresh                   // a delay and a URL
	maybeURL                  // a URL if it looks like one
)

// linkAttributes are links on any element, or on the one that they are listed with.
const linkAttributes model.Vocabulary = "href src formaction xlink:href form.action video.poster object.data html.manifest " +
	"blockquote.cite q.cite ins.cite del.cite img.longdesc body.background table.background td.background"

func (r *reader) contentOf(t *tag, name string) content {
	switch lower := strings.ToLower(name); {
	case linkAttributes.Has(lower), linkAttributes.Has(t.name + "." + lower), lower == "to" && model.WordsOf(t.name).Last() == "link":
		return link
	case lower == "srcset", lower == "imagesrcset", lower == "data-srcset":
		return candidates
	case lower == "ping":
		return links
	case lower == "content" && t.name == "meta":
		return r.metaContent(t)
	case len(name) >= len("url") && !strings.Contains(name, ":") && urlWords.Has(model.WordsOf(name).Last()):
		return maybeURL
	}
	return text
}

const urlWords model.Vocabulary = "url uri href src endpoint"

func (r *reader) metaContent(t *tag) content {
	if r.attribute(t, "http-equiv") == "refresh" {
		return refresh
	}
	if word := model.WordsOf(r.attribute(t, "property") + r.attribute(t, "name")).Last(); word == "url" || word == "image" {
		return maybeURL
	}
	return text
}

func (r *reader) lowerAttribute(t *tag, a attribute) *model.Expr {
	switch {
	case a.value.Len() == 0, a.name == "":
		return nil
	case len(a.braces) > 0:
		return r.svelteAttribute(t, a)
	case isDirective(a.name) && r.flavor != svelte:
		return r.directive(t, a)
	case r.flavor == plain && isHandler(a.name):
		return r.handler(a)
	}
	return r.fixedAttribute(a, r.contentOf(t, a.name))
}

func (r *reader) fixedAttribute(a attribute, holds content) *model.Expr {
	value := a.value.Of(r.Text)
	switch holds {
	case text:
		if !strings.Contains(value, "://") || !strings.Contains(value, "&") {
			return nil // a hover reads it well enough as plain text
		}
		shown := r.lowerText(a, a.written, a.value)
		shown.Flags |= model.Prose
		return shown
	case candidates, links:
		all := &model.Expr{Span: a.Span}
		for _, url := range r.listedURLs(a.value, holds == candidates) {
			all.Args = append(all.Args, newLink(url, a.name, r.lowerText(a, url, url)))
		}
		return all
	case refresh:
		if url := refreshTarget(r.Text, a.value); url.Len() > 0 {
			return newLink(url, a.name, r.lowerText(a, url, url))
		}
		return nil
	}
	if strings.HasPrefix(strings.ToLower(strings.TrimLeft(value, space)), "javascript:") {
		return nil
	}
	return named(a, a.name, holds, r.lowerText(a, a.written, a.value))
}

// named makes value the target of a link, or else gives it the attribute's name as its key.
func named(a attribute, name string, holds content, value *model.Expr) *model.Expr {
	if holds == link && value.Kind != model.Function {
		return newLink(a.Span, name, value)
	}
	value.Key = model.NewKey(source.At(a.Start), name)
	return value
}

func newLink(span source.Span, attribute string, target *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Link, Span: span, Name: attribute, Flags: model.Markup, Args: []*model.Expr{target}}
}

func (r *reader) lowerText(a attribute, whole, content source.Span) *model.Expr {
	return template.Lower(r.style(a), r.in.Text, whole, content)
}

func (r *reader) style(a attribute) literal.Style {
	style := literal.Entities(a.quote)
	if a.quote == "" {
		style.Quote = literal.Replacing("&", "&amp;", " ", "&#32;", `"`, "&#34;", "'", "&#39;", ">", "&gt;")
	}
	return style
}

// listedURLs splits a list at its spaces. In a list of candidates, sizes follow a URL up to a comma, and
// a comma ends a URL only before a space.
func (r *reader) listedURLs(list source.Span, sized bool) (urls []source.Span) {
	c := scan.Cursor{Text: r.Text[:list.End], At: list.Start}
	for c.SkipAll(space + ","); c.At < list.End; c.SkipAll(space + ",") {
		start := c.At
		c.SkipToAny(space)
		url := strings.TrimRight(r.Text[start:c.At], ",")
		urls = append(urls, source.Span{Start: start, End: start + len(url)})
		if sized && start+len(url) == c.At {
			c.SkipTo(",")
		}
	}
	return urls
}

// refreshTarget finds the URL in "5; url='/next'".
func refreshTarget(file string, value source.Span) source.Span {
	rest := strings.TrimLeft(value.Of(file), "0123456789.;,"+space)
	if name, after, ok := strings.Cut(rest, "="); ok && strings.EqualFold(strings.Trim(name, space), "url") {
		rest = after
	}
	rest = strings.TrimLeft(rest, `'"`+space)
	start := value.End - len(rest)
	return source.Span{Start: start, End: start + len(strings.TrimRight(rest, `'"`+space))}
}
