package python

import (
	"strings"

	"urlls/analysis/lang"
	m "urlls/analysis/model"
	"urlls/core/percent"
)

// Operators and types that have no name of their own in the language.
const (
	formatOperator = "%"
	pathOperator   = "/"
	inOperator     = "in"
	routeParameter = "RouteParameter"
	typeURL        = "SplitResult"
	typeClient     = "Client"
	typeHash       = "Hash"
)

const request = m.Input | m.Decoded

// A name that starts with ".compat." is a project's re-export of the standard function.
var apis = []m.API{
	// Encoders and decoders.
	{Names: "urllib.parse.quote urllib.parse.quote_from_bytes urllib.quote urllib2.quote urllib.request.quote requests.utils.quote " +
		".compat.quote django.utils.http.urlquote", Role: m.Encodes, Keyword: "string", Codec: "py.quote", Refine: bySafe},
	{Names: "urllib.parse.quote_plus urllib.quote_plus .compat.quote_plus django.utils.http.urlquote_plus werkzeug.urls.url_quote_plus",
		Role: m.Encodes, Keyword: "string", Codec: "py.quote_plus", Refine: bySafe},
	{Names: "tornado.escape.url_escape", Role: m.Encodes, Codec: "py.quote_plus", Refine: byPlus},
	{Names: "django.utils.encoding.escape_uri_path", Role: m.Encodes, Refine: func(_ *m.File, use *m.Meaning) {
		use.Encoder = percent.NewEncoder("escape_uri_path", "/:@&+$,-_.!~*'()", false)
	}},
	{Names: "werkzeug.urls.url_quote urllib.request.pathname2url django.utils.encoding.filepath_to_uri " +
		"django.template.defaultfilters.urlencode oauthlib.oauth1.rfc5849.utils.escape", Role: m.Encodes},
	{Names: "requests.utils.requote_uri django.utils.encoding.iri_to_uri werkzeug.urls.iri_to_uri werkzeug.urls.url_fix w3lib.url.safe_url_string",
		Role: m.Gives, Facts: m.Cleaned, Part: m.WholeURL},
	{Names: "urllib.parse.unquote urllib.parse.unquote_to_bytes urllib.unquote urllib2.unquote urllib.request.unquote requests.utils.unquote " +
		".compat.unquote django.utils.http.urlunquote werkzeug.urls.url_unquote", Role: m.Decodes, Keyword: "string", Codec: "py.unquote"},
	{Names: "urllib.parse.unquote_plus urllib.unquote_plus .compat.unquote_plus django.utils.http.urlunquote_plus werkzeug.urls.url_unquote_plus",
		Role: m.Decodes, Keyword: "string", Codec: "py.unquote_plus"},
	{Names: "html.escape cgi.escape xml.sax.saxutils.escape markupsafe.escape flask.escape django.utils.html.escape " +
		"django.utils.html.conditional_escape tornado.escape.xhtml_escape", Role: m.EscapesHTML},
	{Names: "base64.b64encode base64.standard_b64encode base64.encodebytes base64.encodestring", Role: m.Base64, Refine: unlessOtherAlphabet},

	// Queries.
	{Names: "urllib.parse.urlencode urllib.urlencode .compat.urlencode django.utils.http.urlencode werkzeug.urls.url_encode httpx.QueryParams",
		Role: m.BuildsQuery, Keyword: "query", Codec: "py.urlencode", Refine: byQuoteVia},
	{Names: "tornado.httputil.url_concat", Role: m.BuildsQuery, Arg: 1, Codec: "py.urlencode"},
	{Names: "yarl.URL.with_query yarl.URL.update_query yarl.URL.extend_query", Role: m.BuildsQuery, Codec: "py.urlencode", Returns: "yarl.URL"},
	{Names: "urllib.parse.parse_qs urllib.parse.parse_qsl urlparse.parse_qs urlparse.parse_qsl cgi.parse_qs .compat.parse_qs .compat.parse_qsl " +
		"django.http.QueryDict werkzeug.urls.url_decode", Role: m.ParsesQuery, Keyword: "qs", Codec: "py.parse_qsl"},
	{Names: ".urlencode", Role: m.Gives, Facts: m.Serialized},
	{Names: "flask.url_for quart.url_for", Role: m.BuildsQuery, Arg: 1},
	{Names: "django.urls.reverse django.urls.reverse_lazy django.shortcuts.reverse django.core.urlresolvers.reverse rest_framework.reverse.reverse",
		Role: m.BuildsQuery, Arg: 3, Keyword: "kwargs"},

	// Parsed URLs.
	{Names: "urllib.parse.urlparse urllib.parse.urlsplit urlparse.urlparse urlparse.urlsplit .compat.urlparse .compat.urlsplit " +
		"requests.utils.urlparse werkzeug.urls.url_parse urllib3.util.parse_url", Role: m.ParsesURL, Keyword: "url", Returns: typeURL, Refine: withoutBase},
	{Names: "urllib.parse.ParseResult urllib.parse.SplitResult", Role: m.Gives, Returns: typeURL},
	{Names: "SplitResult._replace", Role: m.TakesPart, Keyword: "query", Position: percent.Query, Returns: typeURL},
	{Names: "httpx.URL", Role: m.ParsesURL, Part: m.WholeURL, Params: "params", Returns: "httpx.URL", Refine: withoutBase},
	{Names: "yarl.URL", Role: m.ParsesURL, Part: m.WholeURL, Returns: "yarl.URL", Refine: withoutBase},
	{Names: "urllib.parse.urljoin urlparse.urljoin .compat.urljoin werkzeug.urls.url_join", Role: m.Resolves, Arg: 1, Keyword: "url", Part: m.WholeURL},
	{Names: "httpx.URL.join", Role: m.Resolves, Method: true, Part: m.WholeURL, Returns: "httpx.URL"},
	{Names: "SplitResult.scheme httpx.URL.scheme yarl.URL.scheme .request.scheme .request.url.scheme", Role: m.Gives, Part: m.SchemeName, Facts: m.Plain},
	{Names: "SplitResult.hostname SplitResult.host httpx.URL.host yarl.URL.host .request.url.hostname socket.getfqdn", Role: m.Gives, Part: m.Hostname},
	{Names: "SplitResult.netloc .request.host .request.get_host .HttpRequest.get_host .request.url.netloc", Role: m.Gives, Part: m.HostAndPort},
	{Names: "SplitResult.username SplitResult.password", Role: m.Gives, Facts: m.Cleaned}, // still encoded
	{Names: "SplitResult.port yarl.URL.port", Role: m.Gives, Facts: m.Plain},
	{Names: "httpx.URL.port", Role: m.Gives, Part: m.PortUnlessDefault, Facts: m.Plain},
	{Names: "SplitResult.path yarl.URL.raw_path", Role: m.Gives, Part: m.RawPath},
	{Names: "SplitResult.query httpx.URL.query yarl.URL.raw_query_string .request.query_string .request.url.query", Role: m.Gives, Part: m.RawQuery},
	{Names: "SplitResult.fragment yarl.URL.raw_fragment", Role: m.Gives, Part: m.RawFragment},
	{Names: "SplitResult.geturl urllib.parse.urlunparse urllib.parse.urlunsplit .request.url .request.base_url .request.host_url .request.url_root " +
		".request.referrer .request.full_path .request.get_full_path .request.build_absolute_uri .HttpRequest.get_full_path " +
		".HttpRequest.build_absolute_uri .get_absolute_url", Role: m.Gives, Part: m.WholeURL},

	// What takes a URL.
	{Names: "requests.Session requests.session requests.sessions.Session httpx.Client httpx.AsyncClient aiohttp.ClientSession", Role: m.Gives, Returns: typeClient},
	{Names: "requests.get requests.post requests.put requests.patch requests.delete requests.head requests.options " +
		"httpx.get httpx.post httpx.put httpx.patch httpx.delete httpx.head httpx.options " +
		"Client.get Client.post Client.put Client.patch Client.delete Client.head Client.options Client.ws_connect " +
		".session.post .session.put .session.patch .session.head ._session.post ._session.put .http.get .http.post .http_client.get .http_client.post",
		Role: m.Requests, Keyword: "url", Params: "params data", Next: true},
	{Names: ".session.get .session.delete ._session.get .client.get .client.post .client.put .client.patch .client.delete ._client.get ._client.post",
		Role: m.Requests, Keyword: "url", Params: "params", Refine: ifGivenParams},
	{Names: "requests.request requests.Request httpx.request httpx.stream httpx.Request aiohttp.request urllib3.request Client.request Client.stream " +
		"Client.build_request .session.request .PoolManager.request .conn.request .connection.request", Role: m.Requests, Arg: 1, Keyword: "url", Params: "params fields"},
	{Names: "urllib.request.urlopen urllib.request.Request urllib.request.urlretrieve urllib.urlopen urllib2.urlopen urllib2.Request " +
		"webbrowser.open webbrowser.open_new webbrowser.open_new_tab websockets.connect scrapy.Request .driver.get .page.goto " +
		"flask.redirect quart.redirect werkzeug.utils.redirect django.shortcuts.redirect .HttpResponseRedirect .HttpResponsePermanentRedirect " +
		".RedirectResponse aiohttp.web.HTTPFound aiohttp.web.HTTPSeeOther sqlalchemy.create_engine redis.from_url redis.Redis.from_url",
		Role: m.Requests, Keyword: "url"},
	{Names: ".set_cookie .set_signed_cookie .delete_cookie .cookies.set requests.cookies.create_cookie http.cookiejar.Cookie", Role: m.SetsCookie, Refine: byDomainKeyword},

	// Where values come from.
	{Names: ".request.args .request.values .request.view_args .request.GET .request.query_params .request.path_params .request.match_info " +
		".request.query .request.params .request.rel_url.query .req.params .req.get_param .HttpRequest.GET .Request.query_params .Request.path_params " +
		".Request.query .Request.match_info .get_query_argument .request.path .request.path_info", Role: m.Gives, Facts: request},
	{Names: ".request.args.get .request.values.get", Role: m.Gives, Facts: request, Refine: unlessConverted},
	{Names: routeParameter, Role: m.Gives, Facts: request | m.String, Returns: routeParameter},
	{Names: ".request.form .request.POST .request.json .request.get_json .request.data .HttpRequest.POST .Request.data .cleaned_data " +
		".validated_data input raw_input getpass.getpass", Role: m.Gives, Facts: m.Input},
	{Names: "sys.argv", Role: m.Gives, Facts: m.Argument},
	{Names: "os.environ os.getenv django.conf.settings .current_app.config .app.config", Role: m.Gives, Facts: m.Environment},
	{Names: "json.dumps simplejson.dumps ujson.dumps orjson.dumps", Role: m.Gives, Facts: m.Structured},
	{Names: ".isoformat", Role: m.Gives, Arg: m.Receiver, Facts: m.Plain, Refine: lang.ZonedIf("tz tzinfo timezone astimezone utc pytz", "none date")},
	{Names: "__file__ os.getcwd os.path.expanduser tempfile.mkdtemp tempfile.gettempdir pathlib.Path.home pathlib.Path.cwd", Role: m.Gives, Facts: m.OnDisk},
	{Names: "int float bool len abs round ord hex hash sum range time.time time.time_ns time.monotonic math.floor math.ceil random.random " +
		"random.randint random.randrange random.getrandbits os.getpid uuid.uuid1 uuid.uuid4 uuid.uuid5 uuid.UUID secrets.token_hex " +
		"secrets.token_urlsafe base64.urlsafe_b64encode base64.b32encode binascii.hexlify datetime.date datetime.date.today decimal.Decimal " +
		"django.utils.text.slugify slugify.slugify django.utils.http.urlsafe_base64_encode django.utils.http.int_to_base36 " +
		"django.utils.crypto.get_random_string .hexdigest .hex .timestamp .total_seconds .strftime .zfill .pk .year .month .day .status_code",
		Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "str bytes list tuple set dict sorted reversed iter collections.OrderedDict django.utils.encoding.force_str " +
		"django.utils.encoding.force_text django.utils.encoding.smart_str django.utils.encoding.force_bytes django.utils.safestring.mark_safe", Role: m.Passes},
	{Names: "typing.cast filter", Role: m.Passes, Arg: 1},
	{Names: ".strip .lstrip .rstrip .lower .upper .casefold .removeprefix .removesuffix .encode .decode .copy .items",
		Role: m.Passes, Arg: m.Receiver, Refine: ifStringMethod},
	{Names: formatOperator, Role: m.Printf},
	{Names: ".format .format_map", Role: m.Formats, Arg: m.Receiver},
	{Names: "django.utils.html.format_html", Role: m.Formats},
	{Names: ".append", Role: m.Pushes, Arg: m.Receiver},
	{Names: ".join", Role: m.Joins, Method: true},
	{Names: "posixpath.join", Role: m.JoinsPath},
	{Names: "map", Role: m.Maps, Arg: 1},
	{Names: ".split .rsplit", Role: m.Splits, Arg: m.Receiver},
	{Names: "re.split", Role: m.Splits, Arg: 1, Regexp: true},
	{Names: ".partition .rpartition", Role: m.Cuts, Arg: m.Receiver},
	{Names: ".replace", Role: m.Replaces, Arg: m.Receiver},
	{Names: "re.sub regex.sub", Role: m.Replaces, Arg: 2, Keyword: "string", Regexp: true},
	{Names: ".sub", Role: m.Replaces, Arg: 1, Method: true, Regexp: true},
	{Names: ".startswith .endswith", Role: m.Compares, Arg: m.Receiver},
	{Names: inOperator, Role: m.Validates, Facts: m.Plain, Refine: comparesIfLiteral},
	{Names: ".isdigit .isdecimal .isnumeric .isalnum .isalpha .isidentifier", Role: m.Validates, Arg: m.Receiver},
	{Names: "re.match re.fullmatch re.search", Role: m.Validates, Arg: 1, Refine: matchesIfWrittenOut},
	{Names: ".match .fullmatch django.core.validators.validate_slug", Role: m.Validates},

	// What shows that a text is no URL, or is signed.
	{Names: "re.compile regex.compile re.findall re.finditer glob.glob glob.iglob .glob .rglob django.urls.path django.urls.re_path " +
		"django.conf.urls.url .route .api_route .add_url_rule .add_route .app.get .app.post .router.get .router.post .strptime .xpath .findall " +
		".findtext .iterfind", Role: m.Matches},
	{Names: "fnmatch.fnmatch fnmatch.filter", Role: m.Matches, Arg: 1},
	{Names: "hashlib.md5 hashlib.sha1 hashlib.sha224 hashlib.sha256 hashlib.sha384 hashlib.sha512 hashlib.blake2b hashlib.new hmac.new hmac.HMAC " +
		"hmac.digest Hash.update", Role: m.Hashes, Returns: typeHash},
	{Names: pathOperator + " pathlib.Path pathlib.PurePath .joinpath os.path.abspath os.path.realpath os.path.normpath os.path.dirname",
		Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "os.path.join", Role: m.OpensFile, Facts: m.OnDisk, Refine: lang.JoinsIfURL},
	{Names: "open io.open codecs.open os.path.relpath os.path.exists os.path.isfile os.path.isdir os.path.getsize os.makedirs os.mkdir os.listdir " +
		"os.scandir os.walk os.remove os.unlink os.rename os.replace os.rmdir os.stat os.chdir os.chmod os.symlink shutil.copy shutil.copy2 " +
		"shutil.copyfile shutil.copytree shutil.move shutil.rmtree .to_csv .savefig flask.render_template flask.send_file django.shortcuts.render " +
		".render_to_string .get_template .select_template .TemplateResponse", Role: m.OpensFile},
	{Names: "print warnings.warn sys.exit sys.stdout.write sys.stderr.write click.echo click.secho typer.echo logging.debug logging.info logging.warning " +
		"logging.error logging.exception logging.critical .logger.debug .logger.info .logger.warning .logger.error .logger.exception .logger.critical " +
		"django.utils.translation.gettext django.utils.translation.gettext_lazy gettext.gettext shlex.join", Role: m.Logs},
}

