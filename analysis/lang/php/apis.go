package php

import (
	"strings"

	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	request    = m.Input | m.Decoded
	typeParts  = "UrlParts"
	typeURI    = "PsrUri"
	typeClient = "HttpClient"
)

var apis = []m.API{
	// Encoders and decoders.
	{Names: "urlencode urlencode_deep", Role: m.Encodes, Keyword: "string", Codec: "php.urlencode"},
	{Names: "rawurlencode rawurlencode_deep", Role: m.Encodes, Keyword: "string", Codec: "php.rawurlencode"},
	{Names: "curl_escape", Role: m.Encodes, Arg: 1, Codec: "php.rawurlencode"},
	{Names: "urldecode urldecode_deep", Role: m.Decodes, Keyword: "string", Codec: "php.urldecode"},
	{Names: "rawurldecode", Role: m.Decodes, Keyword: "string", Codec: "php.rawurldecode"},
	{Names: "curl_unescape", Role: m.Decodes, Arg: 1, Codec: "php.rawurldecode"},
	{Names: "htmlspecialchars htmlentities esc_attr esc_html e .Html.encode .Html.escape .escapeHtml .escapeHtmlAttr", Role: m.EscapesHTML},
	{Names: "base64_encode", Role: m.Base64},

	// Queries.
	{Names: "http_build_query", Role: m.BuildsQuery, Keyword: "data", Codec: "php.http_build_query", Refine: byEncodingType},
	{Names: ".Arr.query .Psr7.Query.build .UrlHelper.buildQuery", Role: m.BuildsQuery, Codec: "php.http_build_query_rfc3986"},
	{Names: ".request.fullUrlWithQuery .Request.fullUrlWithQuery", Role: m.BuildsQuery, Codec: "php.http_build_query_rfc3986"},
	{Names: ".generateUrl .redirectToRoute .router.generate .urlGenerator.generate .UrlGeneratorInterface.generate .RouterInterface.generate",
		Role: m.BuildsQuery, Arg: 1},
	{Names: "parse_str mb_parse_str wp_parse_str .Psr7.Query.parse .HeaderUtils.parseQuery", Role: m.ParsesQuery, Keyword: "string", Codec: "php.parse_str"},
	{Names: "build_query", Role: m.Gives, Facts: m.Serialized},
	{Names: ".withQuery", Role: m.TakesPart, Position: percent.Query, Returns: typeURI},

	// Parsed URLs.
	{Names: "parse_url wp_parse_url", Role: m.ParsesURL, Keyword: "url", Returns: typeParts, Refine: byComponent},
	{Names: ".Psr7.Uri .Diactoros.Uri .createUri", Role: m.ParsesURL, Part: m.WholeURL, Returns: typeURI},
	{Names: ".UriResolver.resolve", Role: m.Resolves, Arg: 1, Part: m.WholeURL, Returns: typeURI},
	{Names: ".getUri", Role: m.Gives, Part: m.WholeURL, Returns: typeURI},
	{Names: "UrlParts.scheme PsrUri.getScheme .UriInterface.getScheme .request.getScheme .Request.getScheme $_SERVER.REQUEST_SCHEME", Role: m.Gives, Part: m.SchemeName, Facts: m.Plain},
	{Names: "UrlParts.host .getHost $_SERVER.SERVER_NAME", Role: m.Gives, Part: m.Hostname},
	{Names: "$_SERVER.HTTP_HOST .getHttpHost", Role: m.Gives, Part: m.HostAndPort},
	{Names: "UrlParts.user UrlParts.pass PsrUri.getUserInfo", Role: m.Gives, Facts: m.Cleaned}, // still encoded
	{Names: "UrlParts.port $_SERVER.SERVER_PORT", Role: m.Gives, Facts: m.Plain},
	{Names: "PsrUri.getPort .UriInterface.getPort", Role: m.Gives, Part: m.PortUnlessDefault, Facts: m.Plain},
	{Names: "UrlParts.path PsrUri.getPath .UriInterface.getPath .request.getPathInfo .Request.getPathInfo", Role: m.Gives, Part: m.RawPath},
	{Names: "UrlParts.query PsrUri.getQuery .UriInterface.getQuery .getQueryString $_SERVER.QUERY_STRING", Role: m.Gives, Part: m.RawQuery},
	{Names: "UrlParts.fragment PsrUri.getFragment .UriInterface.getFragment", Role: m.Gives, Part: m.RawFragment},
	{Names: "$_SERVER.REQUEST_URI $_SERVER.HTTP_REFERER .getRequestUri .request.fullUrl .Request.fullUrl route get_permalink get_the_permalink " +
		"wp_get_referer add_query_arg remove_query_arg", Role: m.Gives, Part: m.WholeURL},

	// What takes a URL.
	{Names: "header", Role: m.Requests, Refine: byHeader},
	{Names: "curl_setopt", Role: m.Requests, Arg: 2, Refine: ifURLOption},
	{Names: "curl_init get_headers wp_redirect wp_safe_redirect wp_remote_get wp_remote_post wp_remote_head wp_remote_request wp_safe_remote_get " +
		"wp_safe_remote_post download_url redirect .Redirect.to .Redirect.away .RedirectResponse", Role: m.Requests},
	{Names: "admin_url home_url site_url network_admin_url network_home_url network_site_url self_admin_url rest_url wp_nonce_url url secure_url " +
		".URL.to", Role: m.Requests, Part: m.WholeURL},
	{Names: "GuzzleHttp.Client .HttpClient.create", Role: m.Gives, Returns: typeClient},
	{Names: "HttpClient.get HttpClient.post HttpClient.put HttpClient.patch HttpClient.delete HttpClient.head GuzzleHttp.Client.get GuzzleHttp.Client.post " +
		".httpClient.get .httpClient.post .http.get .http.post .guzzle.get .guzzle.post .Http.get .Http.post .Http.put .Http.patch .Http.delete",
		Role: m.Requests, Params: "query form_params"},
	{Names: "HttpClient.request GuzzleHttp.Client.request .client.request .httpClient.request .http.request .HttpClientInterface.request " +
		".ClientInterface.request .Psr7.Request .createRequest", Role: m.Requests, Arg: 1, Params: "query form_params"},
	{Names: "setcookie setrawcookie", Role: m.SetsCookie, Arg: 4, Keyword: "domain"},
	{Names: "session_set_cookie_params", Role: m.SetsCookie, Arg: 2, Keyword: "domain"},
	{Names: "ini_set", Role: m.SetsCookie, Arg: 1, Refine: ifCookieDomain},

	// Where values come from.
	{Names: "$_GET $_REQUEST .request.query .request.input .request.get .Request.query .Request.input .Request.get .getQueryParams " +
		".request.get_param $_SERVER.PATH_INFO", Role: m.Gives, Facts: request},
	{Names: "request", Role: m.Gives, Facts: request, Returns: "Request"},
	{Names: "filter_input", Role: m.Gives, Facts: request, Refine: byFilter},
	{Names: "$_POST $_COOKIE .request.request .Request.request .request.post .Request.post .getParsedBody readline", Role: m.Gives, Facts: m.Input},
	{Names: "$argv", Role: m.Gives, Facts: m.Argument},
	{Names: "getenv $_ENV env config $_SERVER.SCRIPT_NAME $_SERVER.PHP_SELF", Role: m.Gives, Facts: m.Environment},
	{Names: "json_encode wp_json_encode serialize", Role: m.Gives, Facts: m.Structured},
	{Names: "date gmdate", Role: m.Gives, Facts: m.Plain, Refine: byLayout},
	{Names: ".format", Refine: byLayout},
	{Names: ".toIso8601String .toAtomString .toRfc3339String .toW3cString", Role: m.Gives, Facts: m.Zoned},
	{Names: "__DIR__ __FILE__ ABSPATH getcwd sys_get_temp_dir $_SERVER.DOCUMENT_ROOT base_path storage_path public_path resource_path " +
		"plugin_dir_path get_template_directory get_stylesheet_directory", Role: m.Gives, Facts: m.OnDisk},
	{Names: "intval floatval boolval absint count sizeof strlen mb_strlen strpos time microtime mktime strtotime filemtime rand mt_rand " +
		"random_int abs ceil floor round min max number_format bin2hex dechex base_convert crc32 uniqid isset empty wp_create_nonce wp_rand " +
		"sanitize_key sanitize_title sanitize_html_class get_the_ID get_current_user_id csrf_token .Str.slug .Str.uuid .Str.random .ID .getTimestamp " +
		".getInt .getBool .getBoolean .getDigits .getAlnum .getAlpha .Request.integer .request.integer .Request.boolean .request.boolean",
		Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "strval trim ltrim rtrim strtolower strtoupper mb_strtolower mb_strtoupper ucfirst stripslashes strip_tags array_filter array_values " +
		"array_unique array_reverse wp_unslash sanitize_text_field sanitize_email esc_url esc_url_raw untrailingslashit", Role: m.Passes},
	{Names: "filter_var", Role: m.Passes, Refine: byFilter},
	{Names: "sprintf vsprintf printf vprintf", Role: m.Printf},
	{Names: ".array_push", Role: m.Pushes, Arg: m.Receiver},
	{Names: "implode join", Role: m.Joins, Arg: 1, Keyword: "array"},
	{Names: "array_map", Role: m.Maps, Arg: 1},
	{Names: "explode", Role: m.Splits, Arg: 1},
	{Names: "preg_split", Role: m.Splits, Arg: 1, Regexp: true},
	{Names: "substr mb_substr array_slice", Role: m.Slices},
	{Names: "str_replace str_ireplace", Role: m.Replaces, Arg: 2, Keyword: "subject"},
	{Names: "preg_replace preg_replace_callback", Role: m.Replaces, Arg: 2, Keyword: "subject", Regexp: true},
	{Names: "strtr", Role: m.Replaces},
	{Names: "str_starts_with str_ends_with str_contains strcmp strcasecmp strncmp stripos strstr hash_equals .Str.startsWith .Str.contains", Role: m.Compares, Facts: m.Plain},
	{Names: "preg_match", Role: m.Validates, Arg: 1, Facts: m.Plain},
	{Names: "in_array array_key_exists is_numeric is_int ctype_digit ctype_alnum ctype_alpha ctype_xdigit", Role: m.Validates, Facts: m.Plain},

	// What shows that a text is no URL, or is signed.
	{Names: "preg_match_all preg_grep preg_quote glob fnmatch register_rest_route add_rewrite_rule .Route.get .Route.post .Route.put .Route.patch " +
		".Route.delete .Route.any .xpath .xpath.query", Role: m.Matches},
	{Names: "md5 sha1 hash hash_hmac hash_update openssl_sign wp_hash", Role: m.Hashes, Facts: m.Plain, Refine: unlessBinary},
	{Names: "file_get_contents fopen file readfile simplexml_load_file", Role: m.OpensFile, Refine: requestsIfURL},
	{Names: "realpath tempnam", Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "include file_put_contents file_exists is_file is_dir is_readable is_writable is_link mkdir rmdir unlink rename copy touch chmod " +
		"scandir opendir filesize move_uploaded_file parse_ini_file view get_template_part .Storage.put .Storage.get", Role: m.OpensFile},
	{Names: "error_log trigger_error syslog var_dump __ _e _x esc_html__ esc_html_e gettext .Log.info .Log.error .Log.warning .Log.debug " +
		".logger.info .logger.error .logger.warning .logger.debug .logger.notice .writeln", Role: m.Logs},
}

