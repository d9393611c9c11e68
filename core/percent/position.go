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