// argument is the i'th operand after the subject, or the one that is passed under keyword.
func argument(use *m.Meaning, i int, keyword string) *m.Expr {
	if arg := use.Operand(i); arg != nil && arg.Key == nil {
		return arg
	}
	return use.Expr.Keyword(keyword)
}

func bySafe(f *m.File, use *m.Meaning) { keepSafe(f, use, argument(use, 0, "safe")) }

// keepSafe makes the encoder keep what safe lists, in place of its default.
func keepSafe(f *m.File, use *m.Meaning, safe *m.Expr) {
	if safe == nil || use.Encoder == nil {
		return
	}
	switch kept, known := f.Constant(safe); {
	case !known:
		use.Encoder = nil
	case kept == "" && !use.Encoder.SpaceAsPlus():
		use.Encoder = percent.EncoderByID("py.quote_safe_empty")
	case kept != "" && (kept != "/" || !use.Encoder.Keeps('/')):
		name := m.NameOf(use.Expr.X) + ` with safe="` + kept + `"`
		use.Encoder = percent.NewEncoder(name, percent.Strict.Keeping(kept).Kept(), use.Encoder.SpaceAsPlus())
	}
}

func byQuoteVia(f *m.File, use *m.Meaning) {
	if via := use.Expr.Keyword("quote_via"); via != nil {
		switch api := f.Dialect.Named(f.Path(via)); {
		case api == nil || api.Role != m.Encodes:
			use.Role, use.Facts, use.Encoder = m.Gives, m.Serialized, nil
		case api.Codec == "py.quote":
			use.Encoder = percent.EncoderByID("py.quote_safe_empty")
		}
	}
	keepSafe(f, use, use.Expr.Keyword("safe"))
}

