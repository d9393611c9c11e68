package report

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"

	"urlls/core/percent"
	"urlls/core/weburl"
)

// says checks that the report holds each phrase, however it is spaced or wrapped. A phrase that starts
// with "!" must be absent.
func says(t *testing.T, r *Report, phrases ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(r.Plain()), " ")
	for _, phrase := range phrases {
		if phrase, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, phrase) == absent {
			t.Errorf("%q (absent: %t) in\n%s", phrase, absent, r.Plain())
		}
	}
}

func TestURLReports(t *testing.T) {
	// ‸ marks the cursor.
	for marked, phrases := range map[string][]string{
		"https://u:pa%24%24@sh‸op.example.co.uk": {"u:pa%24%24 → u:pa$$", "▸ host", "eTLD+1 example.co.uk", "co.uk (ICANN)", `adds the path "/"`},
		"https://me.github.io/":                  {"github.io (private)", "ICANN eTLD+1 github.io", "Domain=me.github.io", "!the parser"},
		"https://xn--bcher-kva.de/":              {"Unicode bücher.de", "Punycode xn--bcher-kva.de"},
		"http://0x7f.1/":                         {"IPv4 127.0.0.1 (loopback)", "for this host only", "!eTLD+1"},
		"http://[fe80::1]/":                      {"IPv6 fe80::1 (link-local)"},
		"db.corp.internal":                       {"Host", "internal (unlisted)"},
		"::1":                                    {"IPv6 ::1"},
		"example.com/a":                          {"put https:// before it", "eTLD+1 example.com"},
		"localhost:3000":                         {"takes this host for the scheme"},
		"com.example.app:/back":                  {"URL with no authority", "!eTLD+1"},
		"docs.v2/a":                              {"path-relative", "!eTLD+1"},
		"/a":                                     {"root-relative"},
		"//h":                                    {"scheme-relative"},
		"?q":                                     {"query only"},
		"#f":                                     {"fragment only"},
		"https://example.com:99999/?a=1":         {"Invalid URL", "0 to 65535", "eTLD+1 example.com", "a = 1"},
		"redis://u:p/w@h":                        {"if this is a password"},
		"urn:isbn:0451450523":                    {"URN", "namespace isbn", "name 0451450523"},
		"mailto:a%40b.c?subject=Hi":              {"URL with no authority", "to a@b.c", "subject = Hi"},
		"data:image/png;base64,c2VjcmV0IQ==":     {"type image/png", "size 7 bytes", "!c2Vj"},
		"data:,a%20b?secret#c":                   {"text/plain", "size 10 bytes", "cut short", "!secret"},
		"file:///C:/a%20b":                       {"file C:/a b"},
		"postgresql+psycopg://app@db/shop":       {"engine PostgreSQL", "database shop", "user app", "!cookies"},
		"jdbc:mysql://db:3306/shop":              {"server db", "engine MySQL", "database shop"},
		"/?q=a+b&‸q=c%20d":                       {"q = a b (repeated) ▸ q = c d (repeated)"},
		"/?to=https%3A%2F%2Fh%2F%3Fa%3D%2526":    {"│ host h", "│ query a = &"},
		"/%E5%8‸7%B9":                            {"凹 → U+51F9 → E5 87 B9 → %E5%87%B9", "1110|0101 10|000111 10|111001"},
		"/‸😀":                                    {"U+1F600 → F0 9F 98 80", "11110|000"},
		"/%‸2F":                                  {"/ → U+002F", "RFC 3986 delimiter"},
		"/?a=1‸+2":                               {"sub-delimiter", "read as a space"},
		"/1‸+2":                                  {"is a plus sign"},
		"https:/‸/h":                             {"starts the authority"},
		"https://h‸/a":                           {"separates path segments"},
		"https://h‸:1":                           {"starts the port"},
		"https://h‸?a":                           {"starts the query"},
		"https://u‸:p@h":                         {"ends the username"},
		"/a‸~":                                   {"unreserved"},
		"/a‸{":                                   {"unsafe", "should be written %7B"},
		"/%‸u51F9":                               {"U+51F9", "escape()", "!stray"},
		"/%C4%E3%BA%C3":                          {"not UTF-8 %C4%E3%BA%C3 → 你好 (read as GBK)"},
		"/%FF":                                   {"not UTF-8 %FF", "!GBK"},
		"ht\ttp://h/":                            {"URL with an authority", "tabs and line breaks", "parsed as http://h/"},
		"/100%":                                  {"stray %"},
		"HTTP:/H:80\\a/../b c":                   {"lower-cases the scheme", `writes "//"`, "lower-cases the host", "default port, 80", `reads "\"`, "resolves .", "encodes space in the path", "parsed as http://h/b%20c"},
	} {
		says(t, Read(strings.Replace(marked, "‸", "", 1), nil).Report(strings.Index(marked, "‸")), phrases...)
	}
}

