package rules

import (
	"strings"
	"testing"

	"urlls/core/weburl"
)

var cleanURLs = []string{
	"https://example.com", "https://shop.example.co.uk:8443/a/b.html?x=1&y[]=a|b#top", "http://127.0.0.1/%E5%87%B9", "/find?q=a+b",
	"https://example.com/@team/a", "https://example.com/?next=https://example.com/a&b=1", "mailto:a@example.com", "https://\xff:\xff/\xff",
}

func TestIsCleanURL(t *testing.T) {
	for _, url := range cleanURLs {
		if !IsCleanURL(url) {
			t.Errorf("%q is not clean", url)
		}
	}
	for _, url := range []string{
		"/a b", "/a|b", "/é", "/50%", "/%E9", "?a=1?b=2", "?a=1&amp;b=2", "?next=https://h/#a", "https:/h", "http//h", "https://",
		"https://https://h", "https://h:99999", "https://256.1.1.1", "https://u:p@h", "https://xn--exmple-4nf.com",
	} {
		if IsCleanURL(url) {
			t.Errorf("%q is clean", url)
		}
	}
}

// A clean URL is never parsed in full, so the parser must take every one.
func FuzzCleanURLsAreValid(f *testing.F) {
	for _, url := range cleanURLs {
		f.Add(strings.TrimPrefix(url, "https://"))
	}
	f.Fuzz(func(t *testing.T, rest string) {
		if url := "https://" + rest; IsCleanURL(url) && !strings.Contains(url, holeMark) {
			if _, err := weburl.Parse(url, nil); err != nil {
				t.Errorf("%q is clean, but: %v", url, err)
			}
		}
	})
}

func BenchmarkIsCleanURL(b *testing.B) {
	for b.Loop() {
		IsCleanURL("https://shop.example.co.uk/cart/items?id=42&ref=ad#summary")
	}
}
