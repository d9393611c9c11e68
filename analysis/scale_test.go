package analysis_test

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"urlls/analysis"
	"urlls/analysis/syntax"
)

// idiom is how a language writes the few things that the large inputs are made of. In each template,
// NAME, VALUE and BODY are filled in.
type idiom struct {
	file, frame  string // the frame declares q, a string
	declare, add string // statements; add appends to a variable
	join, sigil  string
	branch       [2]string
}

var idioms = []idiom{
	{"a.js", "function f(q) {\nBODY}\n", "let NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if (q) {", "}"}},
	{"a.ts", "function f(q: string) {\nBODY}\n", "let NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if (q) {", "}"}},
	{"a.html", "<script>function f(q) {\nBODY}</script>\n", "let NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if (q) {", "}"}},
	{"a.py", "def f(q): BODY\n", "NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{}},
	{"a.rb", "def f(q)\nBODY\nend\n", "NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if q;", "end;"}},
	{"a.php", "<?php function f($q) {\nBODY}\n", "NAME = VALUE;", "NAME .= VALUE;", " . ", "$", [2]string{"if ($q) {", "}"}},
	{"a.go", "package a\nfunc f(q string) {\nBODY}\n", "NAME := VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if ok {", "};"}},
	{"A.java", "class A { void f(String q) {\nBODY} }\n", "String NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if (ok) {", "}"}},
	{"A.cs", "class A { void F(string q) {\nBODY} }\n", "var NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if (ok) {", "}"}},
	{"a.rs", "fn f(q: &str) {\nBODY}\n", "let mut NAME = VALUE;", "NAME += VALUE;", " + ", "", [2]string{"if ok {", "}"}},
	{"a.sh", "q=$1\nBODY\n", "NAME=VALUE;", "NAME+=VALUE;", "", "", [2]string{"if a; then ", "fi;"}},
}

func (l idiom) statement(template string, variable int, values ...string) string {
	return strings.NewReplacer("NAME", l.sigil+"u"+strconv.Itoa(variable), "VALUE", strings.Join(values, l.join)).Replace(template)
}

func (l idiom) read(name string) string {
	if l.join == "" {
		return "${" + name + "}"
	}
	return l.sigil + name
}

func repeat(n int, each func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(each(i))
	}
	return text.String()
}

const (
	cleanStart  = `"https://h.example/find?q="`
	flawedStart = `"https://h.example/a b.pdf?q="`
)

// shapes write a function's body in n steps. All but the first are on one line.
var shapes = map[string]func(l idiom, n int) string{
	"findings": func(l idiom, n int) string {
		lineBreak := "\n"
		if l.file == "a.py" {
			lineBreak = "\\\n"
		}
		return repeat(n, func(i int) string { return l.statement(l.declare, i, flawedStart, l.read("q")) + lineBreak })
	},
	"one line": func(l idiom, n int) string {
		return repeat(n, func(i int) string { return l.statement(l.declare, i, flawedStart, l.read("q")) })
	},
	"one string": func(l idiom, n int) string {
		return l.statement(l.declare, 0, `"https://h.example/?a=1`+strings.Repeat("&b=x y%zz", 8*n)+`"`)
	},
	"plus": func(l idiom, n int) string {
		return l.statement(l.declare, 0, cleanStart, strings.Repeat(l.read("q")+l.join+`"&q="`+l.join, n/2)+l.read("q"))
	},
	"plus equals": func(l idiom, n int) string {
		return l.statement(l.declare, 0, cleanStart) + strings.Repeat(l.statement(l.add, 0, `"&q="`, l.read("q")), n)
	},
	"branches": func(l idiom, n int) string {
		return l.statement(l.declare, 0, cleanStart) + strings.Repeat(l.branch[0]+l.statement(l.add, 0, `"&q="`, l.read("q"))+l.branch[1], n)
	},
	"doubling": func(l idiom, n int) string {
		return l.statement(l.declare, 0, cleanStart, l.read("q")) + repeat(n, func(i int) string {
			last := l.read("u" + strconv.Itoa(i))
			return l.statement(l.declare, i+1, last, last)
		})
	},
	"nesting": func(l idiom, n int) string {
		depth := min(n/7, syntax.MaxNesting/4) // each is two levels or three
		add := l.statement(l.add, 0, `"&q="`, l.read("q"))
		return l.statement(l.declare, 0, cleanStart) + strings.Repeat(l.branch[0]+add, depth) + strings.Repeat(l.branch[1], depth)
	},
}

