package rust

import (
	"slices"

	"urlls/analysis/lang/typed"
	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	formEncoder = "rs.form_urlencoded.byte_serialize"
	formDecoder = "rs.form_urlencoded.parse"
	typeURL     = "::url.Url"
	typeClient  = "::reqwest.Client"
	typeRequest = "RequestBuilder"
)

// A path is listed with dots. Many crates export Url, so it is matched by its ending.
var apis = []m.API{
	// Encoders and decoders.
	{Names: "::urlencoding.encode ::urlencoding.encode_binary", Role: m.Encodes, Codec: "rs.urlencoding.encode", Refine: onText},
	{Names: "::form_urlencoded.byte_serialize ::url.form_urlencoded.byte_serialize", Role: m.Encodes, Codec: formEncoder, Refine: onText},
	{Names: "::percent_encoding.utf8_percent_encode ::percent_encoding.percent_encode", Role: m.Encodes, Refine: byAsciiSet},
	{Names: "::percent_encoding.NON_ALPHANUMERIC ::percent_encoding.CONTROLS ::percent_encoding.AsciiSet"}, // for a glob import
	{Names: "::urlencoding.decode ::urlencoding.decode_binary", Role: m.Decodes, Codec: "rs.urlencoding.decode", Refine: onText},
	{Names: "::percent_encoding.percent_decode_str ::percent_encoding.percent_decode", Role: m.Decodes, Codec: "rs.percent_encoding.decode_utf8", Refine: byLoss},
	{Names: "::html_escape.encode_text ::html_escape.encode_safe ::html_escape.encode_double_quoted_attribute ::htmlescape.encode_minimal", Role: m.EscapesHTML},
	{Names: "::base64.encode .STANDARD.encode .STANDARD_NO_PAD.encode .BASE64_STANDARD.encode", Role: m.Base64},

	// Queries.
	{Names: "::form_urlencoded.parse ::url.form_urlencoded.parse ::serde_urlencoded.from_str", Role: m.ParsesQuery, Codec: formDecoder, Refine: onText},
	{Names: "::serde_urlencoded.to_string .extend_pairs RequestBuilder.query", Role: m.BuildsQuery, Codec: formEncoder, Refine: pairsOrPair},
	{Names: ".Url.parse_with_params", Role: m.BuildsQuery, Arg: 1, Codec: formEncoder, Returns: typeURL},
	{Names: ".append_pair", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue},
	{Names: ".query_pairs", Role: m.Gives, Facts: m.Decoded},
	{Names: ".path_segments_mut PathSegmentsMut.pop_if_empty", Role: m.Gives, Returns: "PathSegmentsMut"},
	{Names: "PathSegmentsMut.push", Role: m.TakesRaw, Position: percent.Segment, Returns: "PathSegmentsMut"},
	{Names: ".set_query", Role: m.TakesPart, Position: percent.Query},
	{Names: ".Url.set_path", Role: m.TakesPart, Position: percent.Path},

	// Parsed URLs.
	{Names: ".Url.parse", Role: m.ParsesURL, Facts: m.Throws, Part: m.WholeURL, Returns: typeURL},
	{Names: ".Uri.from_static", Role: m.ParsesURL, Part: m.WholeURL, Returns: "::http.Uri"},
	{Names: ".Url.join", Role: m.Resolves, Method: true, Part: m.WholeURL, Returns: typeURL},
	{Names: ".uri", Role: m.Gives, Part: m.WholeURL, Returns: "::http.Uri", Refine: setsIfGiven},
	{Names: ".Url.scheme .Uri.scheme_str", Role: m.Gives, Part: m.SchemeName, Facts: m.String},
	{Names: ".host_str .Url.domain .Uri.host", Role: m.Gives, Part: m.Hostname, Facts: m.String},
	{Names: ".Url.port", Role: m.Gives, Part: m.PortUnlessDefault, Facts: m.Plain},
	{Names: ".Url.path .Uri.path .Url.path_segments", Role: m.Gives, Part: m.RawPath},
	{Names: ".Url.query .Uri.query .HttpRequest.query_string", Role: m.Gives, Part: m.RawQuery},
	{Names: ".Url.fragment", Role: m.Gives, Part: m.RawFragment},
	{Names: ".Url.as_str .Url.to_string .Uri.to_string", Role: m.Gives, Part: m.WholeURL, Facts: m.String},

	// What takes a URL.
	{Names: "::reqwest.get ::reqwest.blocking.get ::ureq.get ::ureq.post ::ureq.put ::ureq.delete ::surf.get ::surf.post ::isahc.get " +
		".Client.get .Client.post .Client.put .Client.patch .Client.delete .Client.head .client.get .client.post .client.put .client.patch .client.delete " +
		".Agent.get .Agent.post .Request.get .Request.post .Redirect.to .Redirect.temporary .Redirect.permanent ::webbrowser.open .Easy.url",
		Role: m.Requests, Returns: typeRequest},
	{Names: ".Client.request .client.request", Role: m.Requests, Arg: 1, Returns: typeRequest},
	{Names: "::reqwest.Client.new ::reqwest.blocking.Client.new", Role: m.Gives, Returns: typeClient},
	{Names: "RequestBuilder.header RequestBuilder.headers RequestBuilder.bearer_auth RequestBuilder.basic_auth RequestBuilder.timeout", Returns: typeRequest},
	{Names: ".Cookie.build CookieBuilder.path CookieBuilder.secure CookieBuilder.http_only CookieBuilder.same_site CookieBuilder.max_age", Returns: "CookieBuilder"},
	{Names: "CookieBuilder.domain .set_domain", Role: m.SetsCookie, Returns: "CookieBuilder"},

	// Where values come from.
	{Names: typed.Parameter, Role: m.Gives, Facts: typed.Request, Returns: typed.Parameter},
	{Names: "::std.env.args ::env.args", Role: m.Gives, Facts: m.Argument},
	{Names: "::std.env.var ::env.var ::dotenv.var ::dotenvy.var env! option_env!", Role: m.Gives, Facts: m.Environment},
	{Names: "::serde_json.to_string", Role: m.Gives, Facts: m.Structured | m.String},
	{Names: ".to_rfc3339 .to_rfc2822", Role: m.Gives, Facts: m.Zoned | m.String},
	{Names: "::std.env.temp_dir ::std.env.current_dir ::dirs.home_dir .display", Role: m.Gives, Facts: m.OnDisk},
	{Names: "::hex.encode .URL_SAFE.encode .URL_SAFE_NO_PAD.encode .BASE64_URL_SAFE.encode .BASE64_URL_SAFE_NO_PAD.encode .Uuid.new_v4 .Uuid.now_v7 " +
		"::std.process.id .len .count .as_secs .as_millis .timestamp .timestamp_millis .port .as_u16 .as_u64 .as_i64 .local_addr", Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "Some Ok String.from .Cow.Borrowed .Cow.Owned", Role: m.Passes},
	{Names: ".to_string .to_owned .into_owned .into .clone .cloned .copied .as_str .as_ref .as_deref .as_bytes .into_bytes .into_inner .trim .to_lowercase " +
		".to_uppercase .to_ascii_lowercase .unwrap .unwrap_or .unwrap_or_else .unwrap_or_default .expect .ok .ok_or .ok_or_else .map_err .context .with_context " +
		".iter .into_iter .filter .collect .decode_utf8 .decode_utf8_lossy", Role: m.Passes, Arg: m.Receiver},
	{Names: ".trim_matches .trim_start_matches .trim_end_matches .strip_prefix .strip_suffix", Role: m.Slices, Arg: m.Receiver, Refine: typed.KeepsText},
	{Names: formatMacro, Role: m.Formats},
	{Names: "concat!", Role: m.Concatenates},
	{Names: ".push_str", Role: m.Appends, Arg: m.Receiver},
	{Names: ".push", Role: m.Pushes, Arg: m.Receiver},
	{Names: ".join .concat", Role: m.Joins, Arg: m.Receiver, Refine: unlessOnDisk},
	{Names: ".map .filter_map .flat_map .for_each", Role: m.Maps, Arg: m.Receiver},
	{Names: ".split", Role: m.Splits, Arg: m.Receiver},
	{Names: ".splitn", Role: m.Splits, Arg: m.Receiver, Refine: limitFirst},
	{Names: ".split_once", Role: m.Cuts, Arg: m.Receiver},
	{Names: ".replace .replacen", Role: m.Replaces, Arg: m.Receiver},
	{Names: ".replace_all", Role: m.Replaces, Method: true, Regexp: true, Refine: byCompiledPattern},
	{Names: ".starts_with .ends_with", Role: m.Compares, Arg: m.Receiver},
	{Names: ".is_match .contains .contains_key .all", Role: m.Validates, Arg: m.Receiver},

	// What shows that a text is no URL, or is signed.
	{Names: ".Regex.new .route .nest .nest_service ::glob.glob .web.scope .web.resource", Role: m.Matches},
	{Names: ".Sha1.new .Sha256.new .Sha512.new .Md5.new .new_from_slice", Role: m.Gives, Returns: "Digest"},
	{Names: "Digest.update .Hmac.update .Sha1.update .Sha256.update .Sha512.update .Md5.update .mac.update .chain_update .Sha1.digest .Sha256.digest .Sha512.digest .Md5.digest ::md5.compute .hmac.sign", Role: m.Hashes},
	{Names: ".Path.new .PathBuf.from .Path.join .PathBuf.join .PathBuf.push .File.open .File.create .fs.read .fs.read_to_string .fs.read_dir .fs.write " +
		".fs.create_dir .fs.create_dir_all .fs.remove_file .fs.remove_dir_all .fs.copy .fs.rename .fs.metadata include_str! include_bytes! include!",
		Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "println!", Role: m.Logs},
}

