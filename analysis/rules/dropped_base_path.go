package rules

import (
	"fmt"
	"path"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/core/weburl"
)

var droppedBasePath = &Rule{
	Name:    "dropped-base-path",
	Level:   finding.Hint,
	Summary: "Resolving a reference loses the path of its base.",
	Why: `Resolving is not joining. A reference that starts with a slash replaces all of the base's path, and any other replaces the base's last
segment unless the base ends in a slash. End the base in a slash, and start the reference without one. A result that still starts with
the base's path is left alone, and so is a base that names a page.`,
	Wrong:       js("const url = new URL('/users', 'https://example.com/api/');"),
	Right:       js("const url = new URL('users', 'https://example.com/api/');"),
	Cues:        builtURLs,
	CuesInTests: silent,
	check:       checkBases,
}

func checkBases(p *pass) {
	for _, role := range []model.Role{model.ParsesURL, model.Resolves} {
		for _, use := range p.Meanings(role) {
			if base := use.Operand(0); base != nil && use.Subject != nil && !p.isTest {
				p.checkBase(use, p.sampleOf(base), p.sampleOf(use.Subject))
			}
		}
	}
}

// sampleHole stands for a hole in a text that is parsed, and survives that in any part.
const sampleHole = "~~"

// sampleOf is the text of e, or the text that e was parsed from.
func (p *pass) sampleOf(e *model.Expr) string {
	value := p.Value(e)
	if hole := value.Hole(); hole != nil {
		if parser := p.Meaning(hole.Origin); parser.Role == model.ParsesURL && len(parser.Rest) == 0 {
			value = p.Value(parser.Subject)
		}
	}
	var text strings.Builder
	for _, piece := range value {
		if piece.Text != nil {
			text.WriteString(piece.Text.Value)
		} else {
			text.WriteString(sampleHole)
		}
	}
	return text.String()
}

func (p *pass) checkBase(use *model.Meaning, baseText, reference string) {
	if !mayLoseBase(reference) {
		return
	}
	if strings.HasPrefix(baseText, sampleHole+"/") {
		baseText = "https://" + baseText
	}
	base, err := weburl.Parse(baseText, nil)
	if err != nil || !weburl.IsWeb(base.Scheme) || base.HasQuery || hasExtension(base.Path) || strings.HasSuffix(base.Path, sampleHole) {
		return
	}
	result, err := weburl.Parse(reference, base)
	if err != nil || result.Origin() != base.Origin() || strings.HasPrefix(result.Path+"/", strings.TrimSuffix(base.Path, "/")+"/") {
		return
	}
	shown := strings.NewReplacer(sampleHole, "…").Replace
	message := fmt.Sprintf("the leading / drops the base's path %s", base.Path)
	if reference[0] != '/' {
		message = fmt.Sprintf("the base does not end in /, so its last segment %s is dropped", path.Base(base.Path))
	}
	p.report(finding.Finding{Span: use.Subject.Span, Message: shown(message), Example: shown("this lands at " + result.Origin() + result.Path)})
}

// mayLoseBase reports whether a reference reads as if it were added to its base. One that climbs, or
// names a file that every site keeps at its root, is meant to leave it.
func mayLoseBase(reference string) bool {
	first := strings.TrimPrefix(reference, "/")
	first = first[:indexAnyOrEnd(first, "/?#")]
	return first != "" && first[0] != '.' && !strings.Contains(first, ":") && !strings.HasPrefix(reference, sampleHole) &&
		!model.Vocabulary("robots.txt favicon.ico sitemap.xml").Has(first)
}
