package model

import (
	"strings"

	"urlls/core/percent"
)

// placeholderLen is the length of the placeholder with which text starts, or 0: {x}, {{ x }}, {% x %},
// ${x}, #{x}, %{x}, $(X), $X, $1, <x>, <%= x %>, %s, %(x)s, %NAME% or %env(X)%.
func placeholderLen(text string) int {
	text = text[:min(len(text), maxSlot)]
	if len(text) < 2 {
		return 0
	}
	switch text[0] {
	case '{':
		return balancedLen(text, '{', '}')
	case '<':
		return angleLen(text)
	case '#', '$':
		if text[1] == '{' || text[:2] == "$(" {
			return prefixedBy(1, placeholderBody(text[1:]))
		}
		if text[0] == '$' {
			return prefixedBy(1, wordEnd(text, 1)-1)
		}
	case '%':
		return percentPlaceholderLen(text)
	}
	return 0
}

func placeholderBody(text string) int {
	if text[0] == '(' {
		return balancedLen(text, '(', ')')
	}
	return balancedLen(text, '{', '}')
}

func balancedLen(text string, opener, closer byte) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case opener:
			depth++
		case closer:
			if depth--; depth == 0 {
				return i + 1
			}
		case '"':
			if depth == 1 && i == 1 {
				return 0 // JSON
			}
		}
	}
	return 0
}

func angleLen(text string) int {
	if text[1] == '%' || text[1] == '?' {
		if end := strings.Index(text[2:], text[1:2]+">"); end >= 0 {
			return end + 4
		}
		return 0
	}
	end := strings.IndexByte(text, '>')
	if end < 2 || text[1] == '/' || strings.ContainsAny(text[1:end], "\"=\n") {
		return 0
	}
	if text[1] == '<' && strings.HasPrefix(text[end:], ">>") {
		end++
	}
	return end + 1
}

func percentPlaceholderLen(text string) int {
	if _, escape := percent.LeadingEscape(text); !escape || isLetter(text[1]) {
		end := wordEnd(text, 1)
		if end < len(text) && text[end] == '(' {
			end += balancedLen(text[end:], '(', ')')
		}
		for end < len(text) && hasByte(".-", text[end]) {
			end = wordEnd(text, end+1)
		}
		_, unit := percent.LeadingUnitRune(text)
		if end > 2 && end < len(text) && text[end] == '%' && unit == 0 && (!escape || end > percent.EscapeLen && !percent.StartsWithEscape(text[end:])) {
			return end + 1
		}
	}
	s := printfSlot(text)
	switch {
	case s.length == 0:
		return 0
	case s.name != "" || s.index >= 0:
		return s.length
	case percent.StartsWithEscape(text):
		if len(text) > 3 && text[1] == '0' && text[3] == 'd' && text[2] < '9' {
			return 4 // %02d: nobody means the control character 2 and a "d"
		}
		return 0
	case hasByte("sdvfiq", text[s.length-1]) && (s.length > 2 || wordEnd(text, 2) == 2 || hasByte("sd", text[1])):
		return s.length
	}
	return 0
}
