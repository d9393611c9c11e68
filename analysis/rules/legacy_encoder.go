package rules

import (
	"fmt"
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

var legacyEncoder = &Rule{
	Name:    "legacy-encoder",
	Level:   finding.Warning,
	Summary: "A deprecated encoder or decoder.",
	Why: `JavaScript's escape writes Latin-1 and %uXXXX where servers expect UTF-8, and its unescape garbles UTF-8. Ruby's URI.escape and .NET's
Uri.EscapeUriString cannot tell a delimiter from data, and Java's URLEncoder with no charset depends on the machine, except on Android.
The idiom that converts to and from UTF-8 bytes by pairing escape with decodeURIComponent is left alone. Where wrong-encoder fires,
it alone does.

The fix writes the modern call. It is unsafe, as stored text or the other side may depend on the old form.

It is a hint where little or nothing is lost: on text that one function encodes and decodes again, on markup or a cookie that the same file stores
and reads back, as the fallback for a modern call, and on a half of a name=value pair that is not named as free text.`,
	Wrong: js("document.cookie = 'city=' + escape(city);"),
	Right: js("document.cookie = 'city=' + encodeURIComponent(city);"),
	Cues:  []*skip.Cue{{Roles: []model.Role{model.Encodes, model.Decodes}}},
	check: checkLegacy,
}

func checkLegacy(p *pass) {
	for _, use := range p.Meanings(model.Encodes) {
		if use.Legacy && use.Subject != nil && !p.hasReported(wrongEncoder, use.Expr.Span) && !p.readsBytes(use) {
			p.reportLegacyEncoder(use)
		}
	}
	for _, use := range p.Meanings(model.Decodes) {
		if use.Legacy && use.Subject != nil && !p.hasReported(wrongDecoder, use.Expr.Span) && !p.writesBytes(use) {
			p.reportLegacyDecoder(use)
		}
	}
}

const (
	sampleText = "é"
	noCharset  = " with no charset is deprecated, as its output depends on the machine"
)

// readsBytes reports whether an encoder's result goes on to a modern decoder, which reads it as UTF-8.
func (p *pass) readsBytes(use *model.Meaning) bool {
	for step := range p.Follow(use.Expr) {
		if next := p.Meaning(step.Into); next.Role == model.Decodes && !next.Legacy {
			return true
		}
	}
	return false
}

// writesBytes reports whether a decoder turns a modern encoder's output, or fixed escapes, into one character a byte.
func (p *pass) writesBytes(use *model.Meaning) bool {
	value := p.Value(use.Subject)
	if value[0].Text != nil {
		return strings.Contains(value[0].Text.Value, "%")
	}
	return value.Any(func(h *model.Hole) bool { return h.Encoding() != nil && !h.Encoding().Legacy })
}

func (p *pass) reportLegacyEncoder(use *model.Meaning) {
	f, name := finding.Finding{Span: use.Expr.Span}, p.callee(use.Expr)
	switch encoder := use.Encoder; {
	case encoder == nil:
		f.Message = name + " is deprecated"
	case encoder.Encode(sampleText) != percent.Strict.Encode(sampleText):
		f.Message = name + " is deprecated, and does not write text outside ASCII as UTF-8"
		f.Example = fmt.Sprintf("%q becomes %q, not %q", sampleText, encoder.Encode(sampleText), percent.Strict.Encode(sampleText))
	case encoder.SpaceAsPlus():
		f.Message = name + noCharset
	default:
		f.Message = name + " is deprecated, as it cannot tell a delimiter from data"
		f.Example = "in a query, " + example(percent.Judge(encoder, percent.QueryValue))
	}
	if want, ok := p.modernEncoder(use); ok {
		f.Fixes = p.modernFix(use, want)
	}
	p.reportLegacy(f, use, model.Decodes)
}

// modernEncoder picks what takes a legacy encoder's place. For a whole URL there is
// none, as only its author can say which of its delimiters are data.
func (p *pass) modernEncoder(use *model.Meaning) (model.Want, bool) {
	value, last := p.Value(use.Subject), model.WordsOf(model.NameOf(use.Subject)).Last()
	text, _ := value.Constant()
	switch encoder := use.Encoder; {
	case encoder == nil:
		return 0, false
	case encoder.SpaceAsPlus():
		return model.EncodeQueryValue, true
	case pathWords.Has(last):
		return model.EncodePath, true
	case encoder.Keeps(':') && wholeURLWords.Has(last):
		return 0, false
	}
	return model.EncodeComponent, len(value) == 1 && !strings.Contains(text, "/")
}

func (p *pass) modernFix(use *model.Meaning, want model.Want) []finding.Fix {
	title := "Use NAME"
	if want == model.EncodeQueryValue || want == model.DecodeForm {
		title = "Use NAME with UTF-8"
	}
	return []finding.Fix{p.spelled(title, false, model.Change{Want: want, Outer: use.Expr, Value: use.Subject})}
}

func (p *pass) reportLegacyDecoder(use *model.Meaning) {
	f, want := finding.Finding{Span: use.Expr.Span, Message: p.callee(use.Expr) + " is deprecated"}, model.DecodeComponent
	if decoder := use.Decoder; decoder != nil {
		sent := percent.Strict.Encode(sampleText)
		if read, _ := decoder.Decode(sent); read != sampleText {
			f.Message, f.Example = f.Message+", and does not read UTF-8", fmt.Sprintf("%q becomes %q, not %q", sent, read, sampleText)
		} else if decoder.PlusAsSpace() {
			f.Message, want = p.callee(use.Expr)+noCharset, model.DecodeForm
		}
	}
	f.Fixes = p.modernFix(use, want)
	p.reportLegacy(f, use, model.Encodes)
}

func (p *pass) reportLegacy(f finding.Finding, use *model.Meaning, opposite model.Role) {
	switch {
	case p.isRoundTrip(use, opposite), p.isFallback(use):
		f.Severity, f.Fixes = finding.Hint, nil
	case p.isAnyParameter(use):
		f.Severity = finding.Hint
	}
	p.report(f)
}

// isAnyParameter reports whether a call is on one half of a name=value pair, with nothing to say that
// it is free text. Most parameters are ASCII, which it reads rightly.
func (p *pass) isAnyParameter(use *model.Meaning) bool {
	name := use.Expr.KeyName()
	if use.Expr.Parent.Is(model.Assign) {
		name = model.NameOf(use.Expr.Parent.X)
	}
	return p.splitOf(use.Subject).isAt("=") && !freeTextWords.Has(model.WordsOf(name).Last())
}

const storedWords model.Vocabulary = "html node content attr attribute cookie"

// isRoundTrip reports whether the same file undoes the call with the opposite one. That loses nothing,
// and changing one end of it would.
func (p *pass) isRoundTrip(use *model.Meaning, opposite model.Role) bool {
	words := slices.Concat(p.wordsIn(use.Subject), p.Fate(use.Expr).Names, enclosingWords(use.Expr))
	stored := words.Any(storedWords) || p.isInComment(use.Expr)
	return p.usesAny(opposite, func(other *model.Meaning) bool {
		return other.Legacy && (stored || p.isOnSameText(use, other))
	})
}

// isFallback reports whether the function tries a modern call on the same text first.
func (p *pass) isFallback(use *model.Meaning) bool {
	return p.usesAny(use.Role, func(other *model.Meaning) bool {
		return !other.Legacy && other.Expr.End < use.Expr.Start && p.isOnSameText(use, other)
	})
}

func (p *pass) isOnSameText(a, b *model.Meaning) bool {
	return a.Expr.Function() == b.Expr.Function() && a.Expr.Function().Name != "" && b.Subject != nil && p.Source(a.Subject) == p.Source(b.Subject)
}

// isInComment reports whether a value is written into an HTML comment.
func (p *pass) isInComment(e *model.Expr) bool {
	first := e.Parent.Arg(0)
	return e.Parent.Is(model.Concat) && first.Is(model.Literal) && strings.HasPrefix(first.Text.Value, "<!--")
}

// usesAny reports whether one of the file's first calls with a role passes a test.
func (p *pass) usesAny(role model.Role, test func(*model.Meaning) bool) bool {
	uses := p.Meanings(role)
	return slices.ContainsFunc(uses[:min(len(uses), maxLinks)], test)
}
