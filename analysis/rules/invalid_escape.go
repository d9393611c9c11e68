package rules

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

var invalidEscape = &Rule{
	Name:    "invalid-escape",
	Level:   finding.Warning,
	Summary: "A percent sign that starts no escape.",
	Why: `A percent sign must be followed by two hex digits. Otherwise decodeURIComponent throws, Go's and Java's parsers refuse the URL and
many servers answer 400. The form %u51F9 comes from JavaScript's escape and is no part of any standard. Escapes that are not UTF-8 are
a hint, as an old server may want them. Format verbs and placeholders such as %s, %1 and %NAME% are left alone.

The fix writes %25 for the percent sign, or the UTF-8 escapes. It is unsafe, as the text may be a mistyped escape, or be read by a
server that expects it.`,
	Wrong:   js("fetch('https://example.com/offers?discount=50%');"),
	Right:   js("fetch('https://example.com/offers?discount=50%25');"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkEscapes,
}

func checkEscapes(p *pass) {
	for u := range p.suspects() {
		found := u.badEscapes()
		if found == nil {
			continue
		}
		f, span := found.finding(u)
		worst := found.worst()
		switch {
		case !u.mayQuote(span):
			f.Message = "this " + u.partAt(span.Start) + " holds a character that must be percent-encoded"
		case worst.level == finding.Hint:
			f.Message = "these escapes are not UTF-8, so most decoders fail on them or garble them"
		case worst.Text == escapedPercent:
			f.Message = "this % starts no escape, so strict decoders refuse the URL"
		default:
			f.Message = "only JavaScript's unescape reads a %u escape; other decoders refuse it or leave it as it is"
			f.Example = fmt.Sprintf("%q is %s in UTF-8", percent.Unescape(worst.Text), worst.Text)
		}
		if !endsInHalfCharacter(u.Text[:span.Start]) {
			f.Fixes = []finding.Fix{found.fix(u, escapeFixTitle(worst), false)}
		}
		p.report(f)
	}
}

const escapedPercent = "%25"

// endsInHalfCharacter reports whether text ends in escapes that want more, so that what is lost cannot be restored.
func endsInHalfCharacter(text string) bool {
	r, length := utf8.DecodeLastRuneInString(percent.Unescape(text))
	return r == utf8.RuneError && length == 1 && !strings.HasSuffix(text, holeMark)
}

func escapeFixTitle(worst flaw) string {
	switch {
	case worst.Text == escapedPercent:
		return "Write the percent sign as %25"
	case worst.level == finding.Hint:
		return "Read as " + charsetOf(percent.Unescape(worst.Text)) + " and write as UTF-8"
	}
	return "Write the UTF-8 escapes"
}

// charsetOf tells which reading of legacyText gave a text.
func charsetOf(text string) string {
	if r, _ := utf8.DecodeRuneInString(text); r <= 0xff {
		return "Latin-1"
	}
	return "GBK"
}

func (u writtenURL) badEscapes() (found flaws) {
	if !strings.Contains(u.Text, "%") {
		return nil
	}
	template, numbered := u.isTemplate(), u.hasNumberedSlot()
	for i := 0; i < len(u.Text); i++ {
		if u.Text[i] != '%' || u.Host.Has(i) || !u.isEncodedAt(i) {
			continue
		}
		span := source.Span{Start: i, End: i + 1}
		_, escape := percent.LeadingEscape(u.Text[i:])
		if strings.HasPrefix(u.Text[i:], "%%") { // one percent sign, after a format or a settings file is read
			span.End++
			if _, escape = percent.LeadingEscape(u.Text[i+1:]); template && !escape && !strings.HasPrefix(u.Text[span.End:], holeMark) {
				found.add(u, span, escapedPercent, finding.Warning)
			}
		} else if r, length := percent.LeadingUnitRune(u.Text[i:]); length > 0 {
			span.End = i + length
			found.add(u, span, percent.Strict.Encode(string(r)), finding.Warning)
		} else if escape {
			span = u.addIfNotUTF8(&found, i)
		} else if (!template || endsValue(u.Text[span.End:])) && !u.isPlaceholderAt(i, numbered) {
			found.add(u, span, escapedPercent, finding.Warning)
		}
		i = span.End - 1
	}
	return found
}

func endsValue(rest string) bool { return rest == "" || rest[0] == '&' || rest[0] == '/' }

// addIfNotUTF8 judges the run of escapes that starts at an offset, and returns its span.
func (u writtenURL) addIfNotUTF8(found *flaws, offset int) source.Span {
	run := source.At(offset)
	for percent.StartsWithEscape(u.Text[run.End:]) {
		run.End += percent.EscapeLen
	}
	bytes := percent.Unescape(run.Of(u.Text))
	goesOn := strings.HasPrefix(u.Text[run.End:], "%") || strings.HasPrefix(u.Text[run.End:], holeMark)
	if !utf8.ValidString(bytes) && !goesOn {
		found.add(u, run, percent.Strict.Encode(legacyText(bytes)), finding.Hint)
	}
	return run
}

// legacyText reads bytes in the likelier of the two charsets that old URLs are mostly in.
func legacyText(bytes string) string {
	if text, ok := percent.AsGBK(bytes); ok {
		return text
	}
	runes := make([]rune, len(bytes))
	for i := range runes {
		runes[i] = rune(bytes[i])
	}
	return string(runes)
}

// hasNumberedSlot reports whether the string has a %1, so that %2 is a slot too and no escape that is cut short.
func (u writtenURL) hasNumberedSlot() bool {
	text := u.Text
	if u.Root.Is(model.Literal) {
		text = u.Root.Text.Value[:min(len(u.Root.Text.Value), len(text)+maxMessage)]
	}
	_, after, ok := strings.Cut(text, "%1")
	return ok && !percent.StartsWithEscape("%1"+after[:min(1, len(after))])
}

// maxMessage is how much of the string around a link is searched.
const maxMessage = 500

// isPlaceholderAt reports whether the percent sign at an offset belongs to a slot that the model does not
// know, such as %1, %@, %Y, %QUERY or the outer pair of %%NAME%%, or is followed by digits that are computed.
func (u writtenURL) isPlaceholderAt(offset int, numbered bool) bool {
	before, after := u.Text[:offset], u.Text[offset+1:]
	switch {
	case before == "", strings.HasSuffix(before, holeMark) && strings.HasPrefix(u.unmasked(offset-1), "%"):
		return true
	case after == "":
		return false
	case after[0] == model.HoleMark:
		return !strings.HasSuffix(before, "=") || u.unmasked(offset+1) != ""
	case isDigit(after[0]):
		return numbered || strings.HasPrefix(after[1:], holeMark)
	case len(after)-len(strings.TrimLeft(after, capitals)) > 2:
		return true
	case u.fate.Requested, percent.StartsWithEscape(before[max(0, offset-percent.EscapeLen):]):
		return false
	}
	word := after[:len(after)-len(strings.TrimLeft(after, alphanumerics))]
	startsWord := strings.TrimRight(before, alphanumerics) == before
	return after[0] == '@' && !u.Userinfo.Has(offset) || len(word) == 1 && (startsWord || strings.Contains("YymdHMS", word))
}
