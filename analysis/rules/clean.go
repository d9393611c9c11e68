package rules

import (
	"net/netip"
	"strconv"
	"strings"

	"urlls/analysis/model"
	"urlls/core/percent"
)

// IsCleanURL reports whether no rule for URLs that are written out can fire on a text, which may be
// absolute or relative. It reads each byte about once, and says no in doubt. Those rules ask it first,
// so it cannot drift from them.
func IsCleanURL(text string) bool {
	if _, _, mistyped := mistypedScheme(text); mistyped || strings.HasPrefix(text, " ") {
		return false
	}
	if start := strings.Index(text, "//"); start >= 0 && !strings.ContainsAny(text[:start], "/?#") {
		text = text[start+len("//"):]
		end := indexAnyOrEnd(text, "/?#")
		if !isCleanAuthority(text[:end]) {
			return false
		}
		text = text[end:]
	}
	return isCleanTail(text)
}

func isCleanAuthority(authority string) bool {
	name, port, hasPort := strings.Cut(authority, ":")
	if hasPort && port != holeMark {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return false
		}
	}
	for i := range len(name) {
		if c := name[i]; !percent.Strict.Keeps(c) && c != model.HoleMark || c == '-' && strings.HasPrefix(name[i:], "--") {
			return false
		}
	}
	name = strings.TrimSuffix(name, ".")
	last := name[strings.LastIndexByte(name, '.')+1:]
	if last == "" || !isDigit(last[0]) {
		return last != ""
	}
	_, err := netip.ParseAddr(name)
	return err == nil
}

// isCleanTail judges a path, query and fragment.
func isCleanTail(text string) bool {
	inQuery, nested := false, false
	for i := 0; i < len(text); i++ {
		clean := true
		switch c := text[i]; c {
		case '%':
			_, length := percent.LeadingRune(text[i:])
			clean, i = length > 0, i+length-1
		case '?':
			clean, inQuery = !inQuery, true
		case '/':
			nested = inQuery
		case '#':
			clean = !nested
		case '&':
			clean = !strings.HasPrefix(text[i:], ampEntity)
		case '[', ']', '|':
			clean = inQuery
		default:
			clean = c == model.HoleMark || ' ' < c && c < 0x7f && strings.IndexByte(unsafePunctuation, c) < 0
		}
		if !clean {
			return false
		}
	}
	return true
}

func indexAnyOrEnd(text, chars string) int {
	if i := strings.IndexAny(text, chars); i >= 0 {
		return i
	}
	return len(text)
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// consistsOf reports whether text holds nothing but the given characters.
func consistsOf(text, chars string) bool { return strings.Trim(text, chars) == "" }

const (
	holeMark      = "\xff" // model.HoleMark
	digits        = "0123456789"
	smallLetters  = "abcdefghijklmnopqrstuvwxyz"
	capitals      = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	alphanumerics = digits + smallLetters + capitals
)
