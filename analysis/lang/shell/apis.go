package shell

import (
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

// What a command does depends on its options and on what is piped into it, so the lowering works that
// out and calls one of these. No command can have such a name.
const (
	textType = "(text)"

	givesInput   = "(input)"
	givesPlain   = "(plain)"
	givesFile    = "(file)"
	givesCleaned = "(cleaned)"
	passes       = "(passes)"
	prints       = "(prints)"
	printf       = "(printf)"
	replaces     = "(replaces)"
	validates    = "(validates)"
	takesFile    = "(takes-file)"
	takesPattern = "(takes-pattern)"
	takesURL     = "(takes-url)"
	takesForm    = "(takes-form)"
	takesRaw     = "(takes-raw)"
	hashes       = "(hashes)"
	base64       = "(base64)"

	jqURI              = "(jq)"
	strictEncoder      = "(strict)"
	pythonQuote        = "(quote)"
	pythonQuotePlus    = "(quote_plus)"
	phpURLEncode       = "(urlencode)"
	encodeURI          = "(encodeURI)"
	encodeURIComponent = "(encodeURIComponent)"
)

var apis = []model.API{
	{Names: givesInput, Role: model.Gives, Facts: model.Argument},
	{Names: givesPlain, Role: model.Gives, Facts: model.Plain},
	{Names: givesFile, Role: model.Gives, Facts: model.OnDisk | model.Environment},
	{Names: givesCleaned, Role: model.Gives, Facts: model.Cleaned},
	{Names: passes, Role: model.Passes},
	{Names: prints, Role: model.Logs},
	{Names: printf, Role: model.Printf},
	{Names: replaces, Role: model.Replaces},
	{Names: validates, Role: model.Validates},
	{Names: takesFile, Role: model.OpensFile},
	{Names: takesPattern, Role: model.Matches},
	{Names: takesURL, Role: model.Requests},
	{Names: takesForm, Role: model.TakesPart, Position: percent.Query},
	{Names: takesRaw, Role: model.TakesRaw, Position: percent.QueryValue},
	{Names: hashes, Role: model.Hashes, Facts: model.Plain},
	{Names: base64, Role: model.Base64},

	{Names: jqURI, Role: model.Encodes, Refine: strictCalled("jq's @uri")},
	{Names: strictEncoder, Role: model.Encodes, Refine: strictCalled("this encoder")},
	{Names: pythonQuote, Role: model.Encodes, Codec: "py.quote"},
	{Names: pythonQuotePlus, Role: model.Encodes, Codec: "py.quote_plus"},
	{Names: phpURLEncode, Role: model.Encodes, Codec: "php.urlencode"},
	{Names: encodeURI, Role: model.Encodes, Codec: "js.encodeURI"},
	{Names: encodeURIComponent, Role: model.Encodes, Codec: "js.encodeURIComponent"},
}

func strictCalled(name string) func(*model.File, *model.Meaning) {
	return func(_ *model.File, m *model.Meaning) {
		m.Encoder = percent.NewEncoder(name, percent.Strict.Kept(), false)
	}
}

// call applies one of the above to those of args that are not nil.
func call(span source.Span, api string, args ...*model.Expr) *model.Expr {
	e := group(model.Call, span, args...)
	e.X = &model.Expr{Kind: model.Import, Span: source.At(span.Start), Name: api}
	return e
}

// use says what becomes of a word.
func use(api string, word *model.Expr) *model.Expr { return call(word.Span, api, word) }
