package golang

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	typeURL     = "url.URL"
	typeValues  = "url.Values"
	typeRequest = "http.Request"
	typeHash    = "hash.Hash"
)

var apis = []m.API{
	// Encoders and decoders.
	{Names: "url.QueryEscape template.URLQueryEscaper", Role: m.Encodes, Codec: "go.QueryEscape"},
	{Names: "url.PathEscape", Role: m.Encodes, Codec: "go.PathEscape"},
	{Names: "url.URL.EscapedPath", Role: m.Gives, Part: m.RawPath, Facts: m.String, Refine: encodesPathOfLiteral},
	{Names: "url.Userinfo.String", Role: m.Gives, Facts: m.Cleaned, Refine: encodesUser},
	{Names: "url.QueryUnescape", Role: m.Decodes, Codec: "go.QueryUnescape"},
	{Names: "url.PathUnescape", Role: m.Decodes, Codec: "go.PathUnescape"},
	{Names: "html.EscapeString template.HTMLEscapeString template.HTMLEscaper", Role: m.EscapesHTML},
	{Names: "base64.StdEncoding.EncodeToString base64.RawStdEncoding.EncodeToString", Role: m.Base64},

	// Queries.
	{Names: "url.Values.Encode", Role: m.BuildsQuery, Arg: m.Receiver, Codec: "go.QueryEscape"},
	{Names: "query.Values", Role: m.Gives, Returns: typeValues},
	{Names: "url.ParseQuery", Role: m.ParsesQuery, Codec: "go.ParseQuery", Returns: typeValues},
	{Names: "url.URL.Query .URL.Query", Role: m.Gives, Facts: m.Decoded, Returns: typeValues},
	{Names: "url.Values.Get", Role: m.Gives, Facts: m.String, Refine: asItsReceiver},
	{Names: "url.Values.Set url.Values.Add .SetQueryParam", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue},
	{Names: ".SetPathParam", Role: m.TakesRaw, Arg: 1, Position: percent.Segment},

	// Parsed URLs. Path and Fragment hold decoded text.
	{Names: "url.Parse url.ParseRequestURI", Role: m.ParsesURL, Part: m.WholeURL, Returns: typeURL},
	{Names: "url.URL.Parse .baseURL.Parse .BaseURL.Parse", Role: m.Resolves, Method: true, Part: m.WholeURL, Returns: typeURL},
	{Names: "url.URL.ResolveReference", Role: m.Resolves, Method: true, Part: m.WholeURL, Returns: typeURL, Refine: resolvesParsedText},
	{Names: "url.JoinPath", Role: m.JoinsPath},
	{Names: "url.URL.JoinPath", Role: m.JoinsPath, Arg: m.Receiver, Returns: typeURL},
	{Names: "http.Request.URL", Role: m.Gives, Part: m.WholeURL, Returns: typeURL},
	{Names: "url.URL.Scheme .URL.Scheme", Role: m.Gives, Part: m.SchemeName, Facts: m.String},
	{Names: "url.URL.Hostname .URL.Hostname", Role: m.Gives, Part: m.Hostname, Facts: m.String},
	{Names: "url.URL.Host .URL.Host http.Request.Host", Role: m.Gives, Part: m.HostAndPort, Facts: m.String},
	{Names: "net.SplitHostPort", Role: m.Gives, Part: m.Hostname, Facts: m.String},
	{Names: "url.URL.Path url.URL.Fragment url.Userinfo.Username url.Userinfo.Password", Role: m.Gives, Facts: m.Decoded | m.String},
	{Names: "url.URL.RawPath", Role: m.Gives, Part: m.RawPath, Facts: m.String},
	{Names: "url.URL.RawQuery .URL.RawQuery", Role: m.Gives, Part: m.RawQuery, Facts: m.String},
	{Names: "url.URL.RawFragment url.URL.EscapedFragment", Role: m.Gives, Part: m.RawFragment, Facts: m.String},
	{Names: "url.URL.User", Role: m.Gives, Returns: "url.Userinfo"},
	{Names: "url.URL.String url.URL.RequestURI .URL.String .URL.RequestURI http.Request.RequestURI http.Request.Referer",
		Role: m.Gives, Part: m.WholeURL, Facts: m.String},
	{Names: "url.URL.Path= .URL.Path=", Role: m.TakesRaw, Position: percent.Path},
	{Names: "url.URL.Fragment=", Role: m.TakesRaw, Position: percent.Fragment},
	{Names: "url.URL.RawPath=", Role: m.TakesPart, Position: percent.Path},
	{Names: ".RawQuery= .SetQueryString", Role: m.TakesPart, Position: percent.Query},
	{Names: "url.User", Role: m.TakesRaw, Position: percent.Username, Returns: "url.Userinfo"},
	{Names: "url.UserPassword", Role: m.TakesRaw, Arg: 1, Position: percent.Password, Returns: "url.Userinfo"},

	// What takes a URL.
	{Names: "http.Get http.Head http.Post http.PostForm http.RedirectHandler http.Client.Get http.Client.Head http.Client.Post http.Client.PostForm " +
		"http.DefaultClient.Get http.DefaultClient.Head http.DefaultClient.Post .httpClient.Get .httpClient.Post .HTTPClient.Get .HTTPClient.Post " +
		"retryablehttp.Get retryablehttp.Post websocket.DefaultDialer.Dial websocket.Dialer.Dial browser.OpenURL .SetRequestURI " +
		"resty.Request.Get resty.Request.Post resty.Request.Put resty.Request.Patch resty.Request.Delete fiber.Ctx.Redirect", Role: m.Requests},
	{Names: "http.NewRequest httptest.NewRequest retryablehttp.NewRequest", Role: m.Requests, Arg: 1, Returns: typeRequest},
	{Names: "http.NewRequestWithContext httptest.NewRequestWithContext", Role: m.Requests, Arg: 2, Returns: typeRequest},
	{Names: "gin.Context.Redirect echo.Context.Redirect", Role: m.Requests, Arg: 1},
	{Names: "http.Redirect", Role: m.Requests, Arg: 2},
	{Names: "http.Header.Set http.Header.Add gin.Context.Header", Role: m.Requests, Arg: 1, Refine: typed.IfLocation},
	{Names: "http.ResponseWriter.Header http.Request.Header", Role: m.Gives, Returns: "http.Header"},
	{Names: "resty.Client.R", Role: m.Gives, Returns: "resty.Request"},
	{Names: "resty.New", Role: m.Gives, Returns: "resty.Client"},
	{Names: "http.Cookie.Domain= fiber.Cookie.Domain=", Role: m.SetsCookie},
	{Names: "gin.Context.SetCookie", Role: m.SetsCookie, Arg: 4},

	// Where values come from.
	{Names: "http.Request.FormValue http.Request.PostFormValue http.Request.PathValue .Request.FormValue gin.Context.Query gin.Context.DefaultQuery " +
		"gin.Context.GetQuery gin.Context.PostForm gin.Context.DefaultPostForm gin.Context.Param echo.Context.QueryParam echo.Context.FormValue " +
		"fiber.Ctx.Query fiber.Ctx.FormValue", Role: m.Gives, Facts: typed.RequestText},
	{Names: "http.Request.Form http.Request.PostForm echo.Context.QueryParams", Role: m.Gives, Facts: typed.Request, Returns: typeValues},
	{Names: "gin.Context.Request echo.Context.Request", Role: m.Gives, Returns: typeRequest},
	{Names: "chi.URLParam echo.Context.Param fiber.Ctx.Params", Role: m.Gives, Facts: m.Input | m.String}, // decoded on some routes only
	{Names: "mux.Vars", Role: m.Gives, Facts: m.Input},
	{Names: "os.Args flag.Args", Role: m.Gives, Facts: m.Argument},
	{Names: "flag.Arg", Role: m.Gives, Facts: m.Argument | m.String},
	{Names: "os.Getenv os.LookupEnv runtime.GOOS runtime.GOARCH viper.GetString", Role: m.Gives, Facts: m.Environment | m.String},
	{Names: "json.Marshal json.MarshalIndent", Role: m.Gives, Facts: m.Structured},
	{Names: "time.Now time.Unix time.Time.UTC time.Time.Add time.Time.AddDate time.Time.In", Role: m.Gives, Returns: "time.Time"},
	{Names: "time.Time.Format", Role: m.Gives, Facts: m.Plain, Refine: byLayout},
	{Names: "os.Getwd os.TempDir os.UserHomeDir os.UserCacheDir os.UserConfigDir os.MkdirTemp os.Executable .TempDir", Role: m.Gives, Facts: m.OnDisk},
	{Names: "len cap int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float32 float64 strconv.Itoa strconv.Atoi strconv.FormatInt " +
		"strconv.FormatUint strconv.FormatBool strconv.FormatFloat strconv.ParseInt strconv.ParseUint strconv.ParseBool strconv.ParseFloat " +
		"hex.EncodeToString base64.URLEncoding.EncodeToString base64.RawURLEncoding.EncodeToString base32.StdEncoding.EncodeToString " +
		"uuid.New uuid.NewString uuid.NewV4 uuid.NewV7 uuid.Parse uuid.MustParse rand.Int rand.Intn rand.IntN rand.Int63 rand.Text " +
		"url.URL.Port .Unix .UnixMilli .UnixNano .Seconds .Milliseconds .Hex .Len", Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "string strings.TrimSpace strings.ToLower strings.ToUpper strings.Clone strings.NewReader bytes.NewBufferString path.Clean", Role: m.Passes},
	{Names: ".String", Role: m.Passes, Arg: m.Receiver},
	{Names: "fmt.Sprintf", Role: m.Printf},
	{Names: "fmt.Sprint", Role: m.Concatenates},
	{Names: ".WriteString .WriteByte .WriteRune", Role: m.Appends, Arg: m.Receiver},
	{Names: "strings.Join", Role: m.Joins},
	{Names: "path.Join", Role: m.JoinsPath},
	{Names: "lo.Map", Role: m.Maps},
	{Names: "strings.Split strings.SplitN strings.SplitSeq", Role: m.Splits},
	{Names: "strings.Cut", Role: m.Cuts},
	{Names: "strings.Trim strings.TrimLeft strings.TrimRight strings.TrimPrefix strings.TrimSuffix strings.CutPrefix strings.CutSuffix",
		Role: m.Slices, Refine: typed.KeepsText},
	{Names: "strings.Replace strings.ReplaceAll", Role: m.Replaces},
	{Names: "strings.NewReplacer", Role: m.Gives, Returns: "strings.Replacer"},
	{Names: "strings.Replacer.Replace", Role: m.Replaces, Refine: byReplacer},
	{Names: ".ReplaceAllString .ReplaceAllLiteralString .ReplaceAllStringFunc", Role: m.Replaces, Method: true, Regexp: true},
	{Names: "strings.HasPrefix strings.HasSuffix strings.Contains strings.Index", Role: m.Compares},
	{Names: ".MatchString slices.Contains strings.ContainsAny strings.ContainsRune", Role: m.Validates},

	// What shows that a text is no URL, or is signed.
	{Names: "regexp.MustCompile regexp.Compile regexp.MustCompilePOSIX path.Match filepath.Match filepath.Glob .Handle .HandleFunc .PathPrefix " +
		".Route .Mount .Group http.StripPrefix", Role: m.Matches},
	{Names: "hmac.New md5.New sha1.New sha256.New sha512.New", Role: m.Gives, Returns: typeHash},
	{Names: "hash.Hash.Write md5.Sum sha1.Sum sha256.Sum256 sha512.Sum512 ed25519.Sign", Role: m.Hashes},
	{Names: "io.WriteString fmt.Fprintf fmt.Fprint fmt.Fprintln", Role: m.Logs, Refine: byWriter},
	{Names: "filepath.Join", Role: m.OpensFile, Facts: m.OnDisk, Refine: lang.JoinsIfURL},
	{Names: "filepath.Abs filepath.Clean filepath.Dir filepath.Rel filepath.FromSlash filepath.Walk filepath.WalkDir os.Open os.OpenFile " +
		"os.Create os.ReadFile os.WriteFile os.ReadDir os.Stat os.Lstat os.Mkdir os.MkdirAll os.Remove os.RemoveAll os.Rename os.Chdir os.Chmod " +
		"os.Symlink os.Readlink os.DirFS ioutil.ReadFile ioutil.WriteFile ioutil.ReadDir fs.ReadFile http.Dir http.ServeFile",
		Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "fmt.Print fmt.Println errors.New errors.Wrap errors.Wrapf panic println http.Error .Printf .Println .Errorf .Fatal .Fatalf .Fatalln .Panicf " +
		".Logf .Skipf .Debug .Debugf .Info .Infof .Warn .Warnf .Warningf .Tracef .Noticef .Msg .Msgf slog.Error", Role: m.Logs},
}

