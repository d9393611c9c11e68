package model

import (
	"strings"

	"urlls/core/percent"
)

// Few of the URLs that code builds have a scheme, so most are known by their skeleton and by what
// becomes of them. These words, in the names along the way, tip the balance.
const (
	urlWords Vocabulary = "url urls uri href link endpoint route api fetch request ajax http redirect navigate location " +
		"origin host server site src baseurl baseuri apiurl urlroot rooturl siteurl"
	diskWords Vocabulary = "dir dirname directory folder cwd tmp temp tmpdir homedir fs filesystem mkdir glob abspath " +
		"basedir rootdir outdir classpath disk install"
	otherWords Vocabulary = "render cache redis storage key label title message msg description log sql regex regexp pattern mime topic " +
		"channel selector command cmd text ref refspec agent controller require import"
)

// judge splits u and sets its confidence. It reports whether u is a URL as a whole.
func (f *File) judge(u *URL) bool {
	fate := func() *Fate { return f.Fate(u.Root) }
	pairs := startsWithPair(u.Text)
	bareQuery := pairs && (joinsPairs(u.Text) || u.HasHoles() && fate().Query)
	u.split(bareQuery)
	switch {
	case u.Scheme != "" || u.Host.Len() > 0 && u.Text[0] == HoleMark:
		if !isSentence(u.Text) || fate().Requested {
			u.Confidence = Certain
		}
	case !u.hasPath() && u.Query.Len() == 0 && extendsURL(f.Value(u.Root)) && u.isTidy():
		u.Confidence = Likely
	case !bareQuery && !u.hasPath() && !u.hasPair() && !u.Root.Parent.Is(Link) && !u.isRoute():
	case isMediaType(u.Text), isSchemaPointer(u.Text), strings.HasPrefix(u.Text, "--"):
	case fate().Requested && !hasForeignScheme(u.Text):
		u.Confidence = Certain
	case fate().Pattern || !u.isTidy():
	case bareQuery || u.hasPair():
		u.Confidence = Certain
	case u.HasHoles():
		u.Confidence = f.pathConfidence(u, fate())
	}
	if u.Confidence != NotURL && u.HasHoles() && fate().Logged && (!fate().Leaves || u.Confidence == Possible) {
		u.Setting = InProse
	}
	return u.Confidence != NotURL
}

func hasForeignScheme(text string) bool {
	end := wordEnd(text, 0)
	for end > 0 && end < len(text) && text[end] == '-' { // as in a header's name
		end = wordEnd(text, end+1)
	}
	return end < len(text) && text[end] == ':' && !strings.HasPrefix(strings.ToLower(text), "http")
}

// isMediaType reports whether text is a list of media types, or one with a parameter, as in a header.
func isMediaType(text string) bool {
	kind, rest, _ := strings.Cut(text, "/")
	return mediaKinds.Has(kind) && strings.ContainsAny(rest, ",;") && !strings.Contains(rest, "?")
}

// isSchemaPointer reports whether text refers to a definition in JSON Schema or OpenAPI.
func isSchemaPointer(text string) bool {
	return strings.HasPrefix(text, "#/$defs/") || strings.HasPrefix(text, "#/definitions/") || strings.HasPrefix(text, "#/components/schemas/")
}

func startsWithPair(text string) bool { return keyLen(text) > 0 }

// joinsPairs reports whether text is name=value&name=value, or ends in "&" for the next pair.
func joinsPairs(text string) bool {
	i := strings.IndexByte(text, '&')
	return i > 0 && (keyLen(text[i+1:]) > 0 || i == len(text)-1)
}

// isSentence reports whether a text that starts with a link goes on as prose, or as a list of links.
func isSentence(text string) bool {
	words := 0
	for word := range strings.FieldsSeq(text) {
		if words++; words > 3 || words > 1 && strings.Contains(word, "://") {
			return true
		}
	}
	return false
}

func (u *URL) hasPath() bool { return strings.Contains(u.Path.Of(u.Text), "/") || u.Host.Len() > 0 }

func (u *URL) hasPair() bool {
	query := u.Query.Of(u.Text)
	if keyLen(query) > 0 {
		return true
	}
	_, rest, _ := strings.Cut(query, "&")
	return keyLen(rest) > 0 || u.hasPath() && query != "" && query[0] == HoleMark
}

func (u *URL) isRoute() bool {
	fragment := u.Fragment.Of(u.Text)
	return strings.HasPrefix(fragment, "/") || strings.HasPrefix(fragment, "!/") || joinsPairs(fragment) && startsWithPair(fragment)
}

const untidy = " \t\\\"'<>`^|*;=("

// isTidy reports whether the text could be a URL by its characters alone, with no scheme to say so.
func (u *URL) isTidy() bool {
	path := u.Text[:max(u.Path.End, u.Host.End)]
	rest := u.Text[len(path):]
	return !strings.ContainsAny(path, untidy) && !strings.ContainsAny(rest, "\\\"<>`^") &&
		!hasForeignScheme(path) && strings.Count(rest, " ") < 3 && !strings.Contains(rest, "&&")
}

// pathConfidence weighs a text that has only slashes to go by.
func (f *File) pathConfidence(u *URL, fate *Fate) Confidence {
	path := u.Path.Of(u.Text)
	first, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	encoded, base := false, Words(nil)
	for i, piece := range u.Pieces {
		if hole := piece.Hole; hole != nil {
			layer := hole.Encoding()
			encoded = encoded || layer != nil && layer.SaysURLEncodes()
			if i == 0 && hole.Is(OnDisk) {
				return NotURL
			} else if i == 0 {
				base = append(WordsOf(NameOf(piece.Site)), WordsOf(NameOf(hole.Origin))...)
			}
		}
	}
	switch {
	case fate.File, u.Path.Start == 0 && notURLRoots.Has(first) && first != "":
		return NotURL
	case saysURL(base), u.isRoute(), u.Pieces[0].Hole != nil && u.Pieces[0].Hole.Part != NoPart:
		return Likely
	case base.Any(diskWords), fate.Names.Any(diskWords) && !saysURL(fate.Names):
		return NotURL
	case encoded, isAPIRoot(first), saysURL(fate.Names):
		return Likely
	case fate.Names.Any(otherWords), fate.Compared:
		return NotURL
	case fate.Verb && hasWord(path):
		return Likely
	case strings.HasPrefix(path, "@"), strings.Contains(path, ":"): // a package or an image
		return NotURL
	}
	return Possible
}

// saysURL reports whether names speak of a URL. An image's src is one, and a srcPath is not.
func saysURL(words Words) bool {
	for i, word := range words {
		if urlWords.Has(word) && (word != "src" || !words[i+1:min(i+2, len(words))].Any("path dir file root")) {
			return true
		}
	}
	return false
}

const mediaKinds Vocabulary = "application image text audio video font multipart"

// notURLRoots start git references, media types and well-known folders.
const notURLRoots = "refs heads origin remotes " + mediaKinds + " tmp etc usr var proc dev sys opt bin lib node_modules . .. ~"

func isAPIRoot(segment string) bool {
	return segment == "api" || segment == "rest" || len(segment) > 1 && segment[0] == 'v' && digitsEnd(segment, 1) == len(segment)
}

func hasWord(text string) bool {
	for i := range len(text) {
		if isLetter(text[i]) {
			return true
		}
	}
	return false
}

// takesQuery reports whether the use of a value shows that it is a query.
func takesQuery(m *Meaning) bool {
	return m.Role == ParsesQuery || m.Role == TakesPart && m.Position == percent.Query
}
