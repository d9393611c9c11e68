package skip

import (
	"strings"

	"urlls/analysis/model"
	"urlls/analysis/outline"
	"urlls/analysis/source"
)

// Most strings with a slash are constants that go straight into a call or a comparison. This file
// tells those, by the tokens around them, from the ones that may become part of a longer URL.

const (
	// importWords stand before the name of a module.
	importWords model.Vocabulary = "import from require require_once require_relative"
	declarers   model.Vocabulary = "const let var static public private protected String"
	selves      model.Vocabulary = "this self static cls"
	noCallees   model.Vocabulary = "return yield in of else case and or not await"

	maxNames  = 64  // how many are searched for
	maxGroups = 8   // how far out a value is followed
	maxBefore = 400 // how far back a call's arguments are read
)

// mayBeURL reports whether a string may be all or part of a URL on which a rule fires.
func (c *Cues) mayBeURL(text outline.Text) bool {
	written, before := text.Of(c.text), c.text[:text.Whole.Start]
	sketch := model.SketchOf(written)
	if c.isLinkAttribute(before) || sketch != model.NoURL && c.isUsedAsURL(text) {
		sketch = model.MayBeURL
	}
	switch {
	case sketch < model.IfJoined:
		return model.IsSegmentWord(written) && c.followsSegment(text)
	case c.followsFolder(text):
		return false
	case text.Partial, c.finder.lexis.Tags && c.text[len(before)] == '"' && strings.Contains(written, "$"):
		return true
	case importWords.Has(outline.LastWord(before)), importWords.Has(c.callee(text.Group)) && !c.isMember(text.Group):
		return false
	case sketch == model.IfJoined || len(written) == 1:
		return c.isJoinedOrKept(text)
	}
	return c.finder.isFlawed(written) || c.flows(text.Whole, text.Group, maxGroups)
}

// followsFolder reports whether a string goes on from a folder on disk, as in __DIR__ . "/lib".
func (c *Cues) followsFolder(text outline.Text) bool {
	before := outline.TrimEnd(c.text[:text.Whole.Start])
	return endsWithAny(before, "+", ".") && c.finder.folders[outline.LastWord(before[:len(before)-1])]
}

// isJoinedOrKept reports whether a string is joined to more where it stands, or is given a name.
func (c *Cues) isJoinedOrKept(text outline.Text) bool {
	before, after := outline.TrimEnd(c.text[:text.Whole.Start]), outline.TrimStart(c.text[text.Whole.End:])
	if isJoined(before, after) || c.finder.join[c.callee(text.Group)] {
		return true
	}
	isItem := text.Group != nil && startsWithAny(after, ",", ")", "]", "}")
	return !isItem && c.flows(text.Whole, text.Group, maxGroups)
}

func (c *Cues) isUsedAsURL(text outline.Text) bool {
	return c.finder.takeURL[c.callee(text.Group)] || c.finder.takeURL[assignee(c.text[:text.Whole.Start])]
}

func (c *Cues) isLinkAttribute(before string) bool {
	attributes := c.finder.lexis.Attributes
	return attributes != "" && strings.HasSuffix(strings.TrimSuffix(before, "{"), "=") && attributes.Has(assignee(before))
}

// findJoinedLinks adds the attributes whose values are joined with no text at all, as in href={base + path}.
func (c *Cues) findJoinedLinks() {
	for at := 0; ; {
		next := strings.Index(c.text[at:], "={")
		if next < 0 {
			return
		}
		at += next + len("={")
		value, _, _ := strings.Cut(c.text[at:min(len(c.text), at+maxBefore)], "}")
		if strings.ContainsAny(value, "+`") && c.isLinkAttribute(c.text[:at]) {
			c.spans = append(c.spans, source.Span{Start: at, End: at + 1})
		}
	}
}

// followsSegment reports whether a string is a later word in get("projects", id, "tags").
func (c *Cues) followsSegment(text outline.Text) bool {
	callee := c.callee(text.Group)
	return callee != "" && strings.ContainsAny(c.text[max(text.Group.Start, text.Whole.Start-maxBefore):text.Whole.Start], `"'`) &&
		model.TakesSegments(callee)
}

// assignee is the name before the "=" with which a text ends.
func assignee(before string) string {
	before, assigns := strings.CutSuffix(strings.TrimRight(before, " {"), "=")
	if !assigns {
		return ""
	}
	return outline.LastWord(before)
}

// callee is the last word of the function whose arguments a group is, or "".
func (c *Cues) callee(group *outline.Group) string {
	if group == nil || c.text[group.Start] != '(' {
		return ""
	}
	if word := outline.LastWord(strings.TrimSuffix(c.text[:group.Start], "!")); !noCallees.Has(word) {
		return word
	}
	return ""
}

