package java

import (
	"strings"

	"urlls/analysis/lang/typed"
	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	formEncoder = "java.URLEncoder.encode"
	typeURI     = "URI"
	typeSpring  = "UriComponentsBuilder"
	typeDigest  = "MessageDigest"

	// subDelimiters and the unreserved marks are legal in most parts of a URL.
	subDelimiters = "-._~!$&'()*+,;="
)

var apis = []m.API{
	// Encoders and decoders.
	{Names: "URLEncoder.encode", Role: m.Encodes, Codec: formEncoder, Refine: legacyWithoutCharset},
	{Names: "URLDecoder.decode", Role: m.Decodes, Codec: "java.URLDecoder.decode", Refine: byProtectedPlus},
	{Names: "UriUtils.encode", Role: m.Encodes, Refine: typed.Keeps("UriUtils.encode", "-._~")},
	{Names: "UriUtils.encodePathSegment", Role: m.Encodes, Refine: typed.Keeps("UriUtils.encodePathSegment", subDelimiters+":@")},
	{Names: "UriUtils.encodePath", Role: m.Encodes, Refine: typed.Keeps("UriUtils.encodePath", subDelimiters+":@/")},
	{Names: "UriUtils.encodeQueryParam", Role: m.Encodes, Refine: typed.Keeps("UriUtils.encodeQueryParam", "-._~!$'()*+,;:@/?")},
	{Names: "UriUtils.encodeQuery", Role: m.Encodes, Refine: typed.Keeps("UriUtils.encodeQuery", subDelimiters+":@/?")},
	{Names: "UriUtils.encodeFragment", Role: m.Encodes, Refine: typed.Keeps("UriUtils.encodeFragment", subDelimiters+":@/?")},
	{Names: "Uri.encode", Role: m.Encodes, Codec: "js.encodeURIComponent", Refine: keepsAllowed},
	{Names: "UrlEscapers.urlFormParameterEscaper", Role: m.Gives, Returns: "FormEscaper"},
	{Names: "UrlEscapers.urlPathSegmentEscaper", Role: m.Gives, Returns: "SegmentEscaper"},
	{Names: "UrlEscapers.urlFragmentEscaper", Role: m.Gives, Returns: "FragmentEscaper"},
	{Names: "FormEscaper.escape URLCodec.encode", Role: m.Encodes, Codec: formEncoder, Refine: typed.AsWritten},
	{Names: "SegmentEscaper.escape", Role: m.Encodes, Refine: typed.Keeps("urlPathSegmentEscaper", subDelimiters+":@")},
	{Names: "FragmentEscaper.escape", Role: m.Encodes, Refine: typed.Keeps("urlFragmentEscaper", subDelimiters+":@/?")},
	{Names: "UriUtils.decode Uri.decode", Role: m.Decodes, Codec: componentDecoder, Refine: typed.AsWritten},
	{Names: "HtmlUtils.htmlEscape StringEscapeUtils.escapeHtml StringEscapeUtils.escapeHtml4 TextUtils.htmlEncode", Role: m.EscapesHTML},
	{Names: "Base64.getEncoder Base64.Encoder.withoutPadding", Role: m.Gives, Returns: "Base64.Encoder"},
	{Names: "Base64.getUrlEncoder Base64.UrlEncoder.withoutPadding", Role: m.Gives, Returns: "Base64.UrlEncoder"},
	{Names: "Base64.Encoder.encodeToString Base64.encodeBase64String DatatypeConverter.printBase64Binary", Role: m.Base64},

	// Builders.
	{Names: ".addQueryParameter .setQueryParameter .appendQueryParameter URIBuilder.addParameter URIBuilder.setParameter BasicNameValuePair",
		Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue, Refine: returnsReceiver},
	{Names: ".addPathSegment .appendPath", Role: m.TakesRaw, Position: percent.Segment, Refine: returnsReceiver},
	{Names: ".addPathSegments URIBuilder.setPath", Role: m.TakesRaw, Position: percent.Path, Refine: returnsReceiver},
	{Names: ".addEncodedQueryParameter .setEncodedQueryParameter", Role: m.TakesPart, Arg: 1, Position: percent.QueryValue},
	{Names: ".addEncodedPathSegment", Role: m.TakesPart, Position: percent.Segment},
	{Names: ".encodedQuery", Role: m.TakesPart, Position: percent.Query},
	{Names: "URIBuilder UriComponentsBuilder.fromUriString UriComponentsBuilder.fromHttpUrl", Role: m.ParsesURL, Refine: returnsReceiver},
	{Names: "UriComponentsBuilder.newInstance UriComponentsBuilder.fromUri UriComponentsBuilder.fromPath UriComponentsBuilder.scheme " +
		"UriComponentsBuilder.host UriComponentsBuilder.port", Role: m.Gives, Returns: typeSpring},
	{Names: "UriComponentsBuilder.queryParam UriComponentsBuilder.replaceQueryParam",
		Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue, Returns: typeSpring, Refine: ifChainEncodes},
	{Names: "UriComponentsBuilder.pathSegment", Role: m.TakesRaw, Position: percent.Segment, Returns: typeSpring, Refine: ifChainEncodes},
	{Names: "UriComponentsBuilder.path", Role: m.TakesRaw, Position: percent.Path, Returns: typeSpring, Refine: ifChainEncodes},
	{Names: "URLEncodedUtils.format WWWFormCodec.format", Role: m.BuildsQuery, Codec: formEncoder},
	{Names: "URLEncodedUtils.parse WWWFormCodec.parse", Role: m.ParsesQuery, Codec: "java.URLDecoder.decode"},

	// Parsed URLs. URI decodes the parts that it returns, and URL does not.
	{Names: "URI URI.create", Role: m.ParsesURL, Part: m.WholeURL, Returns: typeURI, Refine: byComponents},
	{Names: "URL", Role: m.ParsesURL, Part: m.WholeURL, Returns: "URL", Refine: byContext},
	{Names: "HttpUrl.get HttpUrl.parse", Role: m.ParsesURL, Part: m.WholeURL, Returns: "HttpUrl"},
	{Names: "Uri.parse", Role: m.ParsesURL, Part: m.WholeURL, Returns: "Uri"},
	{Names: "URI.resolve HttpUrl.resolve", Role: m.Resolves, Method: true, Part: m.WholeURL, Refine: returnsReceiver},
	{Names: "URL.toURI URI.normalize HttpExchange.getRequestURI", Role: m.Gives, Part: m.WholeURL, Returns: typeURI},
	{Names: "URI.toURL", Role: m.Gives, Part: m.WholeURL, Returns: "URL"},
	{Names: "URI.getScheme URL.getProtocol Uri.getScheme HttpUrl.scheme HttpServletRequest.getScheme", Role: m.Gives, Part: m.SchemeName, Facts: m.String},
	{Names: "URI.getHost URL.getHost Uri.getHost HttpUrl.host HttpServletRequest.getServerName", Role: m.Gives, Part: m.Hostname, Facts: m.String},
	{Names: "URI.getAuthority URL.getAuthority", Role: m.Gives, Part: m.HostAndPort, Facts: m.String},
	{Names: "URI.getRawPath URL.getPath Uri.getEncodedPath HttpUrl.encodedPath HttpServletRequest.getRequestURI HttpServletRequest.getContextPath",
		Role: m.Gives, Part: m.RawPath, Facts: m.String},
	{Names: ".getRawQuery URL.getQuery Uri.getEncodedQuery HttpUrl.encodedQuery HttpServletRequest.getQueryString",
		Role: m.Gives, Part: m.RawQuery, Facts: m.String},
	{Names: "URI.getQuery Uri.getQuery HttpUrl.query", Role: m.Gives, Part: m.RawQuery, Facts: m.Decoded | m.String},
	{Names: "URI.getRawFragment URL.getRef", Role: m.Gives, Part: m.RawFragment, Facts: m.String},
	{Names: "URI.getPath URI.getFragment URI.getUserInfo Uri.getPath Uri.getLastPathSegment Uri.getQueryParameter HttpUrl.queryParameter",
		Role: m.Gives, Facts: m.Decoded | m.String},
	{Names: "URI.toString URI.toASCIIString URL.toString URL.toExternalForm HttpServletRequest.getRequestURL .toUriString", Role: m.Gives, Part: m.WholeURL},

	// What takes a URL.
	{Names: "HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead Request.Builder.url .sendRedirect RedirectView .loadUrl .Jsoup.connect " +
		"Client.target .getForObject .getForEntity .postForObject .postForEntity .postForLocation .patchForObject RestTemplate.exchange " +
		"RestTemplate.put RestTemplate.delete WebClient.create .baseUrl", Role: m.Requests},
	{Names: "HttpServletResponse.setHeader HttpServletResponse.addHeader", Role: m.Requests, Arg: 1, Refine: typed.IfLocation},
	{Names: "Cookie.setDomain HttpCookie.setDomain BasicClientCookie.setDomain Cookie.Builder.domain ResponseCookie.domain .setDomainName", Role: m.SetsCookie},
	{Names: "ResponseCookie.from ResponseCookie.path ResponseCookie.httpOnly ResponseCookie.secure ResponseCookie.sameSite ResponseCookie.maxAge " +
		"Cookie.Builder.name Cookie.Builder.value Cookie.Builder.path", Refine: returnsReceiver},

	// Where values come from.
	{Names: typed.Parameter, Role: m.Gives, Facts: typed.RequestText, Returns: typed.Parameter},
	{Names: "HttpServletRequest.getParameter ServletRequest.getParameter WebRequest.getParameter HttpServletRequest.getPathInfo " +
		".request.getParameter .req.getParameter", Role: m.Gives, Facts: typed.RequestText},
	{Names: "HttpServletRequest.getParameterValues HttpServletRequest.getParameterMap", Role: m.Gives, Facts: typed.Request},
	{Names: "Scanner.nextLine EditText.getText JTextField.getText", Role: m.Gives, Facts: m.Input},
	{Names: "System.getenv System.getProperty Environment.getProperty Properties.getProperty", Role: m.Gives, Facts: m.Environment | m.String},
	{Names: "name .name", Refine: ifRecased},
	{Names: ".writeValueAsString .toJson .toJSONString JSONObject.toString", Role: m.Gives, Facts: m.Structured | m.String},
	{Names: "OffsetDateTime.toString ZonedDateTime.toString", Role: m.Gives, Facts: m.Zoned | m.String},
	{Names: ".getAbsolutePath .getCanonicalPath .toAbsolutePath Path.getFileName Path.getParent File.getPath File.getParent File.separator", Role: m.Gives, Facts: m.OnDisk},
	{Names: "Integer.parseInt Integer.valueOf Integer.toString Integer.toHexString Long.parseLong Long.valueOf Long.toString Long.toHexString " +
		"Double.parseDouble Double.toString Boolean.parseBoolean Boolean.toString Math.abs Math.min Math.max Math.round UUID.randomUUID UUID.fromString " +
		"System.currentTimeMillis System.nanoTime Base64.UrlEncoder.encodeToString Base64.encodeBase64URLSafeString Hex.encodeHexString " +
		".formatHex .length .size .ordinal .hashCode .indexOf .getPort .getTime .toEpochMilli .getEpochSecond .intValue .longValue " +
		".getInt .getLong .getBoolean .nextInt .nextLong", Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "String.valueOf StringBuilder StringBuffer Objects.toString Objects.requireNonNull Arrays.stream Optional.of Optional.ofNullable", Role: m.Passes},
	{Names: ".toString .trim .strip .toLowerCase .toUpperCase .intern .getBytes .stream .filter .sorted .distinct .toList .toArray .orElse .orElseThrow",
		Role: m.Passes, Arg: m.Receiver},
	{Names: "String.format", Role: m.Printf, Refine: typed.SkipsLocale},
	{Names: ".formatted", Role: m.Printf, Arg: m.Receiver},
	{Names: "MessageFormat.format", Role: m.Formats},
	{Names: ".concat", Role: m.Concatenates, Arg: m.Receiver},
	{Names: ".append", Role: m.Appends, Arg: m.Receiver},
	{Names: ".add", Role: m.Pushes, Arg: m.Receiver},
	{Names: "String.join TextUtils.join", Role: m.Joins, Refine: typed.SeparatorFirst},
	{Names: "StringUtils.join", Role: m.Joins},
	{Names: ".collect", Role: m.Passes, Arg: m.Receiver, Refine: ifJoining},
	{Names: ".map", Role: m.Maps, Arg: m.Receiver},
	{Names: ".split", Role: m.Splits, Arg: m.Receiver, Regexp: true},
	{Names: "StringUtils.split", Role: m.Splits},
	{Names: ".substring", Role: m.Slices, Arg: m.Receiver},
	{Names: ".replace", Role: m.Replaces, Arg: m.Receiver},
	{Names: "StringUtils.replace", Role: m.Replaces},
	{Names: ".replaceAll .replaceFirst", Role: m.Replaces, Arg: m.Receiver, Regexp: true},
	{Names: ".startsWith .endsWith", Role: m.Compares, Arg: m.Receiver},
	{Names: ".matches .matcher .contains .containsKey StringUtils.isNumeric StringUtils.isAlphanumeric", Role: m.Validates, Arg: m.Receiver},

	// What shows that a text is no URL, or is signed.
	{Names: "Pattern.compile .antMatchers .requestMatchers .addPathPatterns .addResourceHandler .addMapping .createContext .getPathMatcher", Role: m.Matches},
	{Names: "Mac.getInstance MessageDigest.getInstance Signature.getInstance", Role: m.Gives, Returns: typeDigest},
	{Names: "MessageDigest.update MessageDigest.digest Mac.update Signature.update .doFinal .hashString .hmacHex", Role: m.Hashes},
	{Names: "DigestUtils.md5Hex DigestUtils.sha1Hex DigestUtils.sha256Hex DigestUtils.md5DigestAsHex", Role: m.Hashes, Facts: m.Plain},
	{Names: "File", Role: m.OpensFile, Facts: m.OnDisk, Returns: "File"},
	{Names: "Path", Role: m.Gives, Facts: m.OnDisk, Returns: "Path"},
	{Names: "FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile ZipEntry JarEntry ClassPathResource Paths.get Path.of " +
		"Path.resolve .getResource .getResourceAsStream .getRelative", Role: m.OpensFile, Facts: m.OnDisk},
	{Names: ".out.println .out.print .out.printf .err.println .err.print .err.printf .trace .debug .info .warn .warning .severe .error .fine " +
		"Log.d Log.i Log.w Log.e", Role: m.Logs},
}

