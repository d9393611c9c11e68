package rules

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/skip"
	"urlls/core/percent"
)

// Cues lists what a file must hold one of for any rule to fire.
func Cues(isTest bool) (cues []*skip.Cue) {
	for _, rule := range all {
		switch {
		case !rule.runs(isTest):
		case isTest && rule.CuesInTests != nil:
			cues = append(cues, rule.CuesInTests...)
		default:
			cues = append(cues, rule.Cues...)
		}
	}
	return cues
}

var (
	builtURL    = &skip.Cue{URLs: true}
	builtURLs   = []*skip.Cue{builtURL}
	writtenURLs = []*skip.Cue{{URLs: true, Flawed: func(written string) bool { return !IsCleanURL(written) }}}

	// silent is the cue of a rule that has nothing to say.
	silent = []*skip.Cue{}

	// An encoder is known from a table, or is trusted by its name.
	anyEncoder = &skip.Cue{
		Roles: []model.Role{model.Encodes},
		Stems: "encod escap quote",
		Name:  func(name, _ string) bool { return model.NamesURLEncoder(name) },
	}
)

// isOneEscape accepts %2F, and %%2F as a format string has it.
func isOneEscape(written string) bool {
	_, ok := percent.LeadingEscape(written[max(0, len(written)-percent.EscapeLen):])
	return ok && len(written) <= percent.EscapeLen+1
}

// maySeparate accepts the separator of a split at a character, which may be a short regular expression.
func maySeparate(character string) func(string) bool {
	return func(written string) bool {
		return len(written) <= len(`/[\\&;?]/`) && strings.Contains(written, character) && consistsOf(written, `.&;?|[]\/`)
	}
}

func excludesCharacters(written string) bool {
	return strings.Contains(written, "[^") || strings.Contains(written, `\W`) || strings.Contains(written, `\D`)
}

func hasDomainAttribute(written string) bool {
	_, ok := domainAttribute(written)
	return ok
}

func endsInDomain(name, _ string) bool { return strings.HasSuffix(strings.ToLower(name), "domain") }