func byPlus(_ *m.File, use *m.Meaning) {
	if plus := argument(use, 0, "plus"); plus != nil && plus.Name != "True" {
		use.Encoder = percent.EncoderByID("py.quote")
	}
}

func unlessOtherAlphabet(_ *m.File, use *m.Meaning) {
	if len(use.Rest) > 0 {
		use.Role, use.Facts = m.Gives, m.Plain
	}
}

// withoutBase drops the further arguments, which are options.
func withoutBase(_ *m.File, use *m.Meaning) { use.Rest = nil }

// ifGivenParams tells an HTTP client from a web session, a cache and a database, which have the same methods.
func ifGivenParams(_ *m.File, use *m.Meaning) {
	if use.Expr.Keyword("params") == nil && use.Expr.Keyword("headers") == nil {
		use.Role = m.NoRole
	}
}

func byDomainKeyword(_ *m.File, use *m.Meaning) {
	use.Subject, use.Rest = use.Expr.Keyword("domain"), nil
}

func unlessConverted(_ *m.File, use *m.Meaning) {
	if convert := use.Expr.Keyword("type"); convert != nil && convert.Name != "str" {
		use.Facts = m.Plain
	}
}

// ifStringMethod leaves out properties and the functions of modules, such as jwt.encode and self.items.
func ifStringMethod(f *m.File, use *m.Meaning) {
	charset, _ := f.Constant(use.Operand(0))
	coder := m.Vocabulary("encode decode").Has(m.NameOf(use.Expr.X))
	if !use.Expr.Is(m.Call) || f.Resolve(use.Subject).Is(m.Import) || coder && use.Operand(0) != nil && charset == "" {
		use.Role = m.NoRole
	}
}

// comparesIfLiteral tells "://" in url from kind in KINDS.
func comparesIfLiteral(_ *m.File, use *m.Meaning) {
	if use.Subject.Is(m.Literal) {
		use.Role = m.Compares
	}
}

// matchesIfWrittenOut keeps a pattern that looks like a URL from being judged as one.
func matchesIfWrittenOut(f *m.File, use *m.Meaning) {
	pattern := use.Operand(0)
	for _, piece := range f.Value(pattern) {
		if piece.Text != nil && strings.ContainsAny(piece.Text.Value, "/=") {
			use.Role, use.Subject, use.Rest = m.Matches, pattern, nil
		}
	}
}
