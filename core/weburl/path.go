package weburl

import (
	"strings"

	"urlls/core/percent"
)

// resolvePath applies a relative path to the base's, which u holds.
func (u *URL) resolvePath(path string) {
	if path == "" {
		return
	}
	segments := strings.Split(u.Path, "/")[1:]
	rest, fromRoot := u.cutSlash(path)
	switch {
	case u.Scheme == "file" && startsWithDrive(rest):
		segments = nil
	case fromRoot && u.isOnDrive(segments):
		segments = segments[:1]
	case fromRoot:
		segments = nil
	default:
		segments = u.parent(segments)
	}
	u.setPath(segments, path)
}

// setPath walks from the given segments along path, resolving "." and "..".
func (u *URL) setPath(segments []string, path string) {
	if IsSpecial(u.Scheme) {
		path = strings.ReplaceAll(path, `\`, "/")
	} else if path == "" {
		return
	}
	steps := strings.Split(strings.TrimPrefix(path, "/"), "/")
	for i, step := range steps {
		if IsDotSegment(step) {
			if percent.Unescape(step) == ".." {
				segments = u.parent(segments)
			}
			if i < len(steps)-1 {
				continue
			}
			step = "" // the path ends in a slash
		}
		if u.Scheme == "file" && len(segments) == 0 && startsWithDrive(step) {
			step = step[:1] + ":"
		}
		segments = append(segments, escape(step, pathSet))
	}
	u.Path = "/" + strings.Join(segments, "/")
}

// IsDotSegment reports whether the parser resolves segment as "." or "..". Escaping does not stop it.
func IsDotSegment(segment string) bool {
	decoded := percent.Unescape(segment)
	return decoded == "." || decoded == ".."
}

// parent drops the last segment, unless that is a Windows drive.
func (u *URL) parent(segments []string) []string {
	if len(segments) == 0 || len(segments) == 1 && u.isOnDrive(segments) {
		return segments
	}
	return segments[:len(segments)-1]
}

func (u *URL) cutSlash(path string) (rest string, found bool) {
	if strings.IndexByte(slashesOf(u.Scheme), path[0]) >= 0 {
		return path[1:], true
	}
	return path, false
}

func (u *URL) isOnDrive(segments []string) bool {
	return u.Scheme == "file" && len(segments) > 0 && startsWithDrive(segments[0])
}

// startsWithDrive reports whether the first segment of path is a Windows drive: C: or C|.
func startsWithDrive(path string) bool {
	return lenBefore(path, webSlashes) == len("C:") && isLetter(path[0]) && (path[1] == ':' || path[1] == '|')
}