// beforeCallee is the source up to the last word of a call's function.
func (c *Cues) beforeCallee(call *outline.Group) string {
	before := outline.TrimEnd(c.text[:call.Start])
	return before[:outline.WordStart(before, len(before))]
}

// beforeList is the source up to a list or a map, which PHP may write as array(…).
func (c *Cues) beforeList(group *outline.Group) string {
	return strings.TrimSuffix(c.text[:group.Start], "array")
}

// isMember reports whether a call is to a member of another object than the enclosing one.
func (c *Cues) isMember(call *outline.Group) bool {
	before := c.beforeCallee(call)
	for _, mark := range []string{".", "->", "::"} {
		if receiver, ok := strings.CutSuffix(before, mark); ok {
			return !selves.Has(outline.LastWord(receiver))
		}
	}
	return false
}

// flows reports whether the value in span, which lies in group, could be joined to other text.
func (c *Cues) flows(span source.Span, group *outline.Group, fuel int) bool {
	before, after := outline.TrimEnd(c.text[:span.Start]), outline.TrimStart(c.text[span.End:])
	switch {
	case isJoined(before, after):
		return true
	case endsWithAny(before, "==", "!=") || startsWithAny(after, "==", "!=") || outline.LastWord(before) == "case":
		return false
	case c.isNeverRead(before):
		return false
	case group == nil || group.End == 0 || fuel == 0:
		return true
	case endsWithAny(before, "{", "[", ",") && startsWithAny(after, ":", "=>"): // a key
		return false
	}
	callee := c.callee(group)
	isItem := endsWithAny(before, "(", "[", "{", ",", ":", "=>") || callee != "" && endsWithAny(before, "=")
	switch {
	case !isItem || !startsWithAny(after, ",", ")", "]", "}") || c.finder.handOn[callee]:
		return true
	case callee == "" || callee == "array":
		return c.flows(source.Span{Start: len(c.beforeList(group)), End: group.End}, group.Outer, fuel-1)
	}
	return c.mayReturnArgument(group)
}

// mayBeExtended reports whether more could be joined to the value of a name, or of a call to it. None
// is to one that is only passed, compared or assigned to, is a key, or has a member read from it.
func (c *Cues) mayBeExtended(name source.Span) bool {
	after := afterArguments(c.text[name.End:min(len(c.text), name.End+maxBefore)])
	if model.IsJoinedToValue(after) {
		return true
	}
	after = outline.TrimStart(strings.TrimLeft(after, `'"]`))
	if member := strings.TrimLeft(after, "?.->"); member != after && outline.WordEnd(member, 0) > 0 {
		return c.finder.handOn[member[:outline.WordEnd(member, 0)]]
	}
	return !startsWithAny(after, ")", ",", "=", "!=", ":", "&&")
}

// afterArguments is a text past the parentheses with which it starts, if it does and they close.
func afterArguments(text string) string {
	for at, depth := 0, 0; at < len(text) && text[0] == '('; at++ {
		switch text[at] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return text[at+1:]
			}
		}
	}
	return text
}

// isNeverRead reports whether a text ends in the declaration of a name that the file only assigns.
func (c *Cues) isNeverRead(before string) bool {
	name := assignee(before)
	if name == "" || len(c.read) >= maxNames {
		return false
	}
	line := strings.TrimRight(before[:strings.LastIndex(before, name)], " \t$")
	if !strings.HasSuffix(line, "\n") && !declarers.Has(outline.LastWord(line)) {
		return false // a member, a type or one of several names
	}
	if _, known := c.read[name]; !known {
		c.read[name] = c.findWord(name, func(after string) bool { return !strings.HasPrefix(after, " = ") })
	}
	return !c.read[name]
}

// mayReturnArgument reports whether a call could be to one of the file's helpers, with a use for its result.
func (c *Cues) mayReturnArgument(call *outline.Group) bool {
	after := outline.TrimStart(c.text[call.End:])
	if startsWithAny(after, "+", ". ") {
		return true
	}
	if c.isMember(call) {
		return false
	}
	before := c.beforeCallee(call)
	before = before[max(0, len(before)-maxBefore):]
	statement := strings.TrimLeft(before[strings.LastIndexByte(before, '\n')+1:], " \t$")
	return statement != "" && !selves.Has(strings.TrimRight(statement, ".->:")) || startsWithAny(after, "{", ":", ",", ")")
}

func isJoined(before, after string) bool {
	return endsWithAny(before, "+", ".", "+=", ".=", "<<", "%") || startsWithAny(after, "+", ".", "%", "<<")
}

func startsWithAny(text string, marks ...string) bool {
	for _, mark := range marks {
		if strings.HasPrefix(text, mark) {
			return true
		}
	}
	return false
}

func endsWithAny(text string, marks ...string) bool {
	for _, mark := range marks {
		if strings.HasSuffix(text, mark) {
			return true
		}
	}
	return false
}
