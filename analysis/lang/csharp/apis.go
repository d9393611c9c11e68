package csharp

import (
	"strings"

	"urlls/analysis/lang"
	"urlls/analysis/lang/typed"
	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	componentEncoder = "cs.Uri.EscapeDataString"
	typeURI          = "Uri"
	typeQuery        = "HttpValueCollection"
)

var apis = []m.API{
	// Encoders and decoders.
	{Names: "Uri.EscapeDataString", Role: m.Encodes, Codec: componentEncoder, Keyword: "stringToEscape"},
	{Names: "Uri.EscapeUriString", Role: m.Encodes, Codec: "cs.Uri.EscapeUriString", Keyword: "stringToEscape", Legacy: true},
	{Names: "WebUtility.UrlEncode", Role: m.Encodes, Codec: "cs.WebUtility.UrlEncode", Keyword: "value"},
	{Names: "HttpUtility.UrlEncode .Server.UrlEncode", Role: m.Encodes, Codec: "cs.HttpUtility.UrlEncode", Keyword: "str"},
	{Names: "HttpUtility.UrlPathEncode .Server.UrlPathEncode", Role: m.Encodes, Codec: "cs.HttpUtility.UrlPathEncode", Keyword: "str"},
	{Names: "HttpUtility.UrlEncodeUnicode", Role: m.Encodes, Codec: "cs.HttpUtility.UrlEncode", Legacy: true, Refine: typed.AsWritten},
	{Names: "UrlEncoder.Default.Encode UrlEncoder.Encode", Role: m.Encodes, Refine: typed.Keeps("UrlEncoder.Encode", "-._~!$()*,;@")},
	{Names: "Uri.UnescapeDataString", Role: m.Decodes, Codec: "cs.Uri.UnescapeDataString", Keyword: "stringToUnescape"},
	{Names: "WebUtility.UrlDecode", Role: m.Decodes, Codec: "cs.WebUtility.UrlDecode"},
	{Names: "HttpUtility.UrlDecode .Server.UrlDecode", Role: m.Decodes, Codec: "cs.HttpUtility.UrlDecode"},
	{Names: "WebUtility.HtmlEncode HttpUtility.HtmlEncode HttpUtility.HtmlAttributeEncode HtmlEncoder.Default.Encode HtmlEncoder.Encode " +
		".Server.HtmlEncode SecurityElement.Escape", Role: m.EscapesHTML},
	{Names: "Convert.ToBase64String", Role: m.Base64},

	// Queries.
	{Names: "QueryHelpers.AddQueryString", Role: m.TakesRaw, Arg: 2, Position: percent.QueryValue, Part: m.WholeURL, Refine: pairOrMap},
	{Names: "QueryString.Create QueryString.Add QueryBuilder.Add", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue, Refine: pairOrMap},
	{Names: "QueryBuilder", Role: m.BuildsQuery, Codec: componentEncoder},
	{Names: "FormUrlEncodedContent", Role: m.BuildsQuery, Codec: "cs.WebUtility.UrlEncode"},
	{Names: "HttpUtility.ParseQueryString", Role: m.ParsesQuery, Codec: "cs.HttpUtility.UrlDecode", Returns: typeQuery},
	{Names: "QueryHelpers.ParseQuery QueryHelpers.ParseNullableQuery", Role: m.ParsesQuery, Codec: "cs.WebUtility.UrlDecode"},
	{Names: "HttpValueCollection.Add HttpValueCollection.Set", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue},
	{Names: "HttpValueCollection.ToString", Role: m.BuildsQuery, Arg: m.Receiver, Codec: "cs.HttpUtility.UrlEncode"},
	{Names: "HttpValueCollection.Get", Role: m.Gives, Facts: m.Decoded | m.String},
	{Names: ".AddQueryParameter .SetQueryParam .AppendQueryParam", Role: m.TakesRaw, Arg: 1, Position: percent.QueryValue, Refine: unlessToldOtherwise},
	{Names: ".AddUrlSegment", Role: m.TakesRaw, Arg: 1, Position: percent.Segment, Refine: unlessToldOtherwise},
	{Names: "UriBuilder.Query=", Role: m.TakesPart, Position: percent.Query},

	// Parsed URLs.
	{Names: "Uri", Role: m.ParsesURL, Keyword: "uriString", Facts: m.Throws, Part: m.WholeURL, Returns: typeURI, Refine: byBase},
	{Names: "Uri.TryCreate", Role: m.ParsesURL, Refine: byBase},
	{Names: "UriBuilder.Uri .RequestUri .BaseAddress .Request.Url", Role: m.Gives, Part: m.WholeURL, Returns: typeURI},
	{Names: "Uri.Scheme .Request.Scheme HttpRequest.Scheme", Role: m.Gives, Part: m.SchemeName, Facts: m.String},
	{Names: "Uri.Host Uri.DnsSafeHost Uri.IdnHost UriBuilder.Host .Request.Host.Host HttpRequest.Host.Host", Role: m.Gives, Part: m.Hostname, Facts: m.String},
	{Names: "Uri.Authority .Request.Host.Value", Role: m.Gives, Part: m.HostAndPort, Facts: m.String},
	{Names: "Uri.AbsolutePath", Role: m.Gives, Part: m.RawPath, Facts: m.String},
	{Names: "Uri.Query UriBuilder.Query .Request.QueryString.Value HttpRequest.QueryString.Value", Role: m.Gives, Part: m.QuestionQuery, Facts: m.String},
	{Names: "Uri.Fragment", Role: m.Gives, Part: m.HashFragment, Facts: m.String},
	{Names: "Uri.LocalPath", Role: m.Gives, Facts: m.Decoded | m.String},
	{Names: "Uri.AbsoluteUri Uri.OriginalString Uri.PathAndQuery Uri.ToString Uri.GetLeftPart UriBuilder.ToString .GetEncodedUrl .GetDisplayUrl .Request.RawUrl",
		Role: m.Gives, Part: m.WholeURL, Facts: m.String},

	// What takes a URL.
	{Names: "HttpClient.GetAsync HttpClient.PostAsync HttpClient.PutAsync HttpClient.PatchAsync HttpClient.DeleteAsync .GetStringAsync .GetByteArrayAsync " +
		"HttpClient.GetStreamAsync .GetFromJsonAsync .PostAsJsonAsync .PutAsJsonAsync .PatchAsJsonAsync .DeleteFromJsonAsync WebRequest.Create " +
		"WebRequest.CreateHttp .DownloadString .DownloadStringTaskAsync WebClient.DownloadFile WebClient.DownloadData .UploadString RestClient RestRequest " +
		"Redirect RedirectPermanent LocalRedirect RedirectResult .Redirect .NavigateTo UnityWebRequest.Get Application.OpenURL",
		Role: m.Requests, Keyword: "requestUri"},
	{Names: "HttpRequestMessage", Role: m.Requests, Arg: 1, Keyword: "requestUri"},
	{Names: ".NavigateUrl= .Headers.Location=", Role: m.Requests},
	{Names: "CookieOptions.Domain= CookieBuilder.Domain= HttpCookie.Domain= .Cookie.Domain=", Role: m.SetsCookie},
	{Names: "Cookie", Role: m.SetsCookie, Arg: 3, Keyword: "domain"},

	// Where values come from.
	{Names: typed.Parameter, Role: m.Gives, Facts: typed.RequestText, Returns: typed.Parameter},
	{Names: ".Request.Query .Request.Form .Request.RouteValues .Request.Params HttpRequest.Query HttpRequest.Form", Role: m.Gives, Facts: typed.Request},
	{Names: ".Request.QueryString HttpRequest.QueryString", Role: m.Gives, Facts: typed.Request, Refine: unlessIndexed},
	{Names: "Console.ReadLine", Role: m.Gives, Facts: m.Input | m.String},
	{Names: "Environment.GetEnvironmentVariable ConfigurationManager.AppSettings .Configuration .GetConnectionString", Role: m.Gives, Facts: m.Environment},
	{Names: "IConfiguration", Role: m.Gives, Facts: m.Environment, Returns: "IConfiguration"},
	{Names: "JsonSerializer.Serialize JsonConvert.SerializeObject", Role: m.Gives, Facts: m.Structured | m.String},
	{Names: "Directory.GetCurrentDirectory Path.GetTempPath Environment.CurrentDirectory Environment.GetFolderPath .BaseDirectory .ContentRootPath .WebRootPath " +
		"Application.dataPath Application.persistentDataPath", Role: m.Gives, Facts: m.OnDisk},
	{Names: "int.Parse long.Parse double.Parse decimal.Parse bool.Parse Guid.NewGuid Guid.Parse Convert.ToInt32 Convert.ToInt64 Convert.ToBoolean " +
		"Convert.ToHexString Math.Abs Math.Min Math.Max Math.Round WebEncoders.Base64UrlEncode Base64Url.EncodeToString Base64UrlEncoder.Encode " +
		".Length .Count .Port .Ticks .Year .Month .Day .TotalSeconds .ToUnixTimeSeconds .ToUnixTimeMilliseconds .IndexOf .GetHashCode", Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "StringBuilder Convert.ToString FormattableString.Invariant .UTF8.GetBytes .ASCII.GetBytes", Role: m.Passes},
	{Names: ".ToString", Role: m.Passes, Arg: m.Receiver, Refine: byFormat},
	{Names: ".ToLower .ToLowerInvariant .ToUpper .ToUpperInvariant .Normalize .ToArray .ToList .Where .OrderBy .Distinct .ConfigureAwait", Role: m.Passes, Arg: m.Receiver},
	{Names: ".Trim .TrimStart .TrimEnd", Role: m.Slices, Arg: m.Receiver, Refine: typed.KeepsText},
	{Names: "string.Format String.Format", Role: m.Formats, Refine: typed.SkipsLocale},
	{Names: "string.Concat String.Concat", Role: m.Concatenates},
	{Names: ".Append", Role: m.Appends, Arg: m.Receiver},
	{Names: ".Add", Role: m.Pushes, Arg: m.Receiver},
	{Names: "string.Join String.Join", Role: m.Joins, Refine: typed.SeparatorFirst},
	{Names: "Url.Combine", Role: m.JoinsPath},
	{Names: ".Select .ConvertAll", Role: m.Maps, Arg: m.Receiver},
	{Names: ".Split", Role: m.Splits, Arg: m.Receiver},
	{Names: ".Substring .Skip .Take .TakeLast", Role: m.Slices, Arg: m.Receiver},
	{Names: ".Replace", Role: m.Replaces, Arg: m.Receiver},
	{Names: "Regex.Replace", Role: m.Replaces, Regexp: true, Refine: onInstance},
	{Names: ".StartsWith .EndsWith", Role: m.Compares, Arg: m.Receiver},
	{Names: ".IsMatch .Contains .ContainsKey int.TryParse long.TryParse Guid.TryParse Enum.TryParse", Role: m.Validates},

	// What shows that a text is no URL, or is signed.
	{Names: "Regex .MapGet .MapPost .MapPut .MapPatch .MapDelete .MapGroup .MapHub .MapRoute .MapControllerRoute", Role: m.Matches},
	{Names: ".ComputeHash .HashData .SignData .AppendData", Role: m.Hashes},
	{Names: "Path.Combine Path.Join", Role: m.OpensFile, Facts: m.OnDisk, Refine: lang.JoinsIfURL},
	{Names: "Path.GetFullPath Path.GetDirectoryName File.Exists File.Open File.OpenRead File.OpenWrite File.Create File.Delete File.Copy " +
		"File.Move .ReadAllText .ReadAllTextAsync .ReadAllBytes .ReadAllLines .WriteAllText .WriteAllTextAsync .WriteAllBytes Directory.Exists " +
		"Directory.CreateDirectory Directory.GetFiles Directory.Delete FileStream FileInfo DirectoryInfo StreamReader StreamWriter .MapPath",
		Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "Console.Write Console.WriteLine Console.Error.WriteLine Debug.WriteLine Trace.WriteLine Debug.Log .LogTrace .LogDebug .LogInformation .LogWarning " +
		".LogError .LogCritical .Information .Warning .Debug .Info .Warn", Role: m.Logs},
}

