package slug

import (
	"regexp"
	"testing"

	"pgregory.net/rapid"
)

func TestMake(t *testing.T) {
	for title, want := range map[string]string{
		"What's a slug?":         "whats-a-slug",
		"What’s new":             "whats-new",
		"深入理解网址":                 "shen-ru-li-jie-wang-zhi",
		"URL编码的奥秘":               "url-bian-ma-de-ao-mi",
		"Crème Brûlée 深入理解网址":    "creme-brulee-shen-ru-li-jie-wang-zhi",
		"Cre\u0300me":            "creme",
		"Søren Straße":           "soren-strasse",
		"Łódź, Ærø":              "lodz-aero",
		"Привет, большой мир":    "privet-bolshoi-mir",
		"Đường phố Việt Nam":     "duong-pho-viet-nam",
		"Azərbaycan":             "azerbaycan",
		"Ｆｕｌｌ　ｗｉｄｔｈ１２":           "full-width12",
		"ひらがな":                   "hiragana",
		"서울":                     "seoul",
		"  --a_b/c.d—e🎉f--  ":    "a-b-c-d-e-f",
		"hy\u00adphen \xff text": "hyphen-text",
		"🎉":                      "",
		"❤️ !?":                  "",
	} {
		if got := Make(title); got != want {
			t.Errorf("Make(%q) = %q, want %q", title, got, want)
		}
	}
}

func TestASlugOfASlugIsItself(t *testing.T) {
	shape := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	rapid.Check(t, func(t *rapid.T) {
		title := rapid.String().Draw(t, "title")
		if made := Make(title); Make(made) != made {
			t.Fatalf("%q becomes %q", made, Make(made))
		}
		if unique := Unique(title); Make(unique) != unique || !shape.MatchString(unique) {
			t.Fatalf("%q is no slug", unique)
		}
	})
}

func TestIDsDiffer(t *testing.T) {
	if id, unique := ID(), Unique("a"); !regexp.MustCompile(`^[\w-]{21}$`).MatchString(id) || id == ID() || unique == Unique("a") {
		t.Errorf("ids repeat, or %q is malformed", id)
	}
}
