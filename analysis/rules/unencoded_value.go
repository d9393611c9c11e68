package rules

import (
	"fmt"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

var unencodedValue = &Rule{
	Name:    "unencoded-value",
	Level:   finding.Warning,
	Summary: "A value that may hold a delimiter goes into a URL with no encoder.",
	Why: `A raw & ends a query value, a # ends the URL, a + becomes a space and a / starts another path segment. Most URL bugs are
of this kind, but most raw values are harmless, so an unknown value is silent and the rule adds up evidence. Strong evidence gives
a warning, and weaker evidence a hint; the message names it.

For: the value comes from a request, a form or a decoder; it is a password, JSON, a URL or a time with its offset; its name or its
query key says free text; a value beside it is encoded; it is encoded elsewhere in the file; it is a search term, a branch, a tag or
a label in a request's path; it is the document of a data: URL or the path of a file: URL.

Against: it is a number, an environment variable or JSON of a map with no free text; it has a name such as id or token; it is checked
earlier in the function; callers in the file pass only such values; the URL is only a cache's key.

Request input, a variable password, and a string parameter after a free-text key such as q= always warn, as does a constant that
holds a stray delimiter. Request input is a hint in three cases: a nonce, an id that the function has looked up, and an id that only
goes into a link in a record. A size or a page in a request object of a declared type is taken for a number.

The fixes wrap the value in an encoder, or rewrite the query with the language's builder. They are unsafe, as the value may be
encoded already. A file: URL has no fix, as an encoder would escape the backslashes of Windows: use the language's own conversion,
such as pathToFileURL or Path.as_uri.`,
	Wrong:       js("const find = (term) => fetch(`/find?q=${term}`);"),
	Right:       js("const find = (term) => fetch(`/find?q=${encodeURIComponent(term)}`);"),
	Cues:        builtURLs,
	CuesInTests: []*skip.Cue{{Facts: model.Input, InURL: true}},
	check:       checkRawValues,
}

func checkRawValues(p *pass) {
	for _, url := range p.URLs() {
		p.checkRawConstants(url)
	}
	var scales *scales
	for _, slot := range p.Slots() {
		if !p.isRaw(slot) {
			continue
		}
		if scales == nil {
			scales = newScales(p)
		}
		verdict := scales.weigh(slot)
		if verdict.severity == finding.Off {
			continue
		}
		value := rawValueOf(slot)
		f := finding.Finding{
			Severity: verdict.severity,
			Span:     value.Site.Span,
			Message:  fmt.Sprintf("%s is not encoded%s: %s", p.code(value.Site), placeOf(slot), verdict.reason),
			Example:  example(percent.Judge(nil, likelyPosition(slot))),
			Related:  verdict.related,
		}
		if slot.Hole.Is(model.Zoned) {
			f.Example = `"12:00+02:00" arrives as "12:00 02:00"`
		}
		switch {
		case isPathAfterHost(slot):
			f.Fixes = []finding.Fix{p.spelled(keepSlashes, false, model.Change{Want: model.EncodePath, Outer: slot.Site, Value: slot.Site})}
		case slot.URL.Scheme != "file" || slot.Position.InQuery():
			f.Fixes = append(p.wraps(value), p.builderRewrite(slot.URL))
		}
		p.report(f)
	}
}

// What follows these schemes is a key or a file name, which its readers take as it stands.
const undecodedSchemes model.Vocabulary = "s3 s3a gs gcs oss hdfs abfs abfss wasb wasbs sqlite sqlite3 unix phar php"

// isRaw reports whether a slot takes one value, and nothing shows that the value is fit for it.
func (p *pass) isRaw(slot *model.Slot) bool {
	const fit = model.Plain | model.Environment | model.Serialized | model.HandEncoded | model.Cleaned
	for _, layer := range slot.Hole.Layers {
		if layer.Kind != model.HTML || !layer.Around && slot.Position == percent.QueryValue {
			return false // encoded, or a matter for wrong-encoder
		}
	}
	switch {
	case slot.Hole.Is(fit), slot.Passed, slot.URL.Setting == model.InProse, slot.Site.Len() == 0,
		undecodedSchemes.Has(slot.URL.Scheme) && !slot.Position.InQuery():
		return false
	case slot.Position == percent.Opaque:
		return slot.URL.Scheme == "data" && !strings.Contains(slot.Before(), "base64") && strings.Contains(slot.Before(), ",")
	}
	return holdsValue(slot.Position) || slot.Position == percent.Unknown || isFilePath(slot) && !p.Dialect.RawFileURLs || isPathAfterHost(slot)
}

// isPathAfterHost reports whether a decoded path is joined to a host, as in "https://" + r.Host + r.URL.Path.
func isPathAfterHost(slot *model.Slot) bool {
	return slot.Position == percent.Host && slot.At.Start > slot.URL.Host.Start && slot.Hole.Is(model.Decoded) && namesOf(slot).endFirst("path")
}

// isFilePath reports whether a hole brings a file: URL its path, first slash and all.
func isFilePath(slot *model.Slot) bool {
	return slot.URL.Scheme == "file" && slot.Position == percent.Host && slot.At.Start == slot.URL.Host.Start
}

// rawValueOf is the slot with its site inside any HTML escaper, as percent-encoding must come first.
func rawValueOf(slot *model.Slot) *model.Slot {
	layers := slot.Hole.Layers
	if len(layers) == 0 || layers[0].Around || !slot.Site.Contains(layers[0].Call.Span) {
		return slot
	}
	inner := *slot.Placed
	inner.Site = layers[0].Subject
	return &model.Slot{Placed: &inner, URL: slot.URL, Position: slot.Position}
}

func likelyPosition(slot *model.Slot) percent.Position {
	inPath := slot.Position == percent.Segment || slot.Position == percent.Unknown || slot.Position == percent.Host
	if inPath && segmentsOf(slot) != oneSegment {
		return percent.Path
	}
	return slot.Position
}

func placeOf(slot *model.Slot) string {
	switch slot.Position {
	case percent.Unknown, percent.Host:
		return " for this URL"
	case percent.Opaque:
		return " for this data: URL"
	}
	return " for this " + slot.Position.String()
}
