package report

import (
	"cmp"
	"strings"

	"urlls/core/percent"
	"urlls/core/weburl"
)

// EncoderSample shows how encoders most often differ, for when there is no text of the user's.
const EncoderSample = "a b*~"

// Encoder describes a call of e. The argument is nil unless it is a constant, and lands is the
// position that the result is known to go to, or percent.Unknown.
func Encoder(e *percent.Encoder, argument *string, lands percent.Position) *Report {
	r := &Report{Title: "Encoder"}
	r.add(Facts,
		Row{Label: "encoder", Value: e.Name, Note: e.Language},
		Row{Label: "keeps", Value: strings.TrimSpace("A-Z a-z 0-9 " + spaced(e.Kept()))},
		Row{Label: "space", Value: Quote(" "), Reading: e.Encode(" ")},
		Row{Label: "non-ASCII", Value: "é凹", Reading: e.Encode("é凹")},
	)
	result := func(label, text string) Row {
		return Row{Label: label, Value: Quote(text), Reading: cmp.Or(e.Encode(text), `""`)}
	}
	comparison := append([]Row{result("example", EncoderSample)}, otherEncoderRows(e, EncoderSample)...)
	if argument != nil {
		r.add(Facts, result("result", *argument))
		comparison = otherEncoderRows(e, *argument)
	}
	r.add(Facts, fitnessRows(e, lands)...)
	r.add(Facts, signingRows(e)...)
	r.add(Facts, comparison...)
	return r
}

func fitnessRows(e *percent.Encoder, lands percent.Position) []Row {
	var right []string
	var wrong []Row
	for _, p := range []percent.Position{
		percent.QueryValue, percent.QueryName, percent.Segment, percent.Path, percent.Fragment, percent.Username, percent.Password,
	} {
		if verdict := percent.Judge(e, p); verdict.OK() {
			right = append(right, p.String())
		} else {
			wrong = append(wrong, Row{Note: p.String() + ": " + damage(verdict)})
		}
	}
	if e.Keeps('/') && e.Keeps('?') {
		right = append(right, "a whole URL whose values hold no delimiter")
	}
	rows := append(notes("right in", cmp.Or(strings.Join(right, ", "), "no part of a URL")), labelled("wrong in", wrong)...)
	if lands == percent.Unknown || lands == percent.Base {
		return rows
	}
	here := Row{Label: "here", Note: lands.String() + ": every value survives", Current: true}
	if verdict := judge(e, lands); !verdict.OK() {
		here.Note = lands.String() + ": " + damage(verdict)
	} else if !percent.Judge(e, lands).OK() {
		here.Note = `path: every value survives, and its "/" separates segments`
	}
	return append([]Row{here}, rows...)
}

func damage(v percent.Verdict) string {
	if v.Arrives == "" {
		return Quote(v.Sent) + " breaks the URL"
	}
	return Quote(v.Sent) + " arrives as " + Quote(v.Arrives)
}

// signingRows say with which encoders a signature over e's output can be checked.
func signingRows(e *percent.Encoder) []Row {
	var twins []*percent.Encoder
	for _, other := range percent.Encoders() {
		if other.ID != e.ID && other.SameAs(e) {
			twins = append(twins, other)
		}
	}
	strictness := "strict RFC 3986, as OAuth 1.0 and AWS signatures need"
	if !e.IsStrict() {
		strictness = "not strict RFC 3986; it differs on " + differences(e, percent.Strict)
	}
	return append(notes("for signing", strictness), notes("same bytes as", cmp.Or(byLanguage(twins), "no other known encoder"))...)
}

func differences(a, b *percent.Encoder) string {
	var names []string
	differ := func(r rune) bool { return !strings.EqualFold(a.Encode(string(r)), b.Encode(string(r))) }
	for r := ' '; r <= '~'; r++ {
		if differ(r) {
			names = append(names, nameOf(r))
		}
	}
	if differ('é') {
		names = append(names, "and all non-ASCII text")
	} else if a.Encode("é") != b.Encode("é") {
		names = append(names, "and the case of its hex digits")
	}
	return strings.Join(names, " ")
}

// byLanguage lists encoders, which come grouped by language: "PHP urlencode, http_build_query; Go …".
func byLanguage(encoders []*percent.Encoder) string {
	var list languageList
	for _, e := range encoders {
		list.add(e.Language, e.Name)
	}
	return list.text
}

type languageList struct{ text, language string }

func (l *languageList) add(language, name string) {
	switch {
	case l.text == "":
		l.text = language + " " + name
	case language == l.language:
		l.text += ", " + name
	default:
		l.text += "; " + language + " " + name
	}
	l.language = language
}

// otherEncoderRows show the outputs for text that differ from e's.
func otherEncoderRows(e *percent.Encoder, text string) []Row {
	const mostCompared = 1 << 10 // bytes; a hover shows far fewer
	if len(text) > mostCompared {
		text = strings.ToValidUTF8(text[:mostCompared], "")
	}
	own := e.Encode(text)
	var others []Row
	for _, group := range percent.Compare(text) {
		if group.Output != own {
			others = append(others, Row{Value: group.Output, Note: byLanguage(group.Encoders)})
		}
	}
	if others == nil {
		return notes("others", "every known encoder gives the same for this text")
	}
	return labelled("others", others)
}

// Comparison groups all encoders by their output for text, and marks where each differs from strict
// RFC 3986.
func Comparison(text string) *Report {
	groups := percent.Compare(text)
	r := &Report{Title: Counted(len(percent.Encoders()), "encoder") + ", " + Counted(len(groups), "output")}
	for i, group := range groups {
		var ids []string
		for _, e := range group.Encoders {
			ids = append(ids, e.ID)
		}
		output := Row{Label: "output", Value: group.Output, Marks: departures(text, group)}
		if i == 0 {
			output.Note = percent.Strict.Name
		}
		r.add(Facts, output, Row{Label: "from", Note: strings.Join(ids, ", ")})
	}
	return r
}

// departures finds the characters of text that a group writes otherwise than Strict does.
func departures(text string, group percent.Group) []weburl.Span {
	var marks []weburl.Span
	done := 0
	for char := range strings.SplitSeq(text, "") {
		written := group.Encoders[0].Encode(char)
		if !strings.HasPrefix(group.Output[done:], written) {
			written = char // an encoder that skips some parts of a URL
		}
		if written != percent.Strict.Encode(char) {
			marks = append(marks, weburl.Span{Start: done, End: done + len(written)})
		}
		done += len(written)
	}
	return marks
}

// InCharset corrects a report on an encoder or a decoder for a call that names another charset than
// UTF-8. With no name it changes nothing.
func (r *Report) InCharset(name string) *Report {
	if name == "" {
		return r
	}
	for _, section := range r.Sections {
		for i, row := range section.Rows {
			switch row.Label {
			case "non-ASCII":
				section.Rows[i] = Row{Label: row.Label, Note: "as " + Shorten(name, 20) + " bytes, which the other side must expect"}
			case "not UTF-8":
				section.Rows[i] = Row{Label: "other rows", Note: "are for UTF-8"}
			}
		}
	}
	return r
}
