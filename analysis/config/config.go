// Package config reads urlls.toml.
package config

import (
	"fmt"
	"maps"

	"urlls/analysis/finding"
	"urlls/analysis/glob"
)

// FileName is the name of a settings file.
const FileName = "urlls.toml"

// Config is one settings file. The zero value holds the defaults.
type Config struct {
	Path         string            // empty for the defaults
	Exclude      glob.List         // files and folders not to check
	Baseline     string            // the baseline's path, resolved against the folder of Path; may be empty
	Encoders     map[string]string // from a project's function to the ID of the encoder it acts as
	URLFunctions []string          // a project's functions that take a URL

	levels    Levels
	overrides []override
}

// Levels maps the names of rules to the levels that replace their own.
type Levels map[string]finding.Severity

type override struct {
	paths  glob.List
	levels Levels
}

// LevelsFor gives the levels set for the file at a slash-separated path relative to the settings.
// The caller must not change them.
func (c *Config) LevelsFor(file string) Levels {
	levels := c.levels
	for _, o := range c.overrides {
		if o.paths.Covers(file) {
			merged := Levels{}
			maps.Copy(merged, levels)
			maps.Copy(merged, o.levels)
			levels = merged
		}
	}
	return levels
}

// Error is a mistake in a settings file, or in a baseline.
type Error struct {
	Path         string
	Line, Column int // from 1, or 0 if the file could not be read; columns count code points
	Message      string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Path + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}
