package report

import (
	"slices"

	"urlls/core/percent"
)

// decoderSample shows how decoders differ on well-formed text.
const decoderSample = "a+b%20c%2F%C3%A9"

// Decoder describes a call of d. The argument is nil unless it is a constant.
func Decoder(d *percent.Decoder, argument *string) *Report {
	r := &Report{Title: "Decoder"}
	probe := func(label, text string) Row {
		return Row{Label: label, Value: Quote(text), Reading: outcome(d, text)}
	}
	r.add(Facts,
		Row{Label: "decoder", Value: d.Name, Note: d.Language},
		probe("plus, space", "a+b%20c"), probe("delimiters", "%2F%3F%26"), probe("non-ASCII", "%E5%87%B9"),
		probe("stray %", "100%"), probe("not UTF-8", "caf%E9"),
	)
	r.add(Facts, notes("right for", useOf(d))...)
	label, text := "example", decoderSample
	if argument != nil {
		label, text = "result", *argument
	}
	r.add(Facts, append([]Row{probe(label, text)}, otherDecoderRows(d, text)...)...)
	return r
}

func outcome(d *percent.Decoder, text string) string {
	decoded, err := d.Decode(text)
	if err != nil {
		return "an error"
	}
	return `"` + decoded + `"`
}

func useOf(d *percent.Decoder) string {
	switch {
	case outcome(d, "%C3%A9") != `"é"`:
		return "only what escape() wrote; it garbles UTF-8"
	case d.KeepsReserved():
		return "showing a whole URL; in a single value it leaves delimiters escaped"
	case d.PlusAsSpace():
		return `a query name or value; in a path it would turn "+" into a space`
	}
	return `any single value, unless a form wrote it: there "+" is a space`
}

// otherDecoderRows show the results for text that differ from d's.
func otherDecoderRows(d *percent.Decoder, text string) []Row {
	own := outcome(d, text)
	var rows []Row
	var lists []languageList
	for _, other := range percent.Decoders() {
		result := outcome(other, text)
		if result == own {
			continue
		}
		i := slices.IndexFunc(rows, func(row Row) bool { return row.Value == result })
		if i < 0 {
			i, rows, lists = len(rows), append(rows, Row{Value: result}), append(lists, languageList{})
		}
		lists[i].add(other.Language, other.Name)
		rows[i].Note = lists[i].text
	}
	return labelled("others", rows)
}