// pairOrMap reads the overloads that take all parameters at once, in place of a name and a value.
func pairOrMap(_ *m.File, use *m.Meaning) {
	if use.Subject == nil && len(use.Rest) > 0 {
		last := len(use.Rest) - 1
		use.Role, use.Subject, use.Rest = m.BuildsQuery, use.Rest[last], use.Rest[:last]
		use.Encoder = percent.EncoderByID(componentEncoder)
	}
}

// unlessToldOtherwise is for builders whose third argument turns encoding off.
func unlessToldOtherwise(_ *m.File, use *m.Meaning) {
	if len(use.Rest) > 1 {
		use.Role = m.NoRole
	}
}

// byBase tells new Uri(baseUri, reference) from new Uri(text, kind).
func byBase(f *m.File, use *m.Meaning) {
	switch second := use.Operand(0); {
	case second == nil:
	case strings.Contains(f.Source(second), "UriKind"), m.WordsOf(m.NameOf(second)).Last() == "kind":
		use.Rest = nil
	default:
		use.Subject, use.Rest = second, []*m.Expr{use.Subject}
	}
}

// unlessIndexed tells ASP.NET Core's QueryString, which is the raw text, from the older collection of values.
func unlessIndexed(_ *m.File, use *m.Meaning) {
	if !use.Expr.Parent.Is(m.Index) {
		use.Facts, use.Part = 0, m.QuestionQuery
	}
}

// byFormat knows that only numbers, dates and the like take a format or a culture, and that a local time has an offset.
func byFormat(f *m.File, use *m.Meaning) {
	if len(use.Rest) == 0 {
		return
	}
	use.Role, use.Facts = m.Gives, m.Plain
	layout, _ := f.Constant(use.Rest[0])
	isLocal := strings.HasPrefix(f.Path(use.Subject), "DateTimeOffset") || f.Path(use.Subject) == "DateTime.Now"
	if strings.HasSuffix(layout, "zzz") || strings.EqualFold(layout, "o") && isLocal {
		use.Facts = m.Zoned | m.String
	}
}

// onInstance tells regex.Replace(text, with) from Regex.Replace(text, pattern, with).
func onInstance(_ *m.File, use *m.Meaning) {
	if callee := use.Expr.X; callee.Is(m.Member) && len(use.Rest) == 1 {
		use.Rest = []*m.Expr{callee.X, use.Rest[0]}
	}
}
