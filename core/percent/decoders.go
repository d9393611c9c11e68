package percent

import "slices"

// Lenient decodes what it can and loses nothing: a stray "%" and escapes that are not UTF-8 stay.
var Lenient = &Decoder{Name: "lenient", notUTF8: leaveEscaped}

// wellFormed takes only escapes, and only those of UTF-8.
var wellFormed = &Decoder{rejectsStray: true, notUTF8: reject}

// decoders holds what testdata/decoders.json measured in the real runtimes.
var decoders = []*Decoder{
	{ID: "js.unescape", Name: "unescape", Language: "JavaScript", notUTF8: latin1, codeUnits: true},
	{ID: "js.decodeURI", Name: "decodeURI", Language: "JavaScript", rejectsStray: true, notUTF8: reject, keepsEscaped: "#$&+,/:;=?@"},
	{ID: "js.decodeURIComponent", Name: "decodeURIComponent", Language: "JavaScript", rejectsStray: true, notUTF8: reject},
	{ID: "js.URLSearchParams", Name: "URLSearchParams", Language: "JavaScript", plusAsSpace: true, parsesPairs: true},
	{ID: "js.querystring.unescape", Name: "querystring.unescape", Language: "JavaScript", quirk: truncatesOnError},

	{ID: "php.urldecode", Name: "urldecode", Language: "PHP", plusAsSpace: true, notUTF8: rawBytes},
	{ID: "php.rawurldecode", Name: "rawurldecode", Language: "PHP", notUTF8: rawBytes},
	{ID: "php.parse_str", Name: "parse_str", Language: "PHP", plusAsSpace: true, notUTF8: rawBytes, parsesPairs: true},

	{ID: "py.unquote", Name: "unquote", Language: "Python"},
	{ID: "py.unquote_plus", Name: "unquote_plus", Language: "Python", plusAsSpace: true},
	{ID: "py.parse_qsl", Name: "parse_qsl", Language: "Python", plusAsSpace: true, parsesPairs: true},

	{ID: "go.QueryUnescape", Name: "url.QueryUnescape", Language: "Go", plusAsSpace: true, rejectsStray: true, notUTF8: rawBytes},
	{ID: "go.PathUnescape", Name: "url.PathUnescape", Language: "Go", rejectsStray: true, notUTF8: rawBytes},
	{
		ID: "go.ParseQuery", Name: "url.ParseQuery", Language: "Go",
		plusAsSpace: true, rejectsStray: true, notUTF8: rawBytes, parsesPairs: true, quirk: rejectsSemicolon,
	},

	{ID: "rb.CGI.unescape", Name: "CGI.unescape", Language: "Ruby", plusAsSpace: true, notUTF8: rawBytes},
	{ID: "rb.CGI.unescapeURIComponent", Name: "CGI.unescapeURIComponent", Language: "Ruby", notUTF8: rawBytes},
	{
		ID: "rb.URI.decode_www_form_component", Name: "URI.decode_www_form_component", Language: "Ruby",
		plusAsSpace: true, rejectsStray: true, notUTF8: rawBytes,
	},
	{ID: "rb.URI.decode_uri_component", Name: "URI.decode_uri_component", Language: "Ruby", rejectsStray: true, notUTF8: rawBytes},
	{ID: "rb.URI.DEFAULT_PARSER.unescape", Name: "URI::DEFAULT_PARSER.unescape", Language: "Ruby", notUTF8: rawBytes},

	{ID: "java.URLDecoder.decode", Name: "URLDecoder.decode", Language: "Java", plusAsSpace: true, rejectsStray: true, quirk: javaNumbers},

	{ID: "cs.Uri.UnescapeDataString", Name: "Uri.UnescapeDataString", Language: "C#", notUTF8: leaveEscaped},
	{ID: "cs.WebUtility.UrlDecode", Name: "WebUtility.UrlDecode", Language: "C#", plusAsSpace: true},
	{ID: "cs.HttpUtility.UrlDecode", Name: "HttpUtility.UrlDecode", Language: "C#", plusAsSpace: true, codeUnits: true},

	{ID: "rs.form_urlencoded.parse", Name: "form_urlencoded::parse", Language: "Rust", plusAsSpace: true, parsesPairs: true},
	{ID: "rs.percent_encoding.decode_utf8", Name: "percent_decode_str with decode_utf8", Language: "Rust", notUTF8: reject},
	{ID: "rs.percent_encoding.decode_utf8_lossy", Name: "percent_decode_str with decode_utf8_lossy", Language: "Rust"},
	{ID: "rs.urlencoding.decode", Name: "urlencoding::decode", Language: "Rust", notUTF8: reject},
}

// Decoders lists the decoders of every runtime, grouped by language.
func Decoders() []*Decoder { return slices.Clone(decoders) }

// DecoderByID finds a decoder, or gives nil.
func DecoderByID(id string) *Decoder {
	if i := slices.IndexFunc(decoders, func(d *Decoder) bool { return d.ID == id }); i >= 0 {
		return decoders[i]
	}
	return nil
}
