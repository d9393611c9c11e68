package percent

import "slices"

// The sets of punctuation that several runtimes share.
const (
	unreserved    = "-._~"      // RFC 3986
	unreservedOld = "!'()*-._~" // RFC 2396
	formSafe      = "*-._"      // application/x-www-form-urlencoded
)

// Strict keeps only what RFC 3986 calls unreserved. Signature schemes ask for it.
var Strict = &Encoder{Name: "strict RFC 3986", kept: unreserved}

// Form is the encoding of HTML forms, which writes a space as "+".
var Form = &Encoder{Name: "form encoding", kept: formSafe, spaceAsPlus: true}

// encoders holds what testdata/encoders.json measured in the real runtimes.
var encoders = []*Encoder{
	{ID: "js.escape", Name: "escape", Language: "JavaScript", kept: "*+-./@_", codeUnits: true},
	{ID: "js.encodeURI", Name: "encodeURI", Language: "JavaScript", kept: "!#$&'()*+,-./:;=?@_~"},
	{ID: "js.encodeURIComponent", Name: "encodeURIComponent", Language: "JavaScript", kept: unreservedOld},
	{ID: "js.strictRFC3986", Name: "encodeURIComponent with !'()* escaped", Language: "JavaScript", kept: unreserved},
	{ID: "js.URLSearchParams", Name: "URLSearchParams", Language: "JavaScript", kept: formSafe, spaceAsPlus: true},
	{ID: "js.querystring.escape", Name: "querystring.escape", Language: "JavaScript", kept: unreservedOld},

	{ID: "php.urlencode", Name: "urlencode", Language: "PHP", kept: "-._", spaceAsPlus: true},
	{ID: "php.rawurlencode", Name: "rawurlencode", Language: "PHP", kept: unreserved},
	{ID: "php.http_build_query", Name: "http_build_query", Language: "PHP", kept: "-._", spaceAsPlus: true},
	{ID: "php.http_build_query_rfc3986", Name: "http_build_query with PHP_QUERY_RFC3986", Language: "PHP", kept: unreserved},

	{ID: "py.quote", Name: "quote", Language: "Python", kept: "-./_~"},
	{ID: "py.quote_safe_empty", Name: `quote with safe=""`, Language: "Python", kept: unreserved},
	{ID: "py.quote_plus", Name: "quote_plus", Language: "Python", kept: unreserved, spaceAsPlus: true},
	{ID: "py.urlencode", Name: "urlencode", Language: "Python", kept: unreserved, spaceAsPlus: true},

	{ID: "go.QueryEscape", Name: "url.QueryEscape", Language: "Go", kept: unreserved, spaceAsPlus: true},
	{ID: "go.PathEscape", Name: "url.PathEscape", Language: "Go", kept: "$&+-.:=@_~"},
	{ID: "go.URL.EscapedPath", Name: "URL.EscapedPath", Language: "Go", kept: "$&+,-./:;=@_~"},
	{ID: "go.User", Name: "url.User", Language: "Go", kept: "$&+,-.;=_~"},

	{ID: "rb.CGI.escape", Name: "CGI.escape", Language: "Ruby", kept: unreserved, spaceAsPlus: true},
	{ID: "rb.CGI.escapeURIComponent", Name: "CGI.escapeURIComponent", Language: "Ruby", kept: unreserved},
	{ID: "rb.ERB.Util.url_encode", Name: "ERB::Util.url_encode", Language: "Ruby", kept: unreserved},
	{ID: "rb.URI.encode_www_form_component", Name: "URI.encode_www_form_component", Language: "Ruby", kept: formSafe, spaceAsPlus: true},
	{ID: "rb.URI.encode_uri_component", Name: "URI.encode_uri_component", Language: "Ruby", kept: formSafe},
	{ID: "rb.URI.DEFAULT_PARSER.escape", Name: "URI::DEFAULT_PARSER.escape", Language: "Ruby", kept: "!$&'()*+,-./:;=?@[]_~"},

	{ID: "java.URLEncoder.encode", Name: "URLEncoder.encode", Language: "Java", kept: formSafe, spaceAsPlus: true},
	{ID: "java.URLEncoder.encode_plus20", Name: "URLEncoder.encode with + as %20", Language: "Java", kept: formSafe},

	{ID: "cs.Uri.EscapeDataString", Name: "Uri.EscapeDataString", Language: "C#", kept: unreserved},
	{ID: "cs.Uri.EscapeUriString", Name: "Uri.EscapeUriString", Language: "C#", kept: "!#$&'()*+,-./:;=?@[]_~"},
	{ID: "cs.WebUtility.UrlEncode", Name: "WebUtility.UrlEncode", Language: "C#", kept: "!()*-._", spaceAsPlus: true},
	{ID: "cs.HttpUtility.UrlEncode", Name: "HttpUtility.UrlEncode", Language: "C#", kept: "!()*-._", spaceAsPlus: true, lowerHex: true},
	{
		ID: "cs.HttpUtility.UrlPathEncode", Name: "HttpUtility.UrlPathEncode", Language: "C#",
		kept: "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\x7f", lowerHex: true, pathOnly: true,
	},

	{ID: "rs.form_urlencoded.byte_serialize", Name: "form_urlencoded::byte_serialize", Language: "Rust", kept: formSafe, spaceAsPlus: true},
	{ID: "rs.percent_encoding.NON_ALPHANUMERIC", Name: "utf8_percent_encode with NON_ALPHANUMERIC", Language: "Rust"},
	{ID: "rs.urlencoding.encode", Name: "urlencoding::encode", Language: "Rust", kept: unreserved},
}

// Encoders lists the encoders of every runtime, grouped by language.
func Encoders() []*Encoder { return slices.Clone(encoders) }

// EncoderByID finds an encoder, or gives nil.
func EncoderByID(id string) *Encoder {
	if i := slices.IndexFunc(encoders, func(e *Encoder) bool { return e.ID == id }); i >= 0 {
		return encoders[i]
	}
	return nil
}

// Group is the encoders that give one output.
type Group struct {
	Output   string
	Encoders []*Encoder
}

// Compare runs every encoder on text and groups equal outputs. Strict's output comes first.
func Compare(text string) []Group {
	groups := []Group{{Output: Strict.Encode(text)}}
	for _, e := range encoders {
		output := e.Encode(text)
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Output == output })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{Output: output})
		}
		groups[i].Encoders = append(groups[i].Encoders, e)
	}
	return groups
}
