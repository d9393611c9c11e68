package csharp

import (
	"strings"

	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
)

const makesText model.Vocabulary = "ToString string.Format string.Join string.Concat String.Format String.Join String.Concat Trim TrimStart TrimEnd " +
	"Substring Replace ToLower ToLowerInvariant ToUpper ToUpperInvariant ToBase64String"

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	namespace, typ, method, repair := "System", "Uri", "EscapeDataString", ""
	switch c.Want {
	case model.BuildQuery:
		return model.Spelling{}, false // the base library has no builder that is an expression
	case model.EncodePath:
		repair = `.Replace("%2F", "/")`
	case model.DecodeComponent:
		method = "UnescapeDataString"
	case model.DecodeForm:
		namespace, typ, method = "System.Net", "WebUtility", "UrlDecode"
	}
	opener, closer := "", ""
	switch replaced := f.Meaning(c.Outer); {
	case c.Outer != c.Value && replaced.Role != model.Replaces:
		if !takesText(f, replaced) {
			return model.Spelling{}, false
		}
	case c.Outer != c.Value:
		if f.Path(c.Value) == "StringBuilder" { // whose Replace changes it in place
			return model.Spelling{}, false
		}
	case !typed.IsText(f, c.Value, makesText):
		opener, closer = c.Value.Receiver()
		closer += ".ToString()"
	}
	name, imports := use(f, namespace, typ, c.Outer)
	return c.Wrap(typ+"."+method, name+"."+method+"("+opener, closer+")"+repair, imports...), true
}

// takesText reports whether a call of an encoder or decoder is the overload for a string in UTF-8.
func takesText(f *model.File, use *model.Meaning) bool {
	if strings.Contains(f.Source(f.Resolve(use.Subject)), "GetBytes") || f.Resolve(use.Subject).Type.Is(model.List) {
		return false
	}
	return len(use.Rest) == 0 || len(use.Rest) == 1 && model.NameOf(use.Rest[0]) == "UTF8"
}
