package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

var manualEncoding = &Rule{
	Name:    "manual-encoding",
	Level:   finding.Warning,
	Summary: "Some characters are replaced with escapes by hand, in place of an encoder.",
	Why: `A list of replacements covers the characters that its author met, and the next value holds another. The repairs that
follow an encoder are left alone: + to %20, %2F to /, and the five marks that JavaScript's encoder keeps. Escaping a few characters
in what is already a whole URL, or in text to be signed, is a hint, as no encoder does just that. So is a plus sign for a space in
a path, which is how some sites spell their names, and an encoder that runs only on values with one of a few characters.

The fix calls the encoder in place of the replacements. It is unsafe, as the value may hold escapes already.`,
	Wrong:       js("fetch(`/projects/${name.replaceAll('/', '%2F')}`);"),
	Right:       js("fetch(`/projects/${encodeURIComponent(name)}`);"),
	Cues:        []*skip.Cue{builtURL, {Text: isOneEscape}},
	CuesInTests: []*skip.Cue{{Text: isOneEscape}, {Text: func(written string) bool { return written == "+" }}},
	check:       checkManualEncoding,
}

// replaceChain is replacements that feed one another.
type replaceChain struct {
	last    *model.Expr
	subject *model.Expr // what goes into the first
	escaped string      // the characters that become escapes
	plus    bool        // a space becomes "+"
	others  bool        // something else is replaced too
}

func checkManualEncoding(p *pass) {
	for _, use := range p.Meanings(model.Encodes) {
		p.checkEncodedOnlyIf(use)
	}
	fed := map[*model.Expr]bool{}
	for _, use := range p.Meanings(model.Replaces) {
		fed[p.Resolve(use.Subject)] = true
	}
	var slots map[*model.Expr]*model.Slot
	for _, use := range p.Meanings(model.Replaces) {
		if fed[use.Expr] || use.Subject == nil {
			continue
		}
		chain := p.chainEndingAt(use)
		if chain.escaped == "" && !chain.plus {
			continue
		}
		if slots == nil {
			slots = map[*model.Expr]*model.Slot{}
			for _, slot := range p.Slots() {
				site := p.Resolve(slot.Site)
				slots[site] = slot
				if site.Is(model.Choice) {
					for _, option := range site.Args[:min(len(site.Args), maxLinks)] {
						slots[p.Resolve(option)] = slot
					}
				}
			}
		}
		p.checkChain(chain, slots[use.Expr])
	}
}

// checkEncodedOnlyIf reports an encoder that runs only on values which hold one of a few characters.
func (p *pass) checkEncodedOnlyIf(use *model.Meaning) {
	choice := use.Expr.Parent
	if !choice.Is(model.Choice) || len(choice.Args) != 2 || choice.Args[0] != use.Expr || use.Subject == nil ||
		p.Source(choice.Args[1]) != p.Source(use.Subject) {
		return
	}
	test := p.Meaning(choice.X)
	if test.Role != model.Validates || !test.Expr.X.Is(model.Member) {
		return
	}
	for _, operand := range append([]*model.Expr{test.Expr.X.X}, test.Expr.Args...) {
		pattern, regexp := p.Pattern(test, operand)
		chars := model.Replacement{From: pattern, Regexp: regexp}.Text()
		if missed := missedBy(replaceChain{escaped: chars}, nil); chars != "" && len(chars) < 8 && !strings.ContainsAny(chars, "^%") && missed != "" {
			p.report(finding.Finding{
				Severity: finding.Hint, // the list may be all that its service allows
				Span:     choice.Span,
				Message:  "encoding only the values that hold " + spaced(chars) + " leaves " + spaced(missed) + " unencoded in the others",
				Fixes:    []finding.Fix{p.spelled("Always encode", false, model.Change{Want: model.Unwrap, Outer: choice, Value: use.Expr})},
			})
		}
	}
}

func (p *pass) chainEndingAt(use *model.Meaning) replaceChain {
	chain := replaceChain{last: use.Expr}
	for links := 0; use.Role == model.Replaces && use.Subject != nil && links < maxLinks; links++ {
		for _, r := range p.Replacements(use) {
			switch from := r.Text(); {
			case r.WritesEscape() && (strings.Contains(from, percent.Unescape(r.To)) || from == ""):
				chain.escaped = percent.Unescape(r.To) + chain.escaped
			case r.WritesPlus():
				chain.plus = true
			default:
				chain.others = true
			}
		}
		chain.subject = use.Subject
		use = p.Meaning(p.Resolve(use.Subject))
	}
	return chain
}

// maxLinks bounds the walk along a chain, which many others may share.
const maxLinks = 64

