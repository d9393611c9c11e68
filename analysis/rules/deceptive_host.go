package rules

import (
	"fmt"
	"strings"
	"unicode"

	"urlls/analysis/finding"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/host"
	"urlls/core/weburl"
)

var deceptiveHost = &Rule{
	Name:    "deceptive-host",
	Level:   finding.Warning,
	Summary: "A URL that leads to another host than it seems to.",
	Why: `A Cyrillic or Greek letter among Latin ones makes another domain, which anyone may register and no reviewer can tell from the real one.
A host's name before an @ is only a user name, and the request goes to the host after it. International names in one script, and
those that mix Latin with Chinese, Japanese or Korean, are left alone.`,
	Wrong:   js("fetch('https://bank.example@other.example/login');"),
	Right:   js("fetch('https://bank.example/login');"),
	Written: true,
	Cues:    writtenURLs,
	check:   checkHosts,
}

func checkHosts(p *pass) {
	for u := range p.suspects() {
		name, _ := u.hostAndPort()
		if posing := u.posingHost(); posing.Len() > 0 {
			if place, ok := u.place(posing); ok {
				p.report(finding.Finding{Span: place, Message: "this is only a user name: the URL leads to the host after the @"})
			}
		} else if place, ok := u.place(name); ok {
			p.checkLookAlike(name.Of(u.Text), place)
		}
	}
}

// posingHost is the user name, if it reads as a host's name.
func (u writtenURL) posingHost() source.Span {
	user, port, _ := strings.Cut(u.Userinfo.Of(u.Text), ":")
	if !weburl.IsWeb(u.Scheme) || len(port) > len("65535") || !consistsOf(port, digits) {
		return source.Span{}
	}
	name := user[:indexAnyOrEnd(user, "&=;⁄∕")]
	site, ok := host.SiteOf(name)
	if !ok || site.Domain == "" || site.Listing == host.Unlisted && !model.Vocabulary("example test invalid").Has(site.Suffix) {
		return source.Span{}
	}
	return source.Span{Start: u.Userinfo.Start, End: u.Userinfo.Start + len(name)}
}

func (p *pass) checkLookAlike(name string, place source.Span) {
	ascii, err := host.ToASCII(name)
	if err != nil || !strings.Contains(ascii, "xn--") {
		return
	}
	labels := strings.Split(host.ToUnicode(ascii), ".")
	for _, label := range labels {
		if r, script := impostorIn(label, labels[len(labels)-1]); script != "" {
			p.report(finding.Finding{
				Span:    place,
				Message: fmt.Sprintf("this host has the %s letter %c (%U) where a Latin one is expected, so it is another domain than it seems", script, r, r),
				Example: "the request goes to " + ascii,
			})
			return
		}
	}
}

// latinTwins are the Cyrillic and Greek letters that most fonts draw as Latin ones.
const latinTwins = "асԁеһіјӏорԛѕԝхуοινρ"

// impostorIn finds a letter of another script in a label that reads as Latin: one that has Latin
// letters too, or only their twins under a top-level domain that is of no country.
func impostorIn(label, topLevel string) (impostor rune, script string) {
	const shortestWord = 4
	mixed := strings.ContainsFunc(label, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
	twins := consistsOf(label, latinTwins+digits+"-") && len([]rune(label)) >= shortestWord && len(topLevel) > 2 && consistsOf(topLevel, smallLetters)
	for _, r := range label {
		for _, script := range []string{"Cyrillic", "Greek", "Armenian", "Cherokee"} {
			if unicode.Is(unicode.Scripts[script], r) && (mixed || twins) {
				return r, script
			}
		}
	}
	return 0, ""
}