// repeated are whole files that are one unit again and again.
var repeated = []struct{ file, before, unit, after string }{
	{"a.js", "const base = '/api/';\n", "function f#(q) { return base + q + f#0(q); }\n", ""},
	{"a.js", "function f0(q) { return '/a?q=' + q; }\n", "function f#1(q) { return f#(q) + f#(q); }\n", ""},
	{"a.php", "<?php\n", "class A# { const B = '/a/'; function f($q) { return self::B . $q; } }\n", ""},
	{"a.py", "class A:\n", "    def f#(self, q):\n        self.url = self.url + '&q=' + q\n", ""},
	{"a.rb", "", "def f#(q)\n  x = q / 2 % 3\n  get \"/a?q=#{q}\"\nend\n", ""},
	{"a.tsx", "const a = <p>", `<a href="/a b#">Don't</a>`, "</p>;"},
	{"a.html", "", `<a href="/a b#">x</a><script>f("/a?q=" + q)</script>`, ""},
	{"a.vue", "<template>", "<a :href=\"`/a?q=${q#}`\">x</a>", "</template>"},
	{"a.svelte", "", `<a href="/a b?q={q#}">x</a>`, ""},
	{"a.md", "", "[a](https://h.example/%zz#) ", ""},
	{"a.json", "[", `"https://h.example/a b.pdf",`, "0]"},
	{"a.yaml", "", "k#: https://h.example/a b.pdf\n", ""},
	{"a.toml", "", "k# = 'https://h.example/a b.pdf'\n", ""},
	{".env", "", "K#='https://h.example/a b.pdf'\n", ""},
}

// largeInputs yields a way to make each at any size.
func largeInputs(visit func(title, file string, text func(n int) string)) {
	for _, l := range idioms {
		for title, shape := range shapes {
			visit(l.file+"/"+title, l.file, func(n int) string { return strings.Replace(l.frame, "BODY", shape(l, n), 1) })
		}
	}
	for i, r := range repeated {
		visit(fmt.Sprint(r.file, "/units ", i), r.file, func(n int) string {
			number := func(i int) string {
				return strings.NewReplacer("#{", "#{", "#0", strconv.Itoa(i/2), "#1", strconv.Itoa(i+1), "#", strconv.Itoa(i)).Replace(r.unit)
			}
			return r.before + repeat(n, number) + r.after
		})
	}
}

func allocated(t *testing.T, file, text string) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := checkOnce(t, file, text, analysis.Options{}); err != nil {
		t.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// Slices and maps grow in steps, hence the slack. Quadratic growth would be a hundredfold.
func TestTenTimesTheInputAllocatesTenTimesAsMuch(t *testing.T) {
	const slack = 1.8
	largeInputs(func(title, file string, text func(int) string) {
		small := 100
		if strings.HasPrefix(title, "a.js/") { // the rules are shared, and a cheap quadratic in them shows only at this size
			small = 1000
		}
		t.Run(title, func(t *testing.T) {
			if once, tenfold := allocated(t, file, text(small)), allocated(t, file, text(10*small)); float64(tenfold) > 10*slack*float64(once) {
				t.Errorf("%d bytes, then %d", once, tenfold)
			}
		})
	})
}

func BenchmarkLargeInputs(b *testing.B) {
	largeInputs(func(title, file string, text func(int) string) {
		for _, n := range []int{1_500, 15_000} {
			b.Run(fmt.Sprint(title, "/", n), func(b *testing.B) {
				input := text(n)
				b.SetBytes(int64(len(input)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := checkOnce(b, file, input, analysis.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	})
}

func TestDeepCodeIsRefused(t *testing.T) {
	for _, l := range idioms {
		if l.join == "" {
			continue // the shell has no expressions; TestDeepDocumentsAreRefused nests its commands
		}
		for depth, want := range map[int]error{syntax.MaxNesting / 10: nil, 2 * syntax.MaxNesting: syntax.ErrTooDeep} {
			value := strings.Repeat("f(", depth) + cleanStart + l.join + l.read("q") + strings.Repeat(")", depth)
			text := strings.Replace(l.frame, "BODY", l.statement(l.declare, 0, value), 1)
			if _, err := checkOnce(t, l.file, text, analysis.Options{}); !errors.Is(err, want) {
				t.Errorf("%s, %d deep: the error is %v", l.file, depth, err)
			}
		}
	}
}

func TestEndlessRecoveryIsRefused(t *testing.T) {
	for _, typed := range []string{"(k=(,g}", "(k=(,g}\n;"} {
		if _, err := checkOnce(t, "a.tsx", typed, analysis.Options{NoSkip: true}); !errors.Is(err, syntax.ErrStuck) {
			t.Errorf("%q: the error is %v", typed, err)
		}
	}
}
