package rules

import (
	"net/netip"
	"slices"
	"strings"

	"urlls/analysis/finding"
	"urlls/analysis/source"
	"urlls/core/percent"
)

var embeddedCredentials = &Rule{
	Name:    "embedded-credentials",
	Level:   finding.Warning,
	Summary: "A password written in a URL.",
	Why: `Everyone who can read the repository or its history has the password, and URLs end up in logs and error messages. Change it, and
read the new one from the environment or a secret store. Placeholders, masks, stand-ins such as "password" and the addresses of
services on a developer's own machine are left alone. The message never repeats the password.`,
	Wrong:   js("connect('postgres://shop:k7Vq2xLm9TzR@db.example.com/orders');"),
	Right:   js("connect(process.env.DATABASE_URL);"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkCredentials,
}

func checkCredentials(p *pass) {
	for u := range p.suspects() {
		user, password, _ := strings.Cut(u.Userinfo.Of(u.Text), ":")
		name, _ := u.hostAndPort()
		if password == "" || strings.HasPrefix(password, holeMark) || isLocalHost(name.Of(u.Text)) || u.posingHost().Len() > 0 {
			continue
		}
		// A real password may hold a $ or % that reads as a placeholder, so it is judged as it is written.
		text, from, to, ok := u.Written(source.Span{Start: u.Userinfo.End - len(password), End: u.Userinfo.End})
		if ok && !isStandInPassword(percent.Unescape(text.Value[from:to]), user) {
			p.report(finding.Finding{Span: text.Source(from, to), Message: "this URL holds a password, which everyone who can read the file now has"})
		}
	}
}

// standInWords make up the passwords of examples. A word comes before those that it starts with.
const standInWords = "password passwort passw0rd p@ssw0rd p@ssword p4ssw0rd passwd passphrase pass p@ss pa$$word pa$$ pwd pw secret token apikey api key " +
	"access personal private changeme change example sample dummy fake testing test demo redacted masked hidden removed placeholder " +
	"your my the some here goes insert replace username user name admin root guest anonymous default database db proxy " +
	"foo bar baz abc xyz x-oauth-basic oauth auth postgres mysql redis mongo rabbit sekret me"

func isStandInPassword(password, user string) bool {
	const shortest, longestWord = 4, 12
	if len(password) < shortest || strings.ContainsAny(password, "{<") || strings.EqualFold(password, user) {
		return true
	}
	enclosed := strings.ContainsAny(password[:1], "[(_#@") && strings.ContainsAny(password[len(password)-1:], "])_#@")
	variable := consistsOf(password, capitals+"_-") && (len(password) <= longestWord || strings.ContainsAny(password, "_-"))
	if enclosed || variable || consistsOf(password, password[:1]) || strings.Contains(password, "...") ||
		strings.Contains(password, "***") || strings.Contains(strings.ToLower(password), "xxxx") || consistsOf(password, "•●…") {
		return true
	}
	words := strings.Fields(standInWords + " _ - . !")
	for rest := strings.ToLower(password); !strings.HasPrefix("1234567890", rest); {
		i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(rest, word) })
		if i < 0 {
			return false
		}
		rest = rest[len(words[i]):]
	}
	return true
}

// isLocalHost reports whether a host is on the developer's own machine. One with no dot is a container's name.
func isLocalHost(name string) bool {
	if address, err := netip.ParseAddr(strings.Trim(name, "[]")); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	filled := strings.Contains(name, holeMark)
	name = strings.ToLower(name)
	last := name[strings.LastIndexByte(name, '.')+1:]
	return last == name && !filled || last == "localhost" || last == "local" || last == "test" ||
		strings.HasSuffix(name, ".docker.internal")
}