// componentDecoder leaves "+" alone and refuses a broken escape.
const componentDecoder = "go.PathUnescape"

// legacyWithoutCharset marks the overloads that use the platform's charset. Android's is always UTF-8.
func legacyWithoutCharset(_ *m.File, use *m.Meaning) {
	use.Legacy = use.Expr.Is(m.Call) && len(use.Expr.Args) == 1 && !importsAndroid(use.Expr)
}

// byProtectedPlus reads URLDecoder.decode(s.replace("+", "%2B"), charset), which keeps a plus sign.
func byProtectedPlus(f *m.File, use *m.Meaning) {
	legacyWithoutCharset(f, use)
	if inner := f.Meaning(f.Resolve(use.Subject)); inner.Role == m.Replaces {
		if all := f.Replacements(inner); len(all) == 1 && all[0].Text() == "+" && strings.EqualFold(all[0].To, "%2B") {
			use.Subject, use.Decoder = inner.Subject, percent.DecoderByID(componentDecoder)
			typed.AsWritten(f, use)
		}
	}
}

// keepsAllowed reads the second argument of Android's Uri.encode.
func keepsAllowed(f *m.File, use *m.Meaning) {
	typed.AsWritten(f, use)
	if allowed, ok := f.Constant(use.Operand(0)); ok {
		use.Encoder = use.Encoder.Keeping(allowed)
	} else if use.Operand(0) != nil {
		use.Encoder = nil
	}
}