// checkChain judges replacements whose result lands in slot, which is nil if it is not seen in a URL.
func (p *pass) checkChain(chain replaceChain, slot *model.Slot) {
	value := p.Value(chain.subject)
	hole := value.Hole()
	placed := slot != nil && holdsValue(slot.Position) && slot.URL.Setting != model.InProse
	_, constant := value.Constant()
	encoded := value.Any(isEncodedOrPlain) || hole != nil && slices.ContainsFunc(p.Arguments(hole.Origin), func(arg *model.Expr) bool {
		return p.Value(arg).Any(isEncodedOrPlain)
	})
	switch {
	case constant, encoded, p.Fate(chain.last).Encoded, p.Fate(chain.last).Decoded:
		return
	case strings.Trim(chain.escaped, "!'()*~") == "" && (!chain.plus || !placed):
		return // repairs for an encoder that ran elsewhere
	case !placed && strings.Trim(chain.escaped, `%/\:`) == "" && strings.Contains(chain.escaped, `\`):
		return // a file's name, kept from naming a folder
	case !placed && strings.ContainsAny(chain.escaped, "\r\n"), !placed && !strings.ContainsAny(chain.escaped, " /?#&=:@+"):
		return // another format's escapes, which only look like a URL's
	}
	missed := missedBy(chain, slot)
	if missed == "" {
		return
	}
	f := finding.Finding{Span: chain.last.Span, Message: "replacing " + describeReplaced(chain) + " by hand leaves " + spaced(missed) + " unencoded"}
	last := subjectOf(model.WordsOf(model.NameOf(chain.subject)))
	wholeURL := hole == nil || hole.Part != model.NoPart || wholeURLWords.Has(last) || strings.ContainsAny(chain.escaped, `<>"[]`) && !strings.ContainsAny(chain.escaped, "/&=")
	fate := p.Fate(chain.last)
	wholeURL = !placed && (wholeURL || fate.Requested)
	// One character in a text that is not seen in a URL may be all that needs escaping there.
	isPatch := !placed && len(chain.escaped) == 1 && !fate.Names.Any("encode encoded escape escaped")
	// The scheme of a signature lists the characters to escape.
	signed := !fate.Requested && (fate.Hashed || enclosingWords(chain.last).Any("canonical canonicalize canonicalise sign signature"))
	plusInPath := placed && slot.Position == percent.Segment && chain.escaped == ""
	if wholeURL || isPatch || signed || plusInPath || p.isTest || placed && slot.Position == percent.Fragment {
		f.Severity = finding.Hint
	}
	if !wholeURL && !signed && !chain.others && chain.last.Contains(chain.subject.Span) {
		f.Fixes = p.replaceChainFixes(chain, slot)
	}
	p.report(f)
}

func isEncodedOrPlain(hole *model.Hole) bool {
	return hole.Encoding() != nil || hole.Is(model.Serialized|model.Cleaned|model.Plain|model.Zoned)
}

// missedBy lists the delimiters that a chain leaves raw.
func missedBy(chain replaceChain, slot *model.Slot) string {
	delimiters := "#?%"
	if slot != nil && slot.Position.InQuery() || slot == nil && strings.ContainsAny(chain.escaped, "&=") {
		delimiters = "&+#%"
	}
	if !chain.plus {
		delimiters += " "
	}
	missed := strings.Map(func(r rune) rune {
		if strings.ContainsRune(chain.escaped, r) {
			return -1
		}
		return r
	}, delimiters)
	if trimmed := strings.TrimSuffix(missed, " "); trimmed != "" {
		return trimmed
	}
	return missed
}

func describeReplaced(chain replaceChain) string {
	chars := strings.Split(chain.escaped, "")
	if chain.plus {
		chars = append(chars, " ")
	}
	slices.Sort(chars)
	return spaced(strings.Join(slices.Compact(chars), ""))
}

func (p *pass) replaceChainFixes(chain replaceChain, slot *model.Slot) []finding.Fix {
	change := func(title string, want model.Want) finding.Fix {
		return p.spelled(title, false, model.Change{Want: want, Outer: chain.last, Value: chain.subject})
	}
	if slot != nil && slot.Position != percent.Segment && holdsValue(slot.Position) {
		return []finding.Fix{change("Use NAME", model.WantFor(slot.Position))}
	}
	one, several := change("Use NAME", model.EncodeComponent), change(keepSlashes, model.EncodePath)
	switch {
	case strings.ContainsAny(chain.escaped, "/&="):
		return []finding.Fix{one}
	case pathWords.Has(model.WordsOf(model.NameOf(chain.subject)).Last()):
		return []finding.Fix{several, one}
	}
	return []finding.Fix{one, several}
}
