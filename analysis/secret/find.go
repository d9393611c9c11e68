package secret

import (
	"slices"
	"strings"

	"urlls/analysis/source"
)

// inUserinfo works back from each "@" to the slashes that open its authority.
func inUserinfo(text string) []source.Span {
	var spans []source.Span
	for from := 0; ; {
		next := strings.IndexByte(text[from:], '@')
		if next < 0 {
			return spans
		}
		at := from + next
		from = max(from, at-reach)
		from += strings.LastIndexAny(text[from:at], "\r\n") + 1
		start, ok := authorityStart(text[from:at])
		if !ok {
			from = at + 1
			continue
		}
		end := userinfoEnd(text, from+start, at)
		userinfo := text[from+start : end]
		if offset, ok := passwordIn(userinfo); ok {
			spans = append(spans, source.Span{Start: from + start + offset, End: end})
		} else if literal, ok := encodedLiteral(text[:end], from+start+strings.IndexByte(userinfo, ':')+1); ok {
			spans = append(spans, literal)
		}
		from = end + 1
	}
}

// authorityStart finds the end of the last "://" in text, or of a mistyped or escaped form of it.
func authorityStart(text string) (int, bool) {
	for _, opener := range []string{"://", `:\/\/`, `:\\`, "//", ":/"} {
		if at := strings.LastIndex(text, opener); at >= 0 {
			return len(text) - len(strings.TrimLeft(text[at+len(opener):], `/\`)), true
		}
	}
	return 0, false
}

// userinfoEnd finds the "@" before the host, given the first one. A password may hold more of them,
// and so may a user name that is a mail address.
func userinfoEnd(text string, start, at int) int {
	rest := upTo(text[at:], " \t\r\n/"+quotes)
	if !strings.Contains(text[start:at], ":") {
		if !strings.Contains(rest, ":") {
			return at
		}
		rest = upTo(text[at:], "\r\n/"+quotes)
	}
	return at + strings.LastIndexByte(rest, '@')
}

// passwordIn finds where the password starts in what may be userinfo.
func passwordIn(userinfo string) (offset int, ok bool) {
	user, password, found := strings.Cut(userinfo, ":")
	if !found {
		return 0, isToken(user)
	}
	if strings.ContainsAny(user, "/[") || strings.HasPrefix(user, " ") || isPort(password) || isVariable(password) {
		return 0, false
	}
	if isToken(user) {
		return 0, true
	}
	return len(user) + 1, true
}

// isToken reports whether a user name is itself the credential, as in https://TOKEN@host.
func isToken(user string) bool {
	return len(user) >= 20 && strings.ContainsAny(user, "0123456789") && !strings.ContainsAny(user, "./\\ {$%@"+quotes)
}

// isPort reports whether the text after a colon starts with a port, so that the "@" lies beyond the host.
func isPort(text string) bool {
	if port, _, ok := strings.Cut(text, "/"); ok && port != "" && isVariable(port) {
		return true
	}
	rest := strings.TrimLeft(text, "0123456789")
	digits := len(text) - len(rest)
	return 0 < digits && digits <= 5 && rest != "" && strings.ContainsAny(rest[:1], "/? ,)"+quotes)
}

// encodedLiteral finds the string in a hole such as ${encodeURIComponent("hunter2")} that starts at offset.
func encodedLiteral(text string, offset int) (source.Span, bool) {
	call := upTo(text[offset:], "&@/\r\n"+quotes)
	rest := text[offset+len(call):]
	encodes := holdsAny(strings.ToLower(call), "encode", "escape", "quote")
	if !encodes || !strings.HasSuffix(call, "(") || rest == "" || !strings.ContainsAny(rest[:1], quotes) {
		return source.Span{}, false
	}
	start := offset + len(call) + 1
	literal := upTo(text[start:], "\r\n"+rest[:1])
	return source.Span{Start: start, End: start + len(literal)}, literal != ""
}

// inNestedUserinfo works back from each "%40", for a URL that is encoded as a value of another.
func inNestedUserinfo(text string) []source.Span {
	const slashes, slash, colon, atSign = "%2F%2F", "%2F", "%3A", "%40"
	var spans []source.Span
	for from := 0; ; {
		before, _, found := strings.Cut(text[from:], atSign)
		if !found {
			return spans
		}
		at := from + len(before)
		from = at + len(atSign)
		word := strings.ToUpper(endOf(before, "%-._~!*()+"))
		start := strings.LastIndex(word, slashes)
		if start < 0 {
			continue
		}
		userinfo := word[start+len(slashes):]
		if _, password, _ := strings.Cut(userinfo, colon); password != "" && !strings.Contains(userinfo, slash) {
			spans = append(spans, source.Span{Start: at - len(password), End: at})
		}
	}
}

func inParameters(text string) []source.Span {
	var spans []source.Span
	for from := 0; ; {
		next := strings.IndexByte(text[from:], '=')
		if next < 0 {
			return spans
		}
		name := text[from : from+next]
		from += next + 1
		if !endsInPasswordParameter(name) {
			continue
		}
		if literal, ok := encodedLiteral(text, from); ok {
			spans, from = append(spans, literal), literal.End
			continue
		}
		value := strings.TrimRight(upTo(text[from:], "&\r\n"+quotes), " \t")
		if !isVariable(value) {
			spans = append(spans, source.Span{Start: from, End: from + len(value)})
		}
		from += len(value)
	}
}

// endsInPasswordParameter knows names such as pwd, db_password, newPassword and user[password].
func endsInPasswordParameter(text string) bool {
	name := endOf(text, "_-.[]")
	if start := len(text) - len(name); start == 0 || !strings.ContainsAny(text[start-1:start], "?&;#") {
		return false
	}
	name = "_" + strings.ToLower(strings.TrimRight(name, "]"))
	endings := []string{"password", "passwd", "pwd", "passphrase", "_pass", "[pass", "client_secret"}
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}