func mentions(f *m.File, e *m.Expr, text string) bool {
	return e != nil && strings.Contains(strings.ToLower(f.Source(e)), strings.ToLower(text))
}

func byEncodingType(f *m.File, use *m.Meaning) {
	if mentions(f, use.Operand(max(0, len(use.Rest)-1)), "PHP_QUERY_RFC3986") {
		use.Encoder = percent.EncoderByID("php.http_build_query_rfc3986")
	}
}

// byComponent reads parse_url($url, PHP_URL_HOST) as the entry "host" of the whole result.
func byComponent(f *m.File, use *m.Meaning) {
	if component, ok := strings.CutPrefix(m.NameOf(use.Operand(0)), "PHP_URL_"); ok {
		use.Returns = ""
		if part := f.Dialect.Named(typeParts + "." + strings.ToLower(component)); part != nil {
			use.Part, use.Facts = part.Part, part.Facts
		}
	}
	use.Rest = nil
}

func byHeader(f *m.File, use *m.Meaning) {
	switch {
	case mentions(f, use.Subject, "set-cookie:"):
		use.Role = m.SetsCookie
	case !mentions(f, use.Subject, "location:"):
		use.Role = m.NoRole
	}
}

func ifURLOption(_ *m.File, use *m.Meaning) {
	if m.NameOf(use.Operand(1)) != "CURLOPT_URL" {
		use.Role = m.NoRole
	}
}

