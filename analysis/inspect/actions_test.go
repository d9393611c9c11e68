package inspect

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/core/query"
	"urlls/core/weburl"
)

const (
	notOffered  = "not offered"
	cannotWrite = "The result cannot be written in this place"
)

// perform gives the text after an action, or why it is disabled. It checks that the text still parses.
func perform(t *testing.T, text, id string) string {
	t.Helper()
	doc, selection := marked(t, text)
	actions := Actions(t.Context(), doc, analysis.Options{}, selection)
	i := slices.IndexFunc(actions, func(a Action) bool { return a.ID == id })
	switch {
	case i < 0:
		return notOffered
	case actions[i].Disabled != "":
		return actions[i].Disabled
	}
	errors := doc.SyntaxErrors()
	doc.Replace(source.Span{End: len(doc.Text())}, source.Apply(doc.Text(), actions[i].Edits))
	if doc.SyntaxErrors() > errors {
		t.Errorf("%s breaks %s: %s", id, text, doc.Text())
	}
	return doc.Text()
}

func TestActions(t *testing.T) {
	for _, c := range []struct{ id, source, want string }{
		{"encode", `fetch('https://aotu.io/files/a‸ b%20c.pdf?q=x y')`, `fetch('https://aotu.io/files/a%20b%20c.pdf?q=x y')`},
		{"encode", `u = 'https://ao‸tu.io/凹/a b?q=x y&r=[1]'`, `u = 'https://aotu.io/%E5%87%B9/a%20b?q=x%20y&r=[1]'`},
		{"encode", `u = «"https://h/a b/c?d=é"»`, `u = "https://h/a%20b/c?d=%C3%A9"`},
		{"encode", `u = "https://h/?q=«R&D»&n=1"`, `u = "https://h/?q=R%26D&n=1"`},
		{"encode", `u = "https://h/«a b/c d»/e f"`, `u = "https://h/a%20b/c%20d/e f"`},
		{"encode", "u = `https://‸h/a b/${x}/{y}é`", "u = `https://h/a%20b/${x}/{y}%C3%A9`"},
		{"encode", `u = "/files/a‸ b.pdf"`, `u = "/files/a%20b.pdf"`},
		{"encode", `t = "a‸ b&%20/\n%"`, `t = "a%20b%26%20%2F%0A%25"`},
		{"encode", `t = "a b‸"`, `t = "a%20b"`},
		{"encode", `u = "https://h/‸a"`, notOffered},
		{"encode", `f(«"a b", "c"»)`, notOffered},
		{"encode", "// «a b»\nf()", "// a%20b\nf()"},
		{"encode", "txt:see «https://h/a b/c» now", "see https://h/a%20b/c now"},
		{"encode", "txt:«a b\r\n»c", "a%20b\r\nc"},
		{"encode-strict", `u = "/a?q=it's+‸a%21"`, `u = "/a?q=it%27s%20a%21"`},
		{"encode-strict", `u = "/a?q=«C++»"`, `u = "/a?q=C%2B%2B"`},
		{"encode-strict", `u = "«https://h/?a=%20»"`, `u = "https%3A%2F%2Fh%2F%3Fa%3D%2520"`},
		{"encode-form", `u = "/a?q=a%20‸b~"`, `u = "/a?q=a+b%7E"`},
		{"encode-form", `u = "https://h/a‸ b"`, notOffered},
		{"decode", `u = "https://h/%E5%87%B9%2F‸?q=%C3%A9%26%20"`, `u = "https://h/凹%2F?q=é%26%20"`},
		{"decode", `u = "https://h/a%2F‸b"`, "Decoding these escapes could change or break the URL"},
		{"decode", `t = 'it%27s%0A‸%5C'`, `t = 'it\'s\n\\'`},
		{"decode", "t = `$«%7Bx%7D%60»`", "t = `\\${x}\\``"},
		{"decode", "/* «%2A%2F» */", cannotWrite},
		{"decode", "html:<p>«%3Cb%3E»</p>", cannotWrite},
		{"decode", "yaml:t: «a%3A%20b»", cannotWrite},
		{"decode", `py:t = r'a%27‸b'`, cannotWrite},
		{"decode", `py:t = f"%7B‸a%7D"`, `t = f"{{a}}"`},
		{"encode", `py:t = "a‸ b %s" % x`, `t = "a%%20b%%20%s" % x`},
		{"encode", `py:u = "https://h/a‸ b/%s" % x`, `u = "https://h/a%%20b/%s" % x`},
		{"encode", `json:{"u": "https:\/\/h\/a‸ b"}`, `{"u": "https:\/\/h\/a%20b"}`},
		{"slugify", `t = "A%20‸B"`, `t = "a-b"`},
		{"punycode", `u = "https://bücher.de:8/‸é"`, `u = "https://xn--bcher-kva.de:8/é"`},
		{"punycode", `h = "例‸子.com"`, `h = "xn--fsqu00a.com"`},
		{"punycode", `u = "app://bü‸cher.de/"`, notOffered},
		{"unicode", "txt:https://u@xn--bcher‸-kva.de/", "https://u@bücher.de/"},
		{"unicode", "txt:https://xn--a‸.de/", notOffered},
		{"sort", `u = "/a‸?b=%c4+\u0041&flag&&a=2&b=&a=1#z&y"`, `u = "/a?a=2&a=1&&b=%c4+\u0041&b=&flag#z&y"`},
		{"sort", "u = `${api}/‸a?b=1&a=2`", "u = `${api}/a?a=2&b=1`"},
		{"sort", `h = '<a href="/‸?c=1&amp;b=2">'`, `h = '<a href="/?b=2&amp;c=1">'`},
		{"sort", "u = `/‸a?b=${x}&a=2`", notOffered},
		{"sort", `u = "/‸a?a=1&b=2"`, notOffered},
		{"slugify", `t = "Crème Brûlée‸ 深入理解网址"`, `t = "creme-brulee-shen-ru-li-jie-wang-zhi"`},
		{"slugify", `u = "https://h/My%20‸Notes.pdf?a"`, `u = "https://h/my-notes.pdf?a"`},
		{"slugify", `t = 'x «What\'s up»'`, `t = 'x whats-up'`},
		{"slugify", "txt:# «Søren Straße»", "# soren-strasse"},
		{"slugify", `u = "https://‸h.test/A B"`, notOffered},
		{"slugify", `t = "‸🎉"`, `No slug is left of "🎉"; use an id`},
		{"slugify", `t = "‸` + strings.Repeat("A", maxText+1) + `"`, "The text is longer than 64 KiB"},
	} {
		if got := perform(t, c.source, c.id); got != c.want {
			t.Errorf("%s on %.80s\n got %.80s\nwant %s", c.id, c.source, got, c.want)
		}
	}
}

