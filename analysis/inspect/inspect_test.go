package inspect

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/core/slug"
)

// marked opens a source in which ‸ is the cursor, or « and » enclose the selection. It is TypeScript,
// unless it starts with an extension and a colon, such as "txt:".
func marked(t testing.TB, text string) (*analysis.Document, source.Span) {
	path := "src/a.ts"
	if extension, rest, ok := strings.Cut(text, ":"); ok && slug.Make(extension) == extension {
		path, text = "src/a."+extension, rest
	}
	before, rest, _ := strings.Cut(strings.Replace(text, "‸", "«»", 1), "«")
	selected, after, _ := strings.Cut(rest, "»")
	doc := analysis.Open(path, "", before+selected+after)
	t.Cleanup(doc.Close)
	return doc, source.Span{Start: len(before), End: len(before + selected)}
}

func TestHover(t *testing.T) {
	for _, c := range []struct {
		source, covers string
		says           []string
	}{
		{
			`get("https://user:pa%24%24@shop.example.co.uk:8443/ca‸rt/items?id=42&ref=ad#summary")`,
			"https://user:pa%24%24@shop.example.co.uk:8443/cart/items?id=42&ref=ad#summary",
			[]string{
				"scheme https", "userinfo user:pa%24%24 → user:pa$$", "host shop.example.co.uk", "port 8443", "▸ path /cart/items",
				"query id=42&ref=ad", "fragment summary", "eTLD+1 example.co.uk",
			},
		},
		{`u = "https:\/\/h.test/😀\u51‸f9"`, `https:\/\/h.test/😀\u51f9`, []string{"path /😀凹", "凹 → U+51F9"}},
		{`u = ‸"https://h.test/"`, "https://h.test/", []string{"host h.test"}},
		{`new URL("../us‸ers", "https://h.test/api/v1/")`, "../users", []string{"path-relative", "lands at https://h.test/api/users"}},
		{`const b = "https://h.test/a"; new URL("#‸f", b)`, "#f", []string{"lands at https://h.test/a#f"}},
		{`u = "shop.exa‸mple.co.uk"`, "shop.example.co.uk", []string{"Host", "subdomain shop"}},
		{`u = "urn:is‸bn:123"`, "urn:isbn:123", []string{"namespace isbn"}},
		{`u = "https://h.test:99‸999/"`, "https://h.test:99999/", []string{"Invalid URL"}},
		{`const base = "https://h.test"; u = base + "/a‸?b=1"`, `base + "/a?b=1"`, []string{"origin https://h.test", "starts the query"}},
		{
			"fetch(`${api}/u/${id}?q=${encodeURI(te‸rm)}&n=${1 + 2}`)", "`${api}/u/${id}?q=${encodeURI(term)}&n=${1 + 2}`",
			[]string{
				"URL with holes", "base {api}", "path /u/{id}", "{id} (path segment, not encoded here)",
				`▸ {term} (query value, through encodeURI: "R&D" arrives as "R")`, "q = {term}",
			},
		},
		{"u = `https://a.example.com/‸${x}`", "`https://a.example.com/${x}`", []string{"origin https://a.example.com", "eTLD+1 example.com"}},
		{`u = "https://h.test/{id}/‸a"`, "https://h.test/{id}/a", []string{"{id} (path segment, a placeholder)"}},
		{"u = `a=${x}&‸b=2`", "`a=${x}&b=2`", []string{"query a={x}&b=2", "▸ b = 2"}},
		{`h = '<a href="/‸a?b=1&amp;c=2">'`, "/a?b=1&amp;c=2", []string{"b = 1 c = 2"}},
		{`u = "/find?q=" + enco‸deURI(t)`, "encodeURI(t)", []string{"Encoder", `here query value: "R&D" arrives as "R"`}},
		{`encodeURIComponent("a b‸&c")`, `encodeURIComponent("a b&c")`, []string{`result "a b&c" → a%20b%26c`}},
		{`parts.map(encode‸URIComponent)`, "encodeURIComponent", []string{"Encoder"}},
		{`dec‸odeURI("a%2Fb")`, `decodeURI("a%2Fb")`, []string{"Decoder", `result "a%2Fb" → "a%2Fb"`}},
		{`t = "%E5%‸87%B9"`, "%E5%87%B9", []string{"→ 凹", "U+51F9"}},
		{"// See (https://h.te‸st/a_(b)).\nf()", "https://h.test/a_(b)", []string{"path /a_(b)"}},
		{`log("see https://h.te‸st/a for more on this")`, "https://h.test/a", []string{"path /a"}},
		{"txt:\ufeffx\r\n详见https://h.test/‸凹。下一句\r\n", "https://h.test/凹", []string{"U+51F9"}},
		{"txt:[a](mailto:a‸@h.test), b", "mailto:a@h.test", []string{"to a@h.test"}},
		{"html:<p>https://h.te‸st/?a=1&amp;b=2</p>", "https://h.test/?a=1&amp;b=2", []string{"a = 1 b = 2"}},
		{"py:from urllib.parse import urljoin\nurljoin('https://h/a/', '../‸b')", "../b", []string{"lands at https://h/b"}},
		{"txt:DB='postgres://‸db/shop'", "postgres://db/shop", []string{"PostgreSQL"}},
	} {
		doc, cursor := marked(t, c.source)
		text, span, _ := Hover(t.Context(), doc, analysis.Options{}, cursor.Start, false)
		if got := span.Of(doc.Text()); got != c.covers {
			t.Errorf("%s: covers %q", c.source, got)
		}
		for _, phrase := range c.says {
			if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
				t.Errorf("%s: no %q in\n%s", c.source, phrase, text)
			}
		}
	}
}

