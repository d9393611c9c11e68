// Package percent knows percent-encoding: the encoders and decoders of real runtimes, and which
// characters survive in which part of a URL.
package percent

// Position is the place in a URL where a value lands.
type Position uint8

// Positions, in the order in which they occur in a URL.
const (
	Unknown Position = iota
	Base             // the start of a URL, which may itself hold several parts
	Username
	Password
	Host
	Port
	Segment // one path segment
	Path    // several segments, so "/" stays a separator
	Opaque  // the body of a URL with no hierarchy, such as data: or mailto:
	Query   // a whole query, so "&" and "=" stay separators
	QueryName
	QueryValue
	Fragment
)

func (p Position) String() string {
	return [...]string{"value", "base", "username", "password", "host", "port", "path segment", "path",
		"body", "query", "query name", "query value", "fragment"}[p]
}

// InQuery reports whether p lies in a query, where a server reads "+" as a space.
func (p Position) InQuery() bool { return p == Query || p == QueryName || p == QueryValue }

// delimiters are the characters that do not stand for themselves at p, the commonest in real values
// first. Browsers read a backslash as a slash.
func (p Position) delimiters() string {
	switch p {
	case Username:
		return `:/?#\`
	case Password, Segment:
		return `/?#\`
	case Host, Port:
		return `/?#@\`
	case Path:
		return `?#\`
	case Opaque, Query:
		return "#"
	case QueryName:
		return "&=+#"
	case QueryValue:
		return "&+#"
	}
	return ""
}

// legal is the punctuation that may be written raw at p. It is what RFC 3986 allows, less the
// separators of a query's pairs, plus the brackets that every server takes in a query.
func (p Position) legal() string {
	const common = unreserved + "!$'()*+,;"
	switch p {
	case Username:
		return common + "&="
	case Password:
		return common + "&=:"
	case Host, Port:
		return common + "&=:[]"
	case Segment:
		return common + "&=:@"
	case Path:
		return common + "&=:@/"
	case Opaque, Fragment:
		return common + "&=:@/?"
	case Query:
		return common + "&=:@/?[]"
	case QueryName:
		return common + ":@/?[]"
	case QueryValue:
		return common + "=:@/?[]"
	}
	return common + "&=:@/?[]#"
}