func TestRandomActions(t *testing.T) {
	for _, c := range []struct{ id, source, want string }{
		{"slugify-id", `t = "A ‸B"`, `^t = "a-b-[a-z0-9]{8}"$`},
		{"slugify-id", `t = "‸🎉"`, `^t = "[a-z0-9]{8}"$`},
		{"id", `u = "/p/«🎉»"`, `^u = "/p/[\w-]{21}"$`},
		{"id", `t = "\u00‸41"`, `^t = "\\u0041[\w-]{21}"$`},
		{"id", "txt:a ‸", `^a [\w-]{21}$`},
	} {
		if got := perform(t, c.source, c.id); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s on %s gives %s", c.id, c.source, got)
		}
	}
}

func TestActionsForReadingKeepTheParsedValue(t *testing.T) {
	hosts := rapid.SampledFrom([]string{"h.test", "bücher.de", "XN--fa-hia.de", "%C3%A9:p@例子.xn--55qx5d.cn:8"})
	pieces := rapid.SampledFrom(strings.Fields("/ / ? & & = # a b + . %2E %2F %3F %23 %26 %3D %2B %25 %20 %0A %22 %5C %41 %E5%87%B9 %C3%A9 %E2%80%AE %C4%E3 é"))
	performed := 0
	rapid.Check(t, func(r *rapid.T) {
		url := "://" + hosts.Draw(r, "host") + "/" + strings.Join(rapid.SliceOf(pieces).Draw(r, "pieces"), "")
		before, _ := weburl.Parse("https"+url, nil)
		for _, id := range []string{"decode", "punycode", "unicode", "sort"} {
			text, ok := strings.CutPrefix(perform(t, `u = "https‸`+url+`"`, id), `u = "`)
			if !ok {
				continue
			}
			performed++
			after, err := weburl.Parse(strings.TrimSuffix(text, `"`), nil)
			if err == nil && id == "sort" && slices.Equal(sortedPairs(before), sortedPairs(after)) {
				after.Query = before.Query
			}
			if err != nil || *after != *before {
				r.Fatalf("%s turns %v into %v (%v)", id, before, after, err)
			}
		}
	})
	if performed == 0 {
		t.Error("no action was offered")
	}
}

func sortedPairs(u *weburl.URL) (raw []string) {
	for _, pair := range query.Sorted(query.Parse(u.Query)) {
		raw = append(raw, pair.Raw)
	}
	return raw
}
