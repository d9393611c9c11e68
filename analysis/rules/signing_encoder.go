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

var signingEncoder = &Rule{
	Name:    "signing-encoder",
	Level:   finding.Hint,
	Summary: "Text that is hashed or signed comes from an encoder that is not strict RFC 3986.",
	Why: `A signature holds only if both sides encode to the same bytes, and OAuth 1, AWS and most other schemes ask for the strict form, which
keeps only letters, digits and -._~. Other encoders differ from it on a few characters, so the signature fails for just the values that
hold one. An encoder whose output is repaired to the strict form is left alone.

The fix writes the strict form. It is unsafe, as some schemes do ask for another.`,
	Wrong: js("crypto.createHmac('sha1', key).update('GET&' + encodeURIComponent(text));"),
	Right: js("const strict = encodeURIComponent(text).replace(/[!'()*]/g, (c) => '%' + c.charCodeAt(0).toString(16).toUpperCase());\n" +
		"crypto.createHmac('sha1', key).update('GET&' + strict);"),
	Cues:  []*skip.Cue{{Roles: []model.Role{model.Encodes, model.BuildsQuery}, InFileWith: "hmac sign md5 sha1 sha2 sha3 sha5 hash digest mac crypto"}},
	check: checkSigning,
}

func checkSigning(p *pass) {
	for _, role := range []model.Role{model.Encodes, model.BuildsQuery} {
		for _, use := range p.Meanings(role) {
			if use.Encoder != nil && use.Subject != nil && !use.Encoder.IsStrict() && p.Fate(use.Expr).Hashed {
				p.checkSigned(use)
			}
		}
	}
}

func (p *pass) checkSigned(use *model.Meaning) {
	encoder := p.repairedEncoder(use)
	if encoder == nil || !mayDiffer(encoder, p.Value(use.Subject)) {
		return
	}
	if pathWords.Has(model.WordsOf(model.NameOf(use.Subject)).Last()) {
		encoder = encoder.Escaping("/") // signed paths keep their slashes
	}
	characters, sample := differences(encoder)
	if characters == nil {
		return
	}
	f := finding.Finding{
		Span:    use.Expr.Span,
		Message: fmt.Sprintf("this text is hashed or signed, and %s differs from strict RFC 3986 on %s", use.Encoder.Name, strings.Join(characters, " ")),
		Example: fmt.Sprintf("%q becomes %q here, and %q in the strict form", sample, encoder.Encode(sample), percent.Strict.Encode(sample)),
	}
	if use.Role == model.Encodes && encoder == use.Encoder && !encoder.Keeps('?') {
		f.Fixes = []finding.Fix{p.spelled("Use NAME", false, model.Change{Want: model.EncodeStrict, Outer: use.Expr, Value: use.Subject})}
	}
	p.report(f)
}

// mayDiffer reports whether a value can hold a character that tells an encoder from the strict one. What
// is encoded already cannot, as its own encoder is judged by itself.
func mayDiffer(encoder *percent.Encoder, value model.Value) bool {
	return slices.ContainsFunc(value, func(piece model.Piece) bool {
		if piece.Text != nil {
			return encoder.Encode(piece.Text.Value) != percent.Strict.Encode(piece.Text.Value)
		}
		return !piece.Hole.Is(model.Plain) && piece.Hole.Encoding() == nil
	})
}

// repairedEncoder is the encoder with the replacements in its output, or nil if they cannot be followed.
func (p *pass) repairedEncoder(use *model.Meaning) *percent.Encoder {
	encoder := use.Encoder
	for step := range p.Follow(use.Expr) {
		if p.Meaning(step.Into).Role != model.Replaces {
			continue
		}
		hole := p.Value(step.Into).Hole()
		if hole == nil || hole.Encoding() == nil {
			return nil
		}
		encoder = hole.Encoding().Encoder
	}
	return encoder
}

// differences lists the characters that an encoder writes otherwise than the strict form, and gives a text with the first.
func differences(encoder *percent.Encoder) (characters []string, sample string) {
	for c := byte(' '); c <= '~'; c++ {
		text := string(rune(c))
		if strings.EqualFold(encoder.Encode(text), percent.Strict.Encode(text)) {
			continue
		}
		if sample == "" {
			sample = "a" + text + "b"
		}
		characters = append(characters, strings.Replace(text, " ", "space", 1))
	}
	return characters, sample
}
