package weburl

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"urlls/core/percent"
)

const everyPart = "https://user:pa%24%24@shop.example.co.uk:8443/cart/items?id=42&ref=ad#summary"

func TestSplit(t *testing.T) {
	for raw, want := range map[string]string{
		everyPart:             "scheme=https userinfo=user:pa%24%24 host=shop.example.co.uk port=8443 path=/cart/items query=id=42&ref=ad fragment=summary",
		" http://[::1]:x?\n":  "scheme=http host=[::1] port=x path= query=",
		"https:/x":            "scheme=https host=x path=",
		"mailto:a@b?cc=c":     "scheme=mailto path=a@b query=cc=c",
		"file:///etc":         "scheme=file host= path=/etc",
		"redis://:a@b@h/0":    "scheme=redis userinfo=:a@b host=h path=/0",
		"//h/a":               "host=h path=/a",
		"../a:b#c?d":          "path=../a:b fragment=c?d",
		"/go?to=https://h/#x": "path=/go query=to=https://h/ fragment=x",
		"":                    "path=",
	} {
		var got []string
		for l, p := Split(raw), Scheme; p <= Fragment; p++ {
			if l.Has(p) {
				got = append(got, p.String()+"="+l.Text(p))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q", raw, got)
		}
	}
}

func TestPositionAt(t *testing.T) {
	for marked, want := range map[string]percent.Position{
		"ht‸tp://h": percent.Base, "http://u‸:p@h": percent.Username, "http://u:‸@h": percent.Password,
		"http://h‸": percent.Host, "http://h‸/a": percent.Host, "http://h:8‸/": percent.Port, "http://h/‸": percent.Segment,
		"‸/a": percent.Segment, "/a‸?b": percent.Segment, "?a=1&‸=2": percent.QueryName, "?a=‸&b": percent.QueryValue,
		"#‸": percent.Fragment, "data:,‸": percent.Opaque, "mailto:‸": percent.Opaque,
	} {
		before, after, _ := strings.Cut(marked, "‸")
		if got := Split(before + after).PositionAt(len(before)); got != want {
			t.Errorf("%s: got %s, want %s", marked, got, want)
		}
	}
}

func TestSplitAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Split(everyPart) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRunsTileTheInput(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("http:,file:,x:,//,/,\\,@,:,[,],?,#,a,C|,80,凹, ,\t,\xff", ","))
	rapid.Check(t, func(t *rapid.T) { checkTiling(t, strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")) })
}

// checkTiling checks that the parts are in order, and that only delimiters and padding lie between them.
func checkTiling(t rapid.TB, raw string) {
	l, done := Split(raw), 0
	for _, run := range l.Runs() {
		between := strings.Trim(strings.TrimFunc(raw[run.Start:run.End], isPadding), `:/\@?#`)
		if run.Start != done || run.Part == None && between != "" || run.Part != None && run.Span != l.Span(run.Part) {
			t.Fatalf("%q: bad run %+v after %d", raw, run, done)
		}
		done = run.End
		l.PositionAt(done)
	}
	if done != len(raw) {
		t.Fatalf("%q: the runs end at %d", raw, done)
	}
}
