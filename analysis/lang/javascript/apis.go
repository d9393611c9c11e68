package javascript

import (
	"strings"

	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	request    = m.Input | m.Decoded
	typeURL    = "URL"
	typeParams = "URLSearchParams"
)

var apis = []m.API{
	// Encoders and decoders.
	{Names: "encodeURIComponent", Role: m.Encodes, Codec: "js.encodeURIComponent"},
	{Names: "encodeURI", Role: m.Encodes, Codec: "js.encodeURI"},
	{Names: "escape", Role: m.Encodes, Codec: "js.escape", Legacy: true},
	{Names: "querystring.escape", Role: m.Encodes, Codec: "js.querystring.escape"},
	{Names: "strict-uri-encode", Role: m.Encodes, Codec: "js.strictRFC3986"},
	{Names: "decodeURIComponent", Role: m.Decodes, Codec: "js.decodeURIComponent"},
	{Names: "decodeURI", Role: m.Decodes, Codec: "js.decodeURI"},
	{Names: "unescape", Role: m.Decodes, Codec: "js.unescape", Legacy: true},
	{Names: "querystring.unescape", Role: m.Decodes, Codec: "js.querystring.unescape"},
	{Names: "escape-html escapeHtml escapeHTML _.escape lodash.escape lodash-es.escape he.escape he.encode validator.escape", Role: m.EscapesHTML},
	{Names: "btoa", Role: m.Base64},

	// Queries.
	{Names: "URLSearchParams url.URLSearchParams", Role: m.BuildsQuery, Codec: "js.URLSearchParams", Facts: m.Serialized, Returns: typeParams, Refine: parsesIfText},
	{Names: "querystring.stringify querystring.encode qs.stringify query-string.stringify $.param jQuery.param", Role: m.BuildsQuery, Codec: "js.querystring.escape", Refine: unlessEncodingIsOff},
	{Names: "querystring.parse querystring.decode qs.parse query-string.parse", Role: m.ParsesQuery, Codec: "js.URLSearchParams"},
	{Names: ".searchParams useSearchParams next/navigation.useSearchParams", Role: m.Gives, Facts: m.Serialized, Returns: typeParams},
	{Names: "URLSearchParams.set URLSearchParams.append", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue},
	{Names: "URLSearchParams.get URLSearchParams.getAll .searchParams.get .searchParams.getAll", Role: m.Gives, Facts: request},
	{Names: ".searchParams.set .searchParams.append", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue},
	{Names: "URLSearchParams.toString", Role: m.Gives, Facts: m.Serialized},

	// Parsed URLs.
	{Names: "URL url.URL", Role: m.ParsesURL, Facts: m.Throws, Part: m.WholeURL, Returns: typeURL},
	{Names: "URL.parse", Role: m.ParsesURL, Part: m.WholeURL, Returns: typeURL},
	{Names: "url.parse", Role: m.ParsesURL, Part: m.WholeURL, Returns: "Url"}, // which keeps a default port
	{Names: "url.resolve", Role: m.Resolves, Arg: 1, Part: m.WholeURL},
	{Names: "location document.location self.location top.location", Role: m.Gives, Part: m.WholeURL, Returns: typeURL},
	{Names: "URL.protocol Url.protocol", Role: m.Gives, Part: m.SchemeColon},
	{Names: "URL.hostname Url.hostname document.domain .req.hostname .request.hostname", Role: m.Gives, Part: m.Hostname},
	{Names: "URL.host Url.host .headers.host", Role: m.Gives, Part: m.HostAndPort},
	{Names: "URL.port", Role: m.Gives, Part: m.PortUnlessDefault, Facts: m.Plain},
	{Names: "URL.pathname Url.pathname .location.pathname", Role: m.Gives, Part: m.RawPath},
	{Names: "URL.search Url.search .location.search", Role: m.Gives, Part: m.QuestionQuery},
	{Names: "URL.hash Url.hash .location.hash", Role: m.Gives, Part: m.HashFragment},
	{Names: "URL.href URL.origin URL.toString document.URL document.referrer .location.href .req.url .req.originalUrl .request.url", Role: m.Gives, Part: m.WholeURL},
	{Names: "URL.search=", Role: m.TakesPart, Position: percent.Query},

	// What takes a URL.
	{Names: "fetch node-fetch cross-fetch Request WebSocket EventSource open got ky superagent axios " +
		"http.get https.get http.request https.request navigator.sendBeacon URL.assign URL.replace Response.redirect " +
		".axios.get .axios.post .axios.put .axios.patch .axios.delete .axios.head .axios.request .got.get .got.post .ky.get .ky.post " +
		".$http.get .$http.post .$http.put .$http.delete .http.get .http.post .http.put .http.delete .res.redirect .reply.redirect " +
		".response.redirect .ctx.redirect .navigateByUrl .shell.openExternal .Linking.openURL .page.goto",
		Role: m.Requests, Params: "params searchParams"},
	{Names: "$.ajax jQuery.ajax", Role: m.Requests, Params: "data"},
	{Names: "$.get $.post $.getJSON jQuery.get jQuery.post jQuery.getJSON", Role: m.Requests, Next: true},
	{Names: ".router.push .router.replace .Router.push .Router.replace .$router.push .$router.replace next/router.push next/router.replace " +
		".history.push .history.replace url.format", Role: m.Requests, Params: "query"},
	{Names: ".href=", Role: m.Requests},
	{Names: ".src= .action= .location=", Role: m.Requests, Refine: ifOfPage},
	{Names: ".xhr.open XMLHttpRequest.open", Role: m.Requests, Arg: 1},
	{Names: "TextEncoder", Role: m.Gives, Returns: "TextEncoder"},
	{Names: "XMLHttpRequest", Role: m.Gives, Returns: "XMLHttpRequest"},
	{Names: ".history.pushState .history.replaceState", Role: m.Requests, Arg: 2},
	{Names: ".setAttribute .attr .prop", Role: m.Requests, Arg: 1, Refine: ifLinkAttribute},
	{Names: ".res.cookie .response.cookie .reply.setCookie .cookies.set js-cookie.set .Cookies.set cookie.serialize cookieStore.set document.cookie=", Role: m.SetsCookie},

	// Where values come from.
	{Names: ".req.query .req.params .request.query .request.params .ctx.query .ctx.params " +
		".event.queryStringParameters .req.param", Role: m.Gives, Facts: request},
	{Names: ".router.query .$route.query .$route.params .route.query .route.params .page.params", Role: m.Gives, Facts: m.Decoded},
	{Names: ".$route.path .route.path .$route.fullPath", Role: m.Gives, Part: m.RawPath},
	{Names: ".req.body .request.body .target.value .currentTarget.value .input.value .formData.get prompt", Role: m.Gives, Facts: m.Input},
	{Names: "process.env import.meta.env .meta.env Deno.env.get", Role: m.Gives, Facts: m.Environment},
	{Names: "process.argv", Role: m.Gives, Facts: m.Argument},
	{Names: "JSON.stringify", Role: m.Gives, Facts: m.Structured},
	{Names: "__dirname __filename process.cwd os.tmpdir os.homedir", Role: m.Gives, Facts: m.OnDisk},
	{Names: "Number parseInt parseFloat BigInt Boolean Number.parseInt Number.parseFloat Date.now performance.now Math.floor Math.ceil " +
		"Math.round Math.trunc Math.abs Math.min Math.max Math.random .length .size .toFixed .getTime .getFullYear .getMonth .getDate " +
		".indexOf .toISOString .unix .valueOf .randomUUID uuid.v4 nanoid.nanoid", Role: m.Gives, Facts: m.Plain},
	{Names: ".toString .digest", Role: m.Passes, Arg: m.Receiver, Refine: byOutputEncoding},

	// Text and lists.
	{Names: "String Buffer.from TextEncoder.encode Array.from Object.freeze Object.values Object.entries", Role: m.Passes},
	{Names: ".trim .trimStart .trimEnd .toLowerCase .toUpperCase .normalize .filter .sort .reverse .flat", Role: m.Passes, Arg: m.Receiver},
	{Names: ".concat", Role: m.Concatenates, Arg: m.Receiver},
	{Names: "util.format sprintf", Role: m.Printf},
	{Names: ".push", Role: m.Pushes, Arg: m.Receiver},
	{Names: ".join", Role: m.Joins, Arg: m.Receiver, Refine: commaByDefault},
	{Names: "url-join urljoin urlJoin", Role: m.JoinsPath},
	{Names: ".map .flatMap .forEach", Role: m.Maps, Arg: m.Receiver},
	{Names: ".split", Role: m.Splits, Arg: m.Receiver},
	{Names: ".slice .substring .substr", Role: m.Slices, Arg: m.Receiver},
	{Names: ".replace .replaceAll", Role: m.Replaces, Arg: m.Receiver},
	{Names: ".startsWith .endsWith", Role: m.Compares, Arg: m.Receiver},
	{Names: ".test .match .includes .has Number.isInteger Number.isFinite isNaN Number.isNaN", Role: m.Validates},

	// What shows that a text is no URL, or is signed.
	{Names: "RegExp .app.use .app.all .app.route .router.use .router.route glob glob.sync minimatch", Role: m.Matches},
	{Names: "crypto.createHmac crypto.createHash crypto.createSign .createHmac .createHash .createSign", Role: m.Gives, Returns: "Hash"},
	{Names: "Hash.update .subtle.sign .subtle.digest .HmacSHA1 .HmacSHA256 .MD5 .SHA256 md5", Role: m.Hashes, Returns: "Hash"},
	{Names: "path.join path.resolve path.normalize path.dirname path.relative", Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "require .readFile .readFileSync .writeFile .writeFileSync " +
		".existsSync .mkdir .mkdirSync .readdir .readdirSync .statSync .unlink .unlinkSync .createReadStream .createWriteStream .copyFile",
		Role: m.OpensFile},
	{Names: "console.log console.info console.warn console.error console.debug alert describe it test", Role: m.Logs},
}

