package outline

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"urlls/analysis/model"
	"urlls/analysis/source"
)

// readText reads the string or pattern that starts here, if one does.
func (s *scanner) readText() bool {
	switch s.text[s.at] {
	case '/':
		return s.Regexps && s.expectsValue() && s.regexp()
	case '%':
		return s.expectsValue() && s.percentLiteral()
	case '<':
		return s.heredocName()
	case '?':
		return strings.HasPrefix(s.text[s.at:], "?>") && s.markup()
	}
	if s.Percents && s.at > 0 && (s.text[s.at-1] == '$' || s.text[s.at-1] == '?' && WordStart(s.text, s.at-1) == s.at-1) {
		return false // Ruby's $' and ?'
	}
	for i := range s.Quotes {
		if quote := &s.Quotes[i]; s.opens(quote) {
			s.quoted(quote, 0)
			return true
		}
	}
	return false
}

func (s *scanner) opens(quote *Quote) bool {
	rest, ok := strings.CutPrefix(s.text[s.at:], quote.Open)
	switch {
	case !ok:
		return false
	case quote.Char:
		_, size := utf8.DecodeRuneInString(rest)
		return strings.HasPrefix(rest, `\`) || strings.HasPrefix(rest[size:], quote.Open)
	case quote.Prefixes != "":
		const longest = len("br####")
		before := s.text[max(0, s.at-longest):s.at]
		start := WordStart(before, len(strings.TrimRight(before, "$@#")))
		return start < len(before) && quote.Prefixes.Has(strings.ToLower(before[start:]))
	}
	return true
}

// quoted reads a string. nests is its opening mark if pairs of that may stand within it, as in %q(a(b)).
func (s *scanner) quoted(quote *Quote, nests byte) {
	text, closer := s.text, cmp.Or(quote.Close, quote.Open)
	start, first, depth := s.at, len(s.Texts), 0
	from := start + len(quote.Open)
	for at := from; at < len(text); at++ {
		switch c := text[at]; {
		case c == ' ' || (c|0x20)-'a' < 26:
		case c == closer[0] && strings.HasPrefix(text[at:], closer):
			if quote.Raw && len(closer) == 1 && strings.HasPrefix(text[at+1:], closer) {
				at++
			} else if depth--; depth < 0 {
				s.at = at + len(closer)
				s.addText(Text{Span: source.Span{Start: from, End: at}, Whole: source.Span{Start: start, End: s.at}, Partial: len(s.Texts) > first || s.nesting > 0, Opaque: quote.Opaque})
				return
			}
		case c == '\\' && !quote.Raw:
			if strings.HasPrefix(text[at:], "\\\r\n") {
				at++
			}
			at++
		case c == '\n' && !quote.Lines:
			s.Texts = s.Texts[:first]
			s.lose(strings.LastIndexByte(text[:start], '\n')+1, at)
			return
		case c == nests && nests != 0:
			depth++
		case quote.Hole != "" && c == quote.Hole[0] && strings.HasPrefix(text[at:], quote.Hole):
			if quote.Hole == "{" && strings.HasPrefix(text[at:], "{{") {
				at++
				continue
			}
			s.addText(Text{Span: source.Span{Start: from, End: at}, Whole: source.Span{Start: start, End: at}, Partial: true})
			s.hole(at + len(quote.Hole))
			from, at = s.at, s.at-1
		}
	}
	s.lose(0, len(text)) // any earlier quote may be the one that lacks its partner
}

func (s *scanner) hole(start int) {
	if s.nesting == maxNesting {
		s.lose(0, len(s.text))
		return
	}
	floor := s.floor
	s.at, s.floor = start, len(s.open)
	s.nesting++
	s.code()
	s.nesting--
	s.floor = floor
}

func (s *scanner) addText(text Text) {
	text.Group = s.group()
	s.Texts = append(s.Texts, text)
}

const beforeValues model.Vocabulary = "return typeof case in of yield await else when if elsif unless and or not then"

// expectsValue tells the "/" or "%" that starts a literal from an operator, by what stands around it.
func (s *scanner) expectsValue() bool {
	before := TrimEnd(s.text[:s.at])
	if len(before) > s.comment.Start && len(before) <= s.comment.End {
		before = TrimEnd(s.text[:s.comment.Start])
	}
	switch word := LastWord(before); {
	case before == "", s.Percents && strings.Contains(s.text[len(before):s.at], "\n"):
		return true
	case word != "" || s.Percents && strings.HasSuffix(before, "?"):
		// In Ruby, "split /,/" passes a pattern and "a / b" divides.
		argument := s.Percents && len(before) < s.at && s.at+1 < len(s.text) && strings.IndexByte(blanks+"=", s.text[s.at+1]) < 0
		return argument || beforeValues.Has(word)
	}
	return strings.IndexByte("(,=:[!&|?{;~", before[len(before)-1]) >= 0 || strings.HasSuffix(before, "=>")
}

// maxRegexp bounds the search for the end of a pattern, which fails where the slash was an operator.
const maxRegexp = 4096

func (s *scanner) regexp() bool {
	inClass := false
	for at := s.at + 1; at < min(len(s.text), s.at+maxRegexp) && (s.text[at] != '\n' || s.Percents); at++ {
		switch c := s.text[at]; {
		case c == '\\':
			at++
		case c == '[' || c == ']':
			inClass = c == '[' && !s.Percents
		case c == '/' && !inClass:
			s.addText(Text{Span: source.Span{Start: s.at + 1, End: at}, Whole: source.Span{Start: s.at, End: at + 1}, Regexp: true})
			s.at = at + 1
			return true
		}
	}
	s.lose(s.at, find(s.text, s.at, "\n"))
	return true
}

func (s *scanner) percentLiteral() bool {
	const openers, closers = "([{<|!/'\"", ")]}>|!/'\""
	mark := s.at + 1
	if mark < len(s.text) && strings.IndexByte("qQwWiIrsx", s.text[mark]) >= 0 {
		mark++
	}
	if mark >= len(s.text) {
		return false
	}
	i := strings.IndexByte(openers, s.text[mark])
	if i < 0 {
		return false
	}
	quote := Quote{Open: s.text[s.at : mark+1], Close: closers[i : i+1], Lines: true}
	if !strings.ContainsAny(quote.Open, "qwis") {
		quote.Hole = "#{"
	}
	s.quoted(&quote, openers[i])
	return true
}

// heredocName reads <<<NAME or <<~"NAME". A bare name after Ruby's << is in capitals, or it is a shift.
func (s *scanner) heredocName() bool {
	rest, ok := strings.CutPrefix(s.text[s.at:], s.Heredoc)
	if !ok {
		return false
	}
	if s.Tags {
		rest = strings.TrimLeft(rest, " \t")
	}
	marked := strings.TrimPrefix(strings.TrimPrefix(rest, "~"), "-")
	bare := strings.TrimPrefix(strings.TrimPrefix(marked, `"`), "'")
	name := firstWord(bare)
	if name == "" || name[0] <= '9' || !s.Tags && bare == rest && name != strings.ToUpper(name) {
		return false
	}
	s.heredocs = append(s.heredocs, name)
	s.at = min(len(s.text), len(s.text)-len(bare)+len(name)+len(marked)-len(bare))
	return true
}

// readHeredocs reads those that start on this line. Their holes are not told from their text.
func (s *scanner) readHeredocs() {
	for _, name := range s.heredocs {
		start, end := s.at, -1
		for s.at < len(s.text) && end < 0 {
			next := min(len(s.text), find(s.text, s.at, "\n")+1)
			line := strings.TrimLeft(s.text[s.at:next], " \t")
			if firstWord(line) == name && (s.Tags || TrimEnd(line) == name) {
				end, next = s.at, next-len(line)+len(name)
			}
			s.at = next
		}
		if end < 0 {
			s.lose(start, len(s.text))
			break
		}
		s.addLines(source.Span{Start: start, End: end})
	}
	s.heredocs = s.heredocs[:0]
}

// addLines adds the text of a here-document. One that has holes may hold any code.
func (s *scanner) addLines(span source.Span) {
	if text := span.Of(s.text); strings.Contains(text, "#{") || strings.Contains(text, "{$") {
		s.Unsure = append(s.Unsure, span)
	}
	s.addText(Text{Span: span, Whole: span, Partial: true})
}

// markup reads the text up to the next tag that opens code.
func (s *scanner) markup() bool {
	span := source.Span{Start: s.at, End: find(s.text, s.at, "<?")}
	s.addText(Text{Span: span, Whole: span, Partial: true})
	s.at = min(len(s.text), span.End+len("<?"))
	return true
}