// onText looks through as_bytes, so that the subject is the text.
func onText(_ *m.File, use *m.Meaning) {
	if bytes := use.Subject; bytes.Is(m.Call) && bytes.X.Is(m.Member) && bytes.X.Name == "as_bytes" {
		use.Subject = bytes.X.X
	}
}

func byAsciiSet(f *m.File, use *m.Meaning) {
	onText(f, use)
	use.Encoder = asciiSet(f, use.Operand(0))
}

// maxSetSteps is more than it takes to add each ASCII character to a set.
const maxSetSteps = 256

// asciiSet computes a set such as CONTROLS.add(b' ').add(b'#'), or gives nil if it is not all in the file.
func asciiSet(f *m.File, set *m.Expr) *percent.Encoder {
	name := m.NameOf(set)
	var steps []*m.Expr
	for set = f.Resolve(set); set.Is(m.Call) && set.X.Is(m.Member) && len(steps) < maxSetSteps; set = f.Resolve(set.X.X) {
		steps = append(steps, set)
	}
	var encoder *percent.Encoder
	switch f.Path(set) {
	case "::percent_encoding.NON_ALPHANUMERIC":
		if encoder = percent.EncoderByID("rs.percent_encoding.NON_ALPHANUMERIC"); len(steps) == 0 {
			return encoder
		}
	case "::percent_encoding.CONTROLS", "::percent_encoding.AsciiSet.EMPTY":
		encoder = percent.NewEncoder("", " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", false)
	default:
		return nil
	}
	for _, step := range slices.Backward(steps) {
		switch char, ok := f.Constant(step.Arg(0)); {
		case ok && step.X.Name == "add":
			encoder = encoder.Escaping(char)
		case ok && step.X.Name == "remove":
			encoder = encoder.Keeping(char)
		default:
			return nil
		}
	}
	if name == "add" || name == "remove" {
		return percent.NewEncoder("this set", encoder.Kept(), false)
	}
	return percent.NewEncoder("the set "+name, encoder.Kept(), false)
}

