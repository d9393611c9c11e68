package inspect

import (
	"context"
	"slices"
	"sort"
	"strings"

	"urlls/analysis"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/weburl"
)

// Link is a web URL that can be opened.
type Link struct {
	Span source.Span
	URL  string
}

// Links lists the complete web URLs of a document in order, with the language's escapes resolved.
// One that holds credentials is left out, so that a click sends them nowhere.
func Links(ctx context.Context, doc *analysis.Document, opts analysis.Options) []Link {
	v := open(ctx, doc, opts)
	var links []Link
	for _, u := range v.urlsIn(source.Span{End: len(v.text)}, ":/", `:\`) {
		span, isWritten := sourceOf(u, source.Span{End: len(u.Text)})
		if !isWritten || u.HasHoles() || strings.ContainsAny(u.Text, "{}") || u.Scheme != "http" && u.Scheme != "https" {
			continue
		}
		text := u.Text
		if isInMarkup(u) {
			text = strings.ReplaceAll(text, markupAmpersand, "&")
		}
		if parsed, err := weburl.Parse(text, nil); err == nil && parsed.Userinfo() == "" {
			links = append(links, Link{span, parsed.String()})
		}
	}
	return links
}

// urlsIn lists, in order, the URLs that touch span. To spare work, it passes over functions in whose
// text none of the marks is.
func (v view) urlsIn(span source.Span, marks ...string) []*model.URL {
	var urls []*model.URL
	var claimed []source.Span // by strings that the model has read
	if v.file != nil {
		v.file.Visit(holdsAny(v.text, span, marks))
		for _, u := range v.file.URLs() {
			if extent(u).Touches(span) {
				urls = append(urls, u)
			}
		}
		for e := range v.file.Exprs() {
			if e.Is(model.Literal) && e.Text.Written() {
				claimed = append(claimed, e.Text.Span)
			}
		}
		slices.SortFunc(claimed, source.Span.Compare)
	}
	for found := range scan(v.text, v.linesAround(span)) {
		i := sort.Search(len(claimed), func(i int) bool { return claimed[i].End > found.Start })
		if i == len(claimed) || !claimed[i].Has(found.Start) {
			urls = append(urls, v.scanned(found))
		}
	}
	slices.SortStableFunc(urls, func(a, b *model.URL) int { return extent(a).Compare(extent(b)) })
	return slices.CompactFunc(urls, func(a, b *model.URL) bool { return extent(a) == extent(b) })
}

// holdsAny gives a test of whether a span holds one of the marks that lie within a stretch of text.
func holdsAny(text string, within source.Span, marks []string) func(source.Span) bool {
	var offsets []int
	for _, mark := range marks {
		for at := within.Start; ; at++ {
			i := strings.Index(text[at:within.End], mark)
			if i < 0 {
				break
			}
			at += i
			offsets = append(offsets, at)
		}
	}
	slices.Sort(offsets)
	return func(span source.Span) bool {
		i, _ := slices.BinarySearch(offsets, span.Start)
		return i < len(offsets) && span.Has(offsets[i])
	}
}
