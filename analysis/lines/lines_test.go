package lines

import (
	"strings"
	"testing"
)

func TestPosition(t *testing.T) {
	long := strings.Repeat("é😀x", 500)
	for before, want := range map[string]Position{
		"": {1, 1}, BOM: {1, 1}, BOM + "ab": {1, 3}, "a\nb": {2, 2}, "a\r\n": {2, 1}, "a\rb\r\n\n😀": {4, 2},
		"\xb0\xff": {1, 3}, long: {1, 1501}, "\n" + long + "\n" + long[:700]: {3, 301},
	} {
		for _, after := range []string{"", "rest\n", long} {
			if got := New(before + after).Position(len(before)); got != want {
				t.Errorf("after %.20q: got %v, want %v", before, got, want)
			}
		}
	}
}