// parsesIfText tells new URLSearchParams("a=1") from new URLSearchParams({a: 1}).
func parsesIfText(f *m.File, use *m.Meaning) {
	if use.Subject == nil || f.Resolve(use.Subject).Is(m.Map) || f.Resolve(use.Subject).Is(m.List) {
		return
	}
	if hole := f.Value(use.Subject).Hole(); hole == nil || hole.Part != m.NoPart || hole.Is(m.Decoded) {
		use.Role = m.ParsesQuery
	}
}

func unlessEncodingIsOff(_ *m.File, use *m.Meaning) {
	if options := use.Operand(0); options != nil && (options.Keyword("encode") != nil || options.Keyword("encoder") != nil) {
		use.Role, use.Facts = m.Gives, m.Serialized
	}
}

// ifOfPage tells an image's src from that of a build step, by how its owner is named or made.
func ifOfPage(f *m.File, use *m.Meaning) {
	owner := use.Expr.X.X
	if !f.WordsWritten(owner).Any(pageWords) && !f.WordsWritten(f.Resolve(owner)).Any(pageWords) && !m.Vocabulary("top parent self").Has(f.Path(owner)) {
		use.Role = m.NoRole
	}
}

const pageWords m.Vocabulary = "window document el elem element img image iframe frame script form video audio"

func ifLinkAttribute(f *m.File, use *m.Meaning) {
	if name, _ := f.Constant(use.Operand(0)); !linkAttributes.Has(name) {
		use.Role = m.NoRole
	}
}

// byOutputEncoding reads toString("base64"), digest("hex") and toString(36).
func byOutputEncoding(f *m.File, use *m.Meaning) {
	switch encoding, _ := f.Constant(use.Operand(0)); {
	case encoding == "base64":
		use.Role = m.Base64
	case encoding == "hex", strings.HasPrefix(encoding, "base64"), use.Operand(0).Is(m.Number):
		use.Role, use.Facts = m.Gives, m.Plain
	}
}

func commaByDefault(_ *m.File, use *m.Meaning) {
	if len(use.Rest) == 0 {
		use.Rest = []*m.Expr{m.NewKey(use.Expr.Span, ",")}
	}
}