// receiverOf is the value on which a method is called, with any & taken off.
func receiverOf(f *m.File, use *m.Meaning) *m.Expr {
	if callee := use.Expr.X; use.Expr.Is(m.Call) && callee.Is(m.Member) {
		return f.Resolve(callee.X)
	}
	return nil
}

// encodesPathOfLiteral reads (&url.URL{Path: p}).EscapedPath().
func encodesPathOfLiteral(f *m.File, use *m.Meaning) {
	if literal := receiverOf(f, use); literal.Is(m.Map) && len(literal.Args) == 1 && literal.Keyword("Path").Is(m.Assign) {
		use.Role, use.Subject, use.Encoder = m.Encodes, literal.Args[0].Arg(0), percent.EncoderByID("go.URL.EscapedPath")
	}
}

// encodesUser reads url.User(name).String().
func encodesUser(f *m.File, use *m.Meaning) {
	if user := receiverOf(f, use); user.Is(m.Call) && f.Path(user.X) == "url.User" {
		use.Role, use.Subject, use.Encoder = m.Encodes, user.Arg(0), percent.EncoderByID("go.User")
	}
}

// asItsReceiver tells a value of a parsed query from one that the program has set itself.
func asItsReceiver(f *m.File, use *m.Meaning) {
	values := receiverOf(f, use)
	if hole := f.Value(values).Hole(); hole != nil {
		use.Facts |= hole.Facts & typed.Request
	}
	if values.Is(m.Call) && values.X.Is(m.Member) && m.NameOf(values.X.X) == "URL" {
		use.Facts |= m.Input // r.URL.Query()
	}
}