func TestNoHoverOnOtherCode(t *testing.T) {
	for _, code := range []string{
		`t = "hello ‸world"`, `t = "user.na‸me"`, `t = "read‸me.md"`, `n = a‸%10`, `t = "%2‸0s"`, `fet‸ch("https://h.test/")`,
		`function encodeURI(x) { return x }; enco‸deURI(t)`, `x = {da‸ta:1}`, "// data: ‸none", "txt:‸", `t = "a‸/b"`,
	} {
		doc, cursor := marked(t, code)
		if text, _, ok := Hover(t.Context(), doc, analysis.Options{}, cursor.Start, true); ok {
			t.Errorf("%s:\n%s", code, text)
		}
	}
}

func TestLinks(t *testing.T) {
	doc, _ := marked(t, "// https://a.test/x.\n"+
		"function f(id) {\n"+
		`  get("https:\/\/b.test/\u0061 b", "https://u:pw@c.test/", "https://d.test/" + id, "https://e.test/{id}", "ftp://f.test")`+"\n"+
		"  return `<a href=\"https://g.test/?a&amp;b\">${id}</a> https://h.test/${id}`\n"+
		"}")
	var got []string
	for _, link := range Links(t.Context(), doc, analysis.Options{}) {
		got = append(got, link.Span.Of(doc.Text())+" → "+link.URL)
	}
	want := []string{
		"https://a.test/x → https://a.test/x", `https:\/\/b.test/\u0061 b → https://b.test/a%20b`, "https://g.test/?a&amp;b → https://g.test/?a&b",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHints(t *testing.T) {
	for text, want := range map[string]string{
		"«f(() => `/a%20b/${x}?q=%E5%87%B9+1&r=a+b`)»":   "f(() => `/a%20b⟨a b⟩/${x}?q=%E5%87%B9+1⟨凹 1⟩&r=a+b`)",
		`«t = "%E5%87%B9"; printf("%20s %2d", n%10)»`:    `t = "%E5%87%B9⟨凹⟩"; printf("%20s %2d", n%10)`,
		`«u = "data:,a%20b"; v = "https://h/%C4%E3"»`:    `u = "data:,a%20b"; v = "https://h/%C4%E3"`,
		"txt:http://h/%41\n«http://h/%0A»\nhttp://h/%42": "http://h/%41\nhttp://h/%0A⟨<U+000A>⟩\nhttp://h/%42",
	} {
		doc, span := marked(t, text)
		var edits []source.Edit
		for _, hint := range Hints(t.Context(), doc, analysis.Options{}, span) {
			edits = append(edits, source.Insert(hint.Offset, "⟨"+hint.Text+"⟩"))
		}
		if got := source.Apply(doc.Text(), edits); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPanel(t *testing.T) {
	doc, cursor := marked(t, `u = "https://a.example.com/b%20‸c?k=1&k=2"`)
	value, _ := marked(t, `t = "a b"`)
	for panel, wants := range map[*Panel][]string{
		PanelAt(t.Context(), doc, analysis.Options{}, cursor.Start): {
			`"runs":[{"text":"https","part":"scheme"},{"text":"://","part":""},{"text":"a.example.com","part":"host"},`,
			`{"name":"path","raw":"/b%20c","decoded":"/b c"}`, `"host":{"subdomain":"a","domain":"example.com","publicSuffix":"com"}`,
			`{"name":"k","value":"2","repeated":true}`, `{"label":"origin","text":"https://a.example.com"}`,
			`"sample":"b c"`, `{"output":"b+c","names":["JavaScript URLSearchParams",`,
		},
		PanelAt(t.Context(), value, analysis.Options{}, 6): {`"sample":"a b"`, `"host":null`},
		PanelAt(t.Context(), value, analysis.Options{}, 0): {"null"},
		PanelFor("example.com"):                            {`"runs":[{"text":"example.com","part":"host"}]`},
		PanelFor(""):                                       {`"runs":[],"parts":[],"host":null,"params":[]`},
	} {
		got, err := json.Marshal(panel)
		for _, want := range wants {
			if err != nil || !strings.Contains(string(got), want) {
				t.Errorf("no %s in %s (%v)", want, got, err)
			}
		}
	}
}

// FuzzEveryPlace asks all there is to ask of a file, and checks that the answers lie within it.
func FuzzEveryPlace(f *testing.F) {
	f.Add("fetch(`${a}/%E5%87%B9 \\u51f9?b=${encodeURI(`/${x}`)}&a=${''}#{y}` + '&c') // http://h/%20 é", 3)
	f.Add("u = 'http://bücher.de/?z&amp;y; new URL('', decodeURI(", 0)
	f.Add("\xff'/\xffa' + ['a', x].join('/')", 9)
	f.Fuzz(func(t *testing.T, text string, selected int) {
		doc := analysis.Open("a.js", "", text)
		defer doc.Close()
		ctx, opts, whole := t.Context(), analysis.Options{}, source.Span{End: len(text)}
		check := func(span source.Span) {
			if span.Len() < 0 || !whole.Contains(span) {
				t.Fatalf("%+v is outside the text", span)
			}
		}
		for _, link := range Links(ctx, doc, opts) {
			check(link.Span)
		}
		for offset := range min(len(text), 200) + 1 {
			selection := source.Span{Start: offset, End: offset + min(max(selected, 0), len(text)-offset)}
			_, span, _ := Hover(ctx, doc, opts, offset, true)
			check(span)
			PanelAt(ctx, doc, opts, offset)
			for _, hint := range Hints(ctx, doc, opts, selection) {
				check(source.At(hint.Offset))
			}
			for _, action := range Actions(ctx, doc, opts, selection) {
				source.Apply(text, action.Edits) // panics on edits that overlap or lie outside
			}
		}
	})
}

func BenchmarkActions(b *testing.B) {
	line := "export function f(id) { return fetch(`/api/${id}/a b?q=${encodeURIComponent(id)}`) }\n"
	doc, cursor := marked(b, strings.Repeat(line, 2000)+strings.Replace(line, "a b", "a‸ b", 1))
	for b.Loop() {
		Actions(b.Context(), doc, analysis.Options{}, cursor)
	}
}

func TestHoverOnAnotherCharset(t *testing.T) {
	for text, charset := range map[string]string{
		`java:class A { String s = URLEncoder.enc‸ode("凹", "GBK"); }`:                            "GBK",
		`java:class A { String s = URLEncoder.enc‸ode("凹", StandardCharsets.ISO_8859_1); }`:      "ISO_8859_1",
		`java:class A { String s = URLEncoder.enc‸ode("凹", StandardCharsets.UTF_8); }`:           "",
		`cs:class A { string s = HttpUtility.UrlEn‸code("凹", Encoding.GetEncoding("gb2312")); }`: "gb2312",
		"py:from urllib.parse import quote\ns = quo‸te('凹', safe='', encoding='shift_jis')":      "shift_jis",
	} {
		doc, at := marked(t, text)
		hover, _, _ := Hover(t.Context(), doc, analysis.Options{}, at.Start, false)
		if isUTF8 := strings.Contains(strings.ToUpper(hover), "%E5%87%B9"); isUTF8 != (charset == "") || !strings.Contains(hover, charset) {
			t.Errorf("%s gives\n%s", text, hover)
		}
	}
}