// byLoss reads the call that turns decoded bytes into text.
func byLoss(f *m.File, use *m.Meaning) {
	onText(f, use)
	if next := use.Expr.Parent; next.Is(m.Member) && next.Name == "decode_utf8_lossy" {
		use.Decoder = percent.DecoderByID("rs.percent_encoding.decode_utf8_lossy")
	}
}

// pairsOrPair tells query(&[(name, value)]) from query(name, value).
func pairsOrPair(f *m.File, use *m.Meaning) {
	if value := use.Operand(0); value != nil {
		use.Role, use.Position, use.Subject, use.Rest = m.TakesRaw, percent.QueryValue, value, []*m.Expr{use.Subject}
	}
	if callee := use.Expr.X; callee.Is(m.Member) && f.Path(callee.X) == typeRequest {
		use.Returns = typeRequest
	}
}

// setsIfGiven tells a request builder's uri(text) from a request's uri().
func setsIfGiven(_ *m.File, use *m.Meaning) {
	switch {
	case !use.Expr.Is(m.Call):
		use.Role = m.NoRole
	case use.Subject != nil:
		use.Role = m.Requests
	}
}

// unlessOnDisk tells dir.join("name") from list.join(", "), whose separator is short punctuation.
func unlessOnDisk(f *m.File, use *m.Meaning) {
	separator, fixed := f.Constant(use.Operand(0))
	switch {
	case use.Operand(0) == nil, fixed && len(m.WordsOf(separator)) == 0, f.Resolve(use.Subject).Is(m.List):
	case m.WordsOf(m.NameOf(use.Subject)).Any("url uri base endpoint"):
		use.Role, use.Facts = m.Gives, 0
	default:
		use.Role, use.Facts = m.OpensFile, m.OnDisk
	}
}

func limitFirst(_ *m.File, use *m.Meaning) { slices.Reverse(use.Rest) }

// byCompiledPattern looks for the pattern behind Regex::new(pattern).unwrap().
func byCompiledPattern(f *m.File, use *m.Meaning) {
	if unwrapped := f.Meaning(f.Resolve(use.Operand(0))); unwrapped.Role == m.Passes && unwrapped.Subject != nil {
		use.Rest[0] = unwrapped.Subject
	}
}
