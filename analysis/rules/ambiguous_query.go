package rules

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
	"urlls/core/query"
)

var ambiguousQuery = &Rule{
	Name:    "ambiguous-query",
	Level:   finding.Warning,
	Summary: "A query that is split in another way than it reads.",
	Why: `A raw URL in a parameter loses what follows its own & or # to the outer URL. A second ? is part of the value before it. Outside
markup nothing decodes ` + "`&amp;`" + `, so the next parameter's name starts with "amp;". In a shell, an unquoted & ends the command and runs it
in the background. A nested URL that has no query or fragment of its own arrives whole, and is left alone, as is one that is
followed by a parameter of an image proxy, a badge or a sign-in page.

The fix encodes the nested URL, writes a plain & or quotes the word. It is unsafe, as the server then receives other parameters.`,
	Wrong:   js("fetch('https://example.com/login?next=https://example.com/find?q=tea&page=2');"),
	Right:   js("fetch('https://example.com/login?next=https%3A%2F%2Fexample.com%2Ffind%3Fq%3Dtea%26page%3D2');"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkQueries,
}

const ampEntity = "&amp;"

func checkQueries(p *pass) {
	for e := range p.Exprs() {
		if e.Kind == model.Link && e.Has(model.Severed) {
			p.reportSevered(e)
		}
	}
	for u := range p.suspects() {
		if u.Query.Len() == 0 || u.Root.Parent.Has(model.Severed) {
			continue
		}
		nested := u.nestedURL()
		if !p.checkNested(u, nested) {
			p.checkSeparators(u, nested.Start)
		}
	}
}

func (p *pass) reportSevered(link *model.Expr) {
	p.report(finding.Finding{
		Span:    link.Span,
		Message: "an unquoted & ends the command, so the rest of this query is never sent",
		Fixes:   []finding.Fix{p.spelled("Quote the URL", false, model.Change{Want: model.Quote, Outer: link, Value: link.Arg(0)})},
	})
}

// nestedURL reaches from the first value that is a raw URL with a query or fragment to the end of the
// text. It is empty, at the query's end, if there is none.
func (u writtenURL) nestedURL() source.Span {
	at := u.Query.Start
	for pair := range strings.SplitSeq(u.Query.Of(u.Text), "&") {
		name, value, _ := strings.Cut(pair, "=")
		end := at + len(pair)
		address, _, hasQuery := strings.Cut(value, "?")
		switch {
		case strings.Contains(name, "/"): // a proxy takes all of its query for a URL
			return source.At(at)
		case hasQuery && u.isAddress(address, end-len(value)), end == u.Query.End && u.Fragment.Len() > 0 && strings.Contains(address, "://"):
			return source.Span{Start: end - len(value), End: len(u.Text)}
		}
		at = end + 1
	}
	return source.At(u.Query.End)
}

const pageExtensions model.Vocabulary = ".php .html .htm .asp .aspx .jsp .cgi .do"

// isAddress reports whether the start of a value, at an offset, is a URL up to its query.
func (u writtenURL) isAddress(text string, offset int) bool {
	if strings.HasPrefix(text, holeMark) {
		piece := u.PieceAt(offset)
		if piece.Hole != nil && piece.Hole.Encoding() == nil &&
			(piece.Hole.Part != model.NoPart || model.WordsOf(model.NameOf(piece.Site)).Any(wholeURLWords+" "+pathWords)) {
			return true
		}
	}
	return strings.Contains(text, "/") || strings.Contains(strings.ToUpper(text), "%2F") || pageExtensions.Has(path.Ext(text))
}

// outerNames are the parameters of services that take a URL, such as image proxies, badges and sign-in
// pages. After a nested URL, they are meant for the outer one.
const outerNames model.Vocabulary = "w h width height fit style label logo color state scope client_id response_type"

func (p *pass) checkNested(u writtenURL, nested source.Span) bool {
	text := nested.Of(u.Text)
	cut := indexAnyOrEnd(text, "&#")
	if cut >= len(text)-1 || strings.Contains(strings.ToUpper(text[:cut]), "%2F") {
		return false
	}
	if next, _, _ := strings.Cut(strings.TrimPrefix(text[cut+1:], "amp;"), "="); text[cut] == '&' && outerNames.Has(next) {
		return false
	}
	place, ok := u.place(source.Span{Start: nested.Start + cut, End: nested.Start + cut + 1})
	if !ok {
		return false
	}
	f := finding.Finding{Span: place, Message: fmt.Sprintf("the outer URL takes this %c, so the URL in the parameter is cut short there", text[cut])}
	if u.Setting == model.InMarkup {
		text = strings.ReplaceAll(text, ampEntity, "&")
	}
	var repair flaws
	if repair.add(u, nested, percent.Strict.Encode(text), finding.Warning); repair != nil && !strings.Contains(text, holeMark) && !u.isTemplate() {
		f.Fixes = []finding.Fix{repair.fix(u, "Encode the nested URL", false)}
	}
	p.report(f)
	return true
}

// checkSeparators reports a "?" before an offset, or an "&amp;", that stands for "&".
func (p *pass) checkSeparators(u writtenURL, nested int) {
	var found flaws
	separator := "&"
	if u.Setting == model.InMarkup {
		separator = ampEntity
	}
	entities := strings.Contains(u.Text, ampEntity) && p.isOutsideMarkup(u)
	for i := max(0, u.Query.Start-1); i < u.Query.End; i++ {
		switch rest := u.Text[i:u.Query.End]; {
		case entities && strings.HasPrefix(rest, ampEntity):
			found.add(u, source.Span{Start: i, End: i + len(ampEntity)}, "&", finding.Warning)
		case rest[0] == '?' && u.Query.Start < i && i < nested && startsWithName(rest[1:]) && !p.startsWithChoice(u.Root):
			found.add(u, source.Span{Start: i, End: i + 1}, separator, finding.Warning)
		}
	}
	if found == nil {
		return
	}
	f, span := found.finding(u)
	f.Message, f.Example = "a second ? starts no parameter, but is part of the value before it", `"?a=1?b=2" gives a the value "1?b=2"`
	if span.Of(u.Text) != "?" {
		f.Message, f.Example = "nothing decodes &amp; outside markup, so the next parameter gets the wrong name", `"&amp;b=2" arrives as "amp;b"`
	}
	f.Fixes = []finding.Fix{found.fix(u, "Write &", false)}
	p.report(f)
}

// startsWithName reports whether text starts with "name=".
func startsWithName(text string) bool {
	rest := strings.TrimLeft(text[:min(len(text), maxQuoted)], alphanumerics+"_-.[]")
	return strings.HasPrefix(rest, "=") && !strings.HasPrefix(text, "=")
}

// startsWithChoice reports whether a text extends one that depends on a condition. The first "?" may
// then be on another path through the code than the second.
func (p *pass) startsWithChoice(e *model.Expr) bool {
	for range maxHops {
		if !e.Is(model.Concat) {
			break
		}
		e = p.Resolve(e.Args[0])
	}
	return e.Is(model.Choice) || e.Is(model.Concat)
}

// isOutsideMarkup reports whether a URL is used as it stands. Programs that write HTML keep their links
// with entities in them, so one that is not fetched must be whole, and be put in no longer text.
func (p *pass) isOutsideMarkup(u writtenURL) bool {
	if u.Setting == model.InMarkup {
		return false
	}
	alone := true
	for step := range p.Follow(u.Root) {
		use := p.Meaning(step.Into)
		// A call that requests and gives a URL back only makes a link.
		fetched := use.Role == model.Requests && use.Part == model.NoPart || use.Role == model.ParsesURL || takesAsItIs(step.Into, u.Root)
		if fetched && u.fate.Requested {
			return true
		}
		alone = alone && step.Leading && use.Role != model.Replaces
	}
	return alone && u.Scheme != "" && !u.hasBlanks() && !u.fate.Logged && !u.fate.Compared && !u.fate.Names.Any("html")
}

// takesAsItIs reports whether link is one that decodes no entities in text. What a template prints into
// an attribute is decoded with the rest of the page.
func takesAsItIs(link, text *model.Expr) bool {
	return link.Is(model.Link) && (!link.Has(model.Markup) || text.Parent == link && text.Is(model.Literal) && !text.Has(model.Embedded))
}

// hasBlanks reports whether the URL is to be filled in, and so was not pasted from a page. A program's own
// placeholders are mostly capitals between two marks, such as __NAME__.
func (u writtenURL) hasBlanks() bool {
	return u.HasHoles() || slices.ContainsFunc(query.Parse(u.Query.Of(u.Text)), func(pair query.Pair) bool {
		name := strings.Trim(pair.Value, "_~@!")
		return name != "" && len(name)+2 <= len(pair.Value) && consistsOf(name, capitals+"_")
	})
}