func TestASchemeLikeTheBasesStartsNoHost(t *testing.T) {
	base, _ := weburl.Parse("https://example.com/a/", nil)
	says(t, Read("https:b", base).Report(NoCursor), "path b", "!host b", "parsed as https://example.com/a/b")
}

func TestEncoderReports(t *testing.T) {
	says(t, Encoder(percent.EncoderByID("js.encodeURI"), new("R&D 凹"), percent.QueryValue),
		"keeps A-Z a-z 0-9 ! # $ &", `result "R&D 凹" → R&D%20%E5%87%B9`, `▸ here query value: "R&D" arrives as "R"`,
		"right in fragment, a whole URL", "R%26D+%E5%87%B9 (JavaScript URLSearchParams; PHP urlencode")
	says(t, Encoder(percent.EncoderByID("js.encodeURIComponent"), nil, percent.Unknown),
		"it differs on ! ' ( ) *", "same bytes as JavaScript querystring.escape", "!result", "!▸")
	says(t, Encoder(percent.EncoderByID("php.rawurlencode"), new("a"), percent.Segment),
		"every value survives", "for signing strict RFC 3986", "C# Uri.EscapeDataString", "every known encoder gives the same")
	says(t, Encoder(percent.EncoderByID("cs.HttpUtility.UrlEncode"), nil, percent.Unknown), `" " → +`, "case of its hex digits")
}

func TestDecoderReports(t *testing.T) {
	says(t, Decoder(percent.DecoderByID("js.decodeURI"), new("a%2Fb%20")), `result "a%2Fb%20" → "a%2Fb "`, `"100%" → an error`, "whole URL")
	says(t, Decoder(percent.DecoderByID("php.urldecode"), nil), `"a+b%20c" → "a b c"`, `"caf<E9>"`, "a query name or value")
	says(t, Decoder(percent.DecoderByID("js.unescape"), nil), "garbles UTF-8")
}

func TestUnderlinesStayAlignedUnderWideText(t *testing.T) {
	got := diagram(weburl.Split("ws://例子.test/凹凸😀e\u0301?q"), Style{Columns: 80})
	want := "ws://例子.test/凹凸😀e\u0301?q\n" +
		"┬─   ┬────────┬─────── ┬\n" +
		"│    host     path     query\n" +
		"scheme\n"
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestColourIsOnlyAddedOnRequest(t *testing.T) {
	r := Read("https://h/", nil).Report(NoCursor)
	if !strings.Contains(r.Terminal(Style{Columns: 80, Color: true}), "\x1b[32mhost\x1b[0m") {
		t.Error("the host's label is not green")
	}
}

func TestVeryLongURLsAreShortened(t *testing.T) {
	for _, piece := range []string{"a", "凹", "%E5", "&k=v", "\u0301", "`", "/..", "=https://h/?x"} {
		r := Read("https://example.com/?"+strings.Repeat(piece, 20_000), nil).Report(NoCursor)
		drawn := r.Terminal(Style{Columns: 60})
		if len(drawn) > 20_000 || len(r.Markdown()) > 10_000 || width(strings.Split(drawn, "\n")[2]) > 60 {
			t.Errorf("%q: %d bytes", piece, len(drawn))
		}
	}
}

// FuzzTextStaysText checks that no input gets out of the code block or sends a control to the terminal.
func FuzzTextStaysText(f *testing.F) {
	f.Add("https://h/```\n# x](javascript:a)<img>?%0A%60%60%60%0A=%1B[31m\u202e\xff#\x1b]8;;\a", 12)
	f.Add("data:\x9b;base64,#", 0)
	f.Add("urn:%0D%0A````:x", -1)
	f.Fuzz(func(t *testing.T, text string, cursor int) {
		for _, r := range []*Report{
			Read(text, nil).Report(cursor), Comparison(text),
			Encoder(percent.NewEncoder(text, text, false), &text, percent.Path), Decoder(percent.Lenient, &text),
		} {
			var html strings.Builder
			if err := goldmark.Convert([]byte(r.Markdown()), &html); err != nil {
				t.Fatal(err)
			}
			const ownTags = 8 // p, strong, pre and code, opened and closed
			if strings.Count(html.String(), "<") != ownTags {
				t.Errorf("markup got out:\n%s", html.String())
			}
			drawn := r.Terminal(Style{Columns: 40})
			if !utf8.ValidString(drawn) || strings.ContainsFunc(drawn, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
				t.Errorf("a control got out: %q", drawn)
			}
		}
	})
}