func ifCookieDomain(f *m.File, use *m.Meaning) {
	if !mentions(f, use.Operand(0), "session.cookie_domain") {
		use.Role = m.NoRole
	}
}

func byFilter(_ *m.File, use *m.Meaning) {
	for _, arg := range use.Rest {
		if m.WordsOf(m.NameOf(arg)).Any("int float bool boolean encoded") && strings.HasPrefix(m.NameOf(arg), "FILTER_") {
			use.Role, use.Facts = m.Gives, m.Plain
		}
	}
}

func unlessBinary(_ *m.File, use *m.Meaning) {
	if last := use.Operand(max(0, len(use.Rest)-1)); last != nil && strings.EqualFold(last.Name, "true") {
		use.Facts = 0
	}
}

// requestsIfURL tells a stream that is fetched from a file that is read.
func requestsIfURL(f *m.File, use *m.Meaning) {
	for _, piece := range f.Value(use.Subject) {
		if piece.Text != nil && (strings.HasPrefix(piece.Text.Value, "http") || strings.Contains(piece.Text.Value, "?")) ||
			piece.Hole != nil && m.WordsOf(m.NameOf(piece.Site)).Any("url uri endpoint api") {
			use.Role = m.Requests
		}
	}
}

// byLayout knows that a time with its offset from UTC may hold a plus sign.
func byLayout(f *m.File, use *m.Meaning) {
	layout, _ := f.Constant(use.Subject)
	if layout == "c" || strings.HasSuffix(layout, "sP") || strings.HasSuffix(layout, "sO") || m.WordsOf(m.NameOf(use.Subject)).Any("atom iso8601 rfc3339 w3c") {
		use.Role, use.Facts = m.Gives, m.Zoned
	}
}
