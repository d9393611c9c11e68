package java

import (
	"strings"

	"urlls/analysis/lang/typed"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

const (
	spaceRepair = `.replace("+", "%20")`

	makesText model.Vocabulary = "toString String.valueOf format formatted join trim strip substring replace replaceAll " +
		"toLowerCase toUpperCase encodeToString getParameter"
)

func spell(f *model.File, c model.Change) (model.Spelling, bool) {
	class, method, repair := "URLEncoder", "encode", spaceRepair
	opener, closer := "", ""
	if c.Outer == c.Value && !typed.IsText(f, c.Value, makesText) {
		opener, closer = "String.valueOf(", ")"
	}
	switch c.Want {
	case model.BuildQuery:
		return model.Spelling{}, false // the JDK has no builder
	case model.EncodeQueryValue:
		repair = ""
	case model.EncodePath:
		repair += `.replace("%2F", "/")`
	case model.EncodeStrict:
		repair += `.replace("*", "%2A").replace("%7E", "~")`
	case model.DecodeComponent:
		if opener == "" {
			opener, closer = c.Value.Receiver()
		}
		closer += `.replace("+", "%2B")`
		fallthrough
	case model.DecodeForm:
		class, method, repair = "URLDecoder", "decode", ""
	}
	title := class + "." + method
	if repair != "" {
		title += " and %20"
	}
	name, imports := use(f, "java.net."+class, c.Outer)
	charset, more := charsetFor(f, c.Outer)
	return c.Wrap(title, name+"."+method+"("+opener, closer+", "+charset+")"+repair, append(imports, more...)...), true
}

// charsetFor keeps the charset of the call that is replaced, as the checked exception of one that is
// given by name may be caught.
func charsetFor(f *model.File, outer *model.Expr) (string, []source.Edit) {
	if takesCharset(f, outer) {
		return f.Source(outer.Args[1]), nil
	}
	if f.PathAt("UTF_8", outer) == "StandardCharsets.UTF_8" {
		return "UTF_8", nil
	}
	name, imports := use(f, "java.nio.charset.StandardCharsets", outer)
	return name + ".UTF_8", imports
}

func takesCharset(f *model.File, e *model.Expr) bool {
	return e.Is(model.Call) && len(e.Args) == 2 && model.Vocabulary("URLEncoder.encode URLDecoder.decode").Has(f.Path(e.X))
}

// unwraps keeps a call whose checked exception is caught, as a catch for one that nothing throws does not compile.
func unwraps(f *model.File, c model.Change) bool {
	if !takesCharset(f, c.Outer) || model.NameOf(c.Outer.Args[1]) == "UTF_8" {
		return true
	}
	method := c.Outer
	for !method.Is(model.Function) {
		method = method.Parent
	}
	return !strings.Contains(f.Text[c.Outer.End:method.End], "catch")
}
