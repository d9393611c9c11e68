package model

import "strings"

func (f *File) call(e *Expr) Value {
	m := f.Meaning(e)
	if m.Subject == nil && m.Role != Gives && m.Role != NoRole {
		return f.given(m)
	}
	switch m.Role {
	case NoRole:
		return f.unlistedCall(e)
	case Passes:
		return f.Value(m.Subject)
	case Encodes, EscapesHTML, Base64, Decodes:
		return f.coded(m, f.Value(m.Subject))
	case BuildsQuery:
		return holeValue(e, &Hole{Origin: e, Facts: Serialized | m.Facts})
	case ParsesQuery:
		return holeValue(e, &Hole{Origin: e, Facts: Decoded | m.Facts, Source: e})
	case Printf, Formats:
		return f.format(m)
	case Concatenates:
		return f.concat(e, append([]*Expr{m.Subject}, m.Rest...))
	case Joins:
		return f.join(m)
	case JoinsPath:
		return joinValues(f.valuesOf(append([]*Expr{m.Subject}, m.Rest...)), Value{{Text: Computed("/"), Site: e}})
	case Replaces:
		return f.replace(m)
	case Slices:
		return f.derived(e, m.Subject)
	}
	return f.given(m)
}

// coded is value after the encoder or decoder m.
func (f *File) coded(m *Meaning, value Value) Value {
	layer := Layer{Encoder: m.Encoder, Call: m.Expr, Subject: m.Subject, Legacy: m.Legacy}
	switch m.Role {
	case Decodes:
		return decoded(m, value)
	case EscapesHTML:
		layer.Kind = HTML
	case Base64:
		layer.Kind = Base64Text
	}
	return encoded(layer, value)
}

func encoded(layer Layer, value Value) Value {
	call := layer.Call
	if hole := value.Hole(); hole != nil {
		return holeValue(call, hole.with(layer))
	}
	value = value.abridged()
	keepsStructure := layer.Kind == HTML || layer.Encoder != nil && layer.Encoder.Keeps('/')
	if _, constant := value.Constant(); constant || !keepsStructure {
		return holeValue(call, &Hole{Origin: layer.Subject, Layers: []Layer{layer}, Inner: value})
	}
	layer.Around = true
	out := value.mapHoles(func(hole *Hole) *Hole { return hole.with(layer) })
	for i, piece := range out {
		if piece.Text != nil && layer.Encoder != nil {
			out[i].Text = Computed(layer.Encoder.Encode(piece.Text.Value))
		}
	}
	return out
}

func decoded(m *Meaning, value Value) Value {
	hole := &Hole{Origin: m.Expr, Facts: Decoded, Source: m.Expr}
	if from := value.Hole(); from != nil {
		hole.Facts |= from.Facts & (Plain | Input)
		if from.Part == RawQuery || from.Part == QuestionQuery {
			hole.Part = from.Part
		}
	}
	return holeValue(m.Expr, hole)
}

// unlistedCall evaluates a call that no table knows: by its body if the file has it, else by its name.
func (f *File) unlistedCall(call *Expr) Value {
	var args []Value
	fn := f.helper(call.X)
	if fn == call.owner {
		fn = nil // what is known of a function within itself would depend on where its reading began
	}
	if fn != nil {
		args = f.arguments(call, fn)
	}
	if value := f.invoke(call, call.X, fn, args, call.Arg(0)); value != nil {
		return value
	}
	if call.X.Is(Member) && WordsOf(call.X.Name).Any(getters) {
		return f.member(call, call.X.X)
	}
	return unknown(call, 0)
}

// invoke is the result of calling callee, which is fn if the file defines it, or nil if nothing is known.
func (f *File) invoke(call, callee *Expr, fn *Func, args []Value, subject *Expr) Value {
	var result Value
	if fn != nil {
		result = f.substitute(call, fn, args)
		if result != nil && f.bodySpeaks(fn) {
			return result
		}
	}
	switch words := WordsOf(NameOf(callee)); {
	case saysEncodes(words):
		if subject == nil && callee.Is(Member) {
			subject = callee.X
		}
		value := f.Value(subject)
		if len(args) > 0 && args[0] != nil {
			value = args[0]
		}
		if subject == nil {
			return unknown(call, Cleaned)
		}
		return encoded(Layer{Call: call, Subject: subject, Indirect: true}, value)
	case words.Any(cleaners), call.Keyword("safe") != nil: // the option by which encoders keep characters
		return unknown(call, Cleaned)
	}
	return result
}

const (
	encodingVerbs Vocabulary = "encode encoded encoding escape escaped quote quoted"
	urlVerbs      Vocabulary = "urlencode uriencode urlescape urlquote"
	urlNouns      Vocabulary = "url uri percent pct path query segment component rfc3986 rfc"
	otherCodes    Vocabulary = "base64 b64 base32 base58 hex json html xml jwt utf8 entities attr attribute js sql shell regex regexp csv yaml"
	cleaners      Vocabulary = "encode encoded enc escape escaped esc quote quoted sanitize sanitise sanitized safe clean slug slugify " +
		"normalize normalise parameterize hash digest hex md5 sha1 sha256 uuid serialize stringify kebab snake"
)

// saysEncodes reports whether a function's name says that it percent-encodes: urlEncode, escapePath,
// or encode alone. Half of all functions named just escape or quote have nothing to do with URLs.
func saysEncodes(words Words) bool {
	if words.Any(otherCodes) {
		return false
	}
	if words.Any(urlVerbs) || len(words) > 1 && words[0] == "encode" && !words.Any("param parameter") {
		return true
	}
	return words.Any(encodingVerbs) && (words.Any(urlNouns) || words.Last() == "param" || strings.HasPrefix(words.Last(), "rfc"))
}

// SaysURLEncodes reports whether a layer is surely percent-encoding: by a known encoder, or by a
// function whose name speaks of URLs as well as of encoding.
func (l *Layer) SaysURLEncodes() bool {
	if l.Kind != Percent || l.Encoder != nil || !l.Indirect {
		return l.Kind == Percent
	}
	return WordsOf(NameOf(l.Call)).Any(urlNouns + " " + urlVerbs)
}
