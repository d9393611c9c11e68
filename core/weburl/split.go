package weburl

import "strings"

// Split finds the parts of raw, which may be relative or invalid. It allocates nothing. A relative URL
// is read as it would be on a web page.
func Split(raw string) Layout { return SplitAgainst(raw, nil) }

// SplitAgainst is Split with a base, which may be nil. Against an https: base, https:a is a path.
func SplitAgainst(raw string, base *URL) Layout {
	l, baseScheme := Layout{Raw: raw}, base.schemeOrNone()
	end := len(strings.TrimRightFunc(raw, isPadding))
	start := end - len(strings.TrimLeftFunc(raw[:end], isPadding))
	end = l.cutTail(Fragment, '#', start, end)
	end = l.cutTail(Query, '?', start, end)

	scheme := baseScheme
	if length := schemeLen(raw[start:end]); length > 0 {
		l.set(Scheme, start, start+length)
		scheme = l.Text(Scheme)
		start += length + len(":")
	}
	slashes := slashesOf(scheme)
	afterSlashes := end - len(strings.TrimLeft(raw[start:end], slashes))
	twoSlashes := afterSlashes-start >= len("//")
	switch {
	case strings.EqualFold(scheme, "file"):
		if twoSlashes {
			start = l.cutFileHost(start+len("//"), end)
		}
	case scheme != "" && !IsSpecial(scheme):
		if twoSlashes {
			start = l.cutAuthority(start+len("//"), end, slashes)
		}
	case twoSlashes || !strings.EqualFold(scheme, baseScheme): // browsers take https:x and https:///x
		start = l.cutAuthority(afterSlashes, end, slashes)
	}
	l.set(Path, start, end)
	return l
}

func (l *Layout) set(p Part, start, end int) { l.spans[p], l.has[p] = Span{start, end}, true }

// cutTail gives p all that follows the first delimiter, and returns the end of what is left.
func (l *Layout) cutTail(p Part, delimiter byte, start, end int) int {
	i := strings.IndexByte(l.Raw[start:end], delimiter)
	if i < 0 {
		return end
	}
	l.set(p, start+i+1, end)
	return start + i
}

// cutAuthority finds userinfo, host and port, and returns the start of the path.
func (l *Layout) cutAuthority(start, end int, slashes string) int {
	end = start + lenBefore(l.Raw[start:end], slashes)
	if at := strings.LastIndexByte(l.Raw[start:end], '@'); at >= 0 {
		l.set(Userinfo, start, start+at)
		start += at + 1
	}
	afterAddress := start
	if strings.HasPrefix(l.Raw[start:end], "[") {
		afterAddress += lenBefore(l.Raw[start:end], "]")
	}
	l.set(Host, start, l.cutTail(Port, ':', afterAddress, end))
	return end
}

// cutFileHost is cutAuthority for file:, which has only a host, and none in file://C:/a.
func (l *Layout) cutFileHost(start, end int) int {
	if startsWithDrive(l.Raw[start:end]) {
		end = start
	}
	end = start + lenBefore(l.Raw[start:end], webSlashes)
	l.set(Host, start, end)
	return end
}

// schemeLen is the length of the scheme with which s starts, or 0. A parser skips tabs and line breaks.
func schemeLen(s string) int {
	for i, c := range []byte(s) {
		switch {
		case c == ':':
			return i
		case !isLetter(c) && (i == 0 || strings.IndexByte("0123456789+-.\t\n\r", c) < 0):
			return 0
		}
	}
	return 0
}

func lenBefore(s, chars string) int {
	if i := strings.IndexAny(s, chars); i >= 0 {
		return i
	}
	return len(s)
}

func isPadding(r rune) bool { return r <= ' ' }

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