// resolvesParsedText finds the text behind the *url.URL that ResolveReference takes.
func resolvesParsedText(f *m.File, use *m.Meaning) {
	reference := f.Resolve(use.Subject)
	if parsed := f.Meaning(reference); parsed.Role == m.ParsesURL {
		use.Subject = parsed.Subject
	} else if reference.Is(m.Map) && reference.Keyword("Path").Is(m.Assign) {
		use.Subject = reference.Keyword("Path").Arg(0)
	}
}

// byLayout knows that a time with a zone may hold a plus sign.
func byLayout(f *m.File, use *m.Meaning) {
	layout, _ := f.Constant(use.Subject)
	zoned := strings.HasPrefix(m.NameOf(use.Subject), "RFC") || strings.Contains(layout, "07")
	if zoned && m.NameOf(receiverOf(f, use)) != "UTC" {
		use.Facts = m.Zoned | m.String
	}
}

// byReplacer takes the pairs from the call that made the replacer.
func byReplacer(f *m.File, use *m.Meaning) {
	from, to := &m.Expr{Kind: m.List}, &m.Expr{Kind: m.List}
	if made := receiverOf(f, use); made.Is(m.Call) {
		for i := 0; i+1 < len(made.Args); i += 2 {
			from.Args, to.Args = append(from.Args, made.Args[i]), append(to.Args, made.Args[i+1])
		}
	}
	if use.Rest = []*m.Expr{from, to}; len(from.Args) == 0 {
		use.Role, use.Facts = m.Gives, m.Cleaned
	}
}

func byWriter(f *m.File, use *m.Meaning) {
	switch writer := f.Path(use.Subject); {
	case writer == typeHash:
		use.Role = m.Hashes
	case !strings.HasPrefix(writer, "os.Std"):
		use.Role = m.NoRole
	}
}