// returnsReceiver is for the methods of a builder.
func returnsReceiver(f *m.File, use *m.Meaning) {
	if callee := use.Expr.X; callee.Is(m.Member) {
		use.Returns = f.Path(callee.X)
	}
}

// ifChainEncodes knows that Spring's builder encodes only when it is told to, or makes the string itself.
func ifChainEncodes(_ *m.File, use *m.Meaning) {
	built := false
	for call := range typed.Chained(use.Expr) {
		switch name := call.X.Name; {
		case name == "encode", name == "toUriString" && !built:
			return
		case strings.HasPrefix(name, "build"):
			built = true
		}
	}
	use.Role = m.NoRole
}

// byComponents reads the constructors of URI that take its parts, and quote them.
func byComponents(_ *m.File, use *m.Meaning) {
	if count := len(use.Rest) + 1; count > 2 {
		path := map[int]int{3: 1, 4: 2, 5: 2, 7: 4}[count]
		use.Role, use.Position, use.Subject, use.Rest = m.TakesRaw, percent.Path, use.Expr.Arg(path), nil
	}
}

// byContext reads new URL(base, reference) and the constructors that take a URL's parts.
func byContext(_ *m.File, use *m.Meaning) {
	switch len(use.Rest) {
	case 0:
	case 1:
		use.Subject, use.Rest = use.Rest[0], []*m.Expr{use.Subject}
	default:
		use.Role = m.Gives
	}
}

// ifJoining reads collect(Collectors.joining(separator)).
func ifJoining(_ *m.File, use *m.Meaning) {
	if collector := use.Operand(0); collector.Is(m.Call) && m.NameOf(collector.X) == "joining" {
		use.Role, use.Rest = m.Joins, collector.Args[:min(1, len(collector.Args))]
	}
}

// ifRecased tells an enum's name().toLowerCase() from a record's name().
func ifRecased(_ *m.File, use *m.Meaning) {
	if next := use.Expr.Parent; next.Is(m.Member) && next.Name == "toLowerCase" {
		use.Role, use.Facts = m.Gives, m.Plain
	}
}
