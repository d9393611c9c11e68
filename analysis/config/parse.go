package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"urlls/analysis/finding"
	"urlls/analysis/glob"
	"urlls/analysis/lines"
	"urlls/analysis/rules"
	"urlls/analysis/spell"
	"urlls/core/percent"
)

var (
	topKeys      = []string{"rules", "exclude", "baseline", "overrides", "encoders", "url-functions"}
	overrideKeys = []string{"paths", "rules"}
	levelNames   = []string{finding.Off: "off", finding.Hint: "hint", finding.Warning: "warning", finding.Error: "error"}
)

// Parse reads the text of the settings file at path. Its error is an *Error, for the first mistake.
func Parse(path, text string) (*Config, error) {
	text = strings.TrimPrefix(text, lines.BOM)
	root, first := parseTree(text)
	if first == nil {
		var r reader
		config := r.config(path, root)
		if first = r.first; first == nil {
			return config, nil
		}
	}
	at := lines.New(text).Position(first.at)
	return nil, &Error{Path: path, Line: at.Line, Column: at.Column, Message: first.message}
}

// RuleNames lists the names of all rules.
func RuleNames() []string {
	var names []string
	for _, rule := range rules.All() {
		names = append(names, rule.Name)
	}
	return names
}

func encoderIDs() []string {
	var ids []string
	for _, encoder := range percent.Encoders() {
		ids = append(ids, encoder.ID)
	}
	return ids
}

// reader turns a tree into settings. It carries on after a mistake, and keeps the first.
type reader struct{ first *mistake }

func (r *reader) fail(at int, message string) {
	if r.first == nil {
		r.first = &mistake{at, message}
	}
}

func (r *reader) config(path string, root *node) *Config {
	c := &Config{Path: path}
	for _, n := range root.children {
		switch n.key {
		case "rules":
			c.levels = r.levels(n)
		case "exclude":
			c.Exclude = r.patterns(n)
		case "baseline":
			c.Baseline = r.path(n, filepath.Dir(path))
		case "overrides":
			for _, item := range r.expect(n, unstable.Array, "a list of tables, each headed [[overrides]]").children {
				c.overrides = append(c.overrides, r.override(item))
			}
		case "encoders":
			c.Encoders = map[string]string{}
			r.encoders(r.expect(n, unstable.Table, "a table, headed [encoders]"), "", c.Encoders)
		case "url-functions":
			for _, item := range r.strings(n) {
				c.URLFunctions = append(c.URLFunctions, item.text)
			}
		default:
			r.unknownKey(n, topKeys)
		}
	}
	return c
}

func (r *reader) override(table *node) override {
	var o override
	for _, n := range r.expect(table, unstable.Table, `a table with "paths" and "rules"`).children {
		switch n.key {
		case "paths":
			o.paths = r.patterns(n)
		case "rules":
			o.levels = r.levels(n)
		default:
			r.unknownKey(n, overrideKeys)
		}
	}
	if len(o.paths) == 0 {
		r.fail(table.at, `an override needs "paths"`)
	}
	return o
}

func (r *reader) levels(table *node) Levels {
	levels, names := Levels{}, RuleNames()
	for _, n := range r.expect(table, unstable.Table, "a table from the names of rules to levels").children {
		if !slices.Contains(names, n.key) {
			r.unknownName(n, "rule", names)
		}
		levels[n.key] = finding.Severity(r.choice(n, "level", levelNames))
	}
	return levels
}

// encoders joins dotted keys again, so that api.escape needs no quotes.
func (r *reader) encoders(table *node, prefix string, into map[string]string) {
	for _, n := range table.children {
		switch {
		case n.kind == unstable.Table:
			r.encoders(n, prefix+n.key+".", into)
		case n.kind == unstable.Array || n.key == "baseline":
			r.unknownKey(n, topKeys)
		default:
			r.choice(n, "encoder", encoderIDs())
			into[prefix+n.key] = n.text
		}
	}
}

func (r *reader) patterns(array *node) glob.List {
	var list glob.List
	for _, n := range r.strings(array) {
		pattern, ok := glob.Parse(n.text)
		if !ok {
			r.fail(n.at, fmt.Sprintf("%q is not a valid pattern", n.text))
		}
		list = append(list, pattern)
	}
	return list
}

func (r *reader) path(n *node, folder string) string {
	path := r.expect(n, unstable.String, "a path in quotes").text
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

func (r *reader) strings(array *node) []*node {
	items := r.expect(array, unstable.Array, `a list of strings, such as ["a", "b"]`).children
	for _, item := range items {
		r.expect(item, unstable.String, "a string")
	}
	return items
}

// choice is the index in names of a string's value.
func (r *reader) choice(n *node, kind string, names []string) int {
	index := slices.Index(names, r.expect(n, unstable.String, fmt.Sprintf("a string, such as %q", names[0])).text)
	if index < 0 {
		r.fail(n.at, spell.Unknown(kind, n.text, names))
	}
	return max(index, 0)
}

// expect gives n if it is of the kind, and otherwise fails and gives an empty value.
func (r *reader) expect(n *node, kind unstable.Kind, want string) *node {
	if n.kind == kind {
		return n
	}
	subject := "this"
	if n.key != "" {
		subject = fmt.Sprintf("%q", n.key)
	}
	r.fail(n.at, subject+" must be "+want)
	return &node{}
}

func (r *reader) unknownKey(n *node, keys []string) {
	if slices.Contains(RuleNames(), n.key) {
		r.fail(n.keyAt, fmt.Sprintf(`%q is a rule: set it in the table "rules"`, n.key))
	}
	r.unknownName(n, "key", keys)
}

// unknownName also catches a slip that TOML invites: a top-level key written below a table's heading.
func (r *reader) unknownName(n *node, kind string, names []string) {
	if slices.Contains(topKeys, n.key) {
		r.fail(n.keyAt, fmt.Sprintf("%q belongs at the top of the file, above the first [table]", n.key))
	}
	r.fail(n.keyAt, spell.Unknown(kind, n.key, names))
}
