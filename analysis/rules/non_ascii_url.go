package rules

import (
	"fmt"
	"unicode/utf8"

	"urlls/analysis/finding"
	"urlls/analysis/source"
	"urlls/core/percent"
)

var nonASCIIURL = &Rule{
	Name:    "non-ascii-url",
	Level:   finding.Hint,
	Summary: "Raw text outside ASCII in a path, query or fragment.",
	Why: `Browsers encode such text as UTF-8, but Python's urllib, Ruby's URI and HTTP headers refuse it, and other clients pick a charset of
their own. In HTML and Markdown it is valid, and is left alone.

The fix percent-encodes it as UTF-8. It is safe where the URL is requested, and is not signed or compared.`,
	Wrong:   js("fetch('https://example.com/wiki/绿茶');"),
	Right:   js("fetch('https://example.com/wiki/%E7%BB%BF%E8%8C%B6');"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkNonASCII,
}

func checkNonASCII(p *pass) {
	for u := range p.suspects() {
		found := u.nonASCII()
		if found == nil || u.isInMarkup() {
			continue
		}
		f, span := found.finding(u)
		f.Message = "this " + u.partAt(span.Start) + " holds raw text outside ASCII, which some clients refuse or send in another charset"
		if first := found[0]; u.mayQuote(span) {
			f.Example = fmt.Sprintf("%q is %s in UTF-8", first.Of(u.Text), first.Text)
		}
		f.Fixes = []finding.Fix{found.fix(u, "Percent-encode as UTF-8", u.mayRespell())}
		p.report(f)
	}
}

func (u writtenURL) nonASCII() (found flaws) {
	for i, r := range u.Text {
		switch {
		case r == '…':
			return nil // a sample that is cut short
		case r < utf8.RuneSelf, r == utf8.RuneError, i < u.Host.End, !u.isEncodedAt(i), u.levelOf(r, i) != finding.Off:
		default:
			found.add(u, source.Span{Start: i, End: i + utf8.RuneLen(r)}, percent.Strict.Encode(string(r)), finding.Hint)
		}
	}
	return found
}
