package rules

import (
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

var wrongDecoder = &Rule{
	Name:    "wrong-decoder",
	Level:   finding.Warning,
	Summary: "A decoder that does not fit the text it is given.",
	Why: `What a query parser or a web framework hands over is decoded already, and a second decoder garbles or refuses any percent sign in it.
A query that is decoded before it is split gains the separators that were escaped in its values. A decoder for whole URLs leaves the
escapes of delimiters in a component, and one for forms turns the plus signs of a path into spaces. Where only a name says what
the text is, the finding is a hint, as is a second decoding of what is then encoded again or read as a number or as base64, and
a decoder on a query that was just built.

The fix swaps or removes the decoder. It is unsafe, as the sender may have been made to match.`,
	Wrong: js("const term = decodeURIComponent(url.searchParams.get('q'));"),
	Right: js("const term = url.searchParams.get('q');"),
	Cues:  []*skip.Cue{{Roles: []model.Role{model.Decodes}}},
	check: checkDecoders,
}

const keptEscapes = `"R%26D" stays "R%26D"`

func checkDecoders(p *pass) {
	for _, parser := range p.Meanings(model.ParsesQuery) {
		p.checkDecodedEarly(parser)
	}
	for _, split := range p.splitsAt("&") {
		p.checkDecodedEarly(split.Meaning)
	}
	for _, slot := range p.Slots() {
		p.checkUndoneQuery(slot)
	}
	for _, use := range p.Meanings(model.Decodes) {
		value := p.Value(use.Subject)
		switch hole := value.Hole(); {
		case hole != nil && hole.Is(model.Decoded) && len(hole.Layers) == 0:
			p.checkDecodedAgain(use, hole)
		case isJoinedFromDecoded(value):
			p.checkDecodedAgain(use, value[0].Hole)
		case use.Decoder == nil, use.Subject == nil:
		case use.Decoder.KeepsReserved():
			p.checkComponent(use)
		case use.Decoder.PlusAsSpace() && hole != nil:
			p.checkPath(use, hole)
		}
	}
}

// isJoinedFromDecoded reports whether a text starts with a decoded value, and has no piece that could hold an escape.
func isJoinedFromDecoded(value model.Value) bool {
	return len(value) > 1 && value[0].Hole != nil && !slices.ContainsFunc(value, func(piece model.Piece) bool {
		if piece.Hole == nil {
			return strings.Contains(piece.Text.Value, "%")
		}
		return !piece.Hole.Is(model.Decoded) || len(piece.Hole.Layers) > 0
	})
}

func (p *pass) removeDecoder(use *model.Meaning) finding.Fix {
	return p.spelled("Remove the decoder", false, model.Change{Want: model.Unwrap, Outer: use.Expr, Value: use.Subject})
}

func (p *pass) useComponentDecoder(use *model.Meaning) []finding.Fix {
	return []finding.Fix{p.spelled("Use NAME", false, model.Change{Want: model.DecodeComponent, Outer: use.Expr, Value: use.Subject})}
}

// checkUndoneQuery hints at a decoder on a builder's output, which then goes into a URL as its query.
func (p *pass) checkUndoneQuery(slot *model.Slot) {
	use := p.Meaning(slot.Hole.Source)
	if slot.Position != percent.Query || len(slot.Hole.Layers) > 0 || use.Role != model.Decodes || use.Decoder != nil && use.Decoder.KeepsReserved() {
		return
	}
	builder := p.Meaning(p.Resolve(use.Subject))
	if builder.Role != model.BuildsQuery || builder.Subject == nil || p.Fate(use.Expr).Hashed || p.Fate(slot.URL.Root).Encoded {
		return
	}
	// Values that the caller encodes have a layer to spare.
	if !slices.ContainsFunc(p.Entries(builder.Subject), func(e *model.Expr) bool { return surelyEncoded(p.Value(e).Hole()) != nil }) {
		p.report(finding.Finding{
			Severity: finding.Hint,
			Span:     use.Expr.Span,
			Message:  p.callee(use.Expr) + " undoes the encoding of this query, so an & or # in a value becomes a delimiter",
			Example:  `"R&D" arrives as "R"`,
			Fixes:    []finding.Fix{p.removeDecoder(use)},
		})
	}
}

// checkDecodedEarly reports a decoder on all of the query that parser goes on to split.
func (p *pass) checkDecodedEarly(parser *model.Meaning) {
	hole := p.Value(parser.Subject).Hole()
	if hole == nil || len(hole.Layers) > 0 {
		return
	}
	use := p.Meaning(hole.Source)
	whole := use.Role == model.Decodes && p.isWholeQuery(use.Subject) || use.Role == model.Gives && use.Part == model.RawQuery
	if !whole || p.splitOf(parser.Subject).isAt("=") {
		return
	}
	f := finding.Finding{
		Span:    use.Expr.Span,
		Message: "this query is decoded before it is split, so an escaped & or = in a value becomes a separator",
		Example: `"q=R%26D" arrives as "R"`,
		Related: []finding.Related{{Span: parser.Expr.Span, Message: "it is split here"}},
	}
	if use.Decoder != nil && use.Decoder.KeepsReserved() {
		f.Message, f.Example = use.Decoder.Name+" on this whole query leaves the escapes of delimiters in its values", keptEscapes
	}
	if use.Role == model.Decodes && parser.Role == model.ParsesQuery && p.isOnlyUse(use.Expr, parser.Subject) {
		f.Fixes = []finding.Fix{p.removeDecoder(use)}
	}
	p.report(f)
}

// checkDecodedAgain reports a decoder on what a library has decoded. Two decoders written one inside the other are meant.
func (p *pass) checkDecodedAgain(use *model.Meaning, hole *model.Hole) {
	if p.Meaning(hole.Source).Role == model.Decodes || hole.Is(model.Plain|model.HandEncoded) || p.holdsURLText(use.Subject) {
		return
	}
	f := finding.Finding{
		Span:    use.Expr.Span,
		Message: p.code(use.Subject) + " is decoded already, so a % in it is read as an escape",
		Example: `"a%20b" arrives as "a b"`,
		Fixes:   []finding.Fix{p.removeDecoder(use)},
	}
	if p.Fate(use.Expr).Encoded || p.isReadAsPlain(use.Expr) || p.inTest(use.Expr) {
		f.Severity = finding.Hint
	}
	if use.Decoder != nil {
		if _, err := use.Decoder.Decode("100%"); err != nil {
			f.Example = `"100%" makes ` + use.Decoder.Name + " fail"
		}
	}
	if hole.Source != nil && !use.Expr.Contains(hole.Source.Span) {
		f.Related = []finding.Related{{Span: hole.Source.Span, Message: "it is decoded here first"}}
	}
	p.report(f)
}

// isReadAsPlain reports whether e goes straight into a parser of numbers or base64, which hold no percent sign.
func (p *pass) isReadAsPlain(e *model.Expr) bool {
	for e.Parent.Is(model.Block) || p.Meaning(e.Parent).Role == model.Passes && len(e.Parent.Args) < 2 {
		e = e.Parent
	}
	call := e.Parent
	if !call.Is(model.Call) || call.Arg(0) != e {
		return false
	}
	format, _ := p.Constant(call.Arg(1))
	return p.Meaning(call).Facts&model.Plain != 0 || model.WordsOf(model.NameOf(call.X)+" "+format).Any("base64 b64decode atob")
}

// holdsURLText reports whether e is a piece of a URL that came nested in a parameter, and so has a layer of its own.
func (p *pass) holdsURLText(e *model.Expr) bool {
	from := p.splitOf(e)
	return from.isAt("=") || from.isAt("/") || from.isAt("?")
}

// checkComponent reports a decoder for whole URLs on one value or segment.
func (p *pass) checkComponent(use *model.Meaning) {
	level := p.componentEvidence(use)
	if level == finding.Off {
		return
	}
	p.report(finding.Finding{
		Severity: level,
		Span:     use.Expr.Span,
		Message:  use.Decoder.Name + " is for whole URLs, and leaves the escapes of delimiters in this component",
		Example:  keptEscapes,
		Fixes:    p.useComponentDecoder(use),
	})
}

func (p *pass) componentEvidence(use *model.Meaning) finding.Severity {
	if text, ok := p.Constant(use.Subject); ok {
		if decoded, _ := use.Decoder.Decode(text); decoded != percent.Unescape(text) && !strings.ContainsAny(text, "/?") {
			return finding.Warning
		}
		return finding.Off
	}
	hole, from := p.Value(use.Subject).Hole(), p.splitOf(use.Subject)
	switch {
	case hole == nil:
	case hole.Encoding() != nil:
		if encoder := hole.Encoding().Encoder; encoder != nil && !encoder.Keeps('&') {
			return finding.Warning
		}
	case from.isAt("="), from.isAt("/"):
		return finding.Warning
	case p.Resolve(use.Subject).Is(model.Index) && model.WordsOf(use.Expr.Function().Name).Any("query querystring param params parameter"):
		return finding.Warning // a match in a function that reads one parameter
	case hole.Part == model.NoPart && (freeTextWords + " component param").Has(model.WordsOf(model.NameOf(use.Subject)).Last()):
		return finding.Hint
	}
	return finding.Off
}

// checkPath reports a form decoder on a path.
func (p *pass) checkPath(use *model.Meaning, hole *model.Hole) {
	f := finding.Finding{
		Span:    use.Expr.Span,
		Message: use.Decoder.Name + " reads + as a space, but in a path it is a plus sign",
		Example: `"/c++" arrives as "/c  "`,
		Fixes:   p.useComponentDecoder(use),
	}
	switch {
	case hole.Is(model.HandEncoded), len(hole.Layers) > 0: // its plus signs are escaped first
	case hole.Part == model.RawPath, hole.Part == model.WholeURL && p.splitOf(use.Subject).isAt("/"):
		p.report(f)
	case hole.Part == model.NoPart && p.splitOf(use.Subject).Meaning == nil &&
		model.Vocabulary("path pathname segment").Has(model.WordsOf(model.NameOf(use.Subject)).Last()):
		f.Severity = finding.Hint
		p.report(f)
	}
}
