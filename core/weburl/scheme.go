package weburl

import "strings"

const webSlashes = `/\`

var defaultPorts = [...]struct{ scheme, port string }{
	{"https", "443"}, {"http", "80"}, {"wss", "443"}, {"ws", "80"}, {"ftp", "21"},
}

// DefaultPort is the port that the parser drops for a scheme in any case, or "".
func DefaultPort(scheme string) string {
	for _, known := range defaultPorts {
		if strings.EqualFold(known.scheme, scheme) {
			return known.port
		}
	}
	return ""
}

// IsWeb reports whether scheme, in any case, is http, https, ws, wss or ftp.
func IsWeb(scheme string) bool { return DefaultPort(scheme) != "" }

// IsSpecial reports whether the URL Standard has rules of its own for scheme: a web scheme or file.
func IsSpecial(scheme string) bool { return IsWeb(scheme) || strings.EqualFold(scheme, "file") }

// slashesOf gives the characters that separate segments. No scheme counts as a web scheme.
func slashesOf(scheme string) string {
	if scheme == "" || IsSpecial(scheme) {
		return webSlashes
	}
	return "/"
}
