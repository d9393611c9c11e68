package query

import (
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	want := []Pair{
		{Name: "q", Value: "a b c+", Raw: "q=a+b%20c%2B", Repeated: true},
		{Name: "flag", Raw: "flag", Start: 14},
		{Name: "q", Value: "x=\ufffd", Raw: "%71=x=%E5%87", Start: 19, Repeated: true},
	}
	if got := Parse("q=a+b%20c%2B&&flag&%71=x=%E5%87"); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSortedIsStableAndByCodeUnits(t *testing.T) {
	var got []string
	for _, pair := range Sorted(Parse("b=2&\uff5e&%61=9&😀&b=1&a=0")) {
		got = append(got, pair.Raw)
	}
	if want := []string{"%61=9", "a=0", "b=2", "b=1", "😀", "\uff5e"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
