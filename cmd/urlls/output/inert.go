package output

import (
	"slices"
	"strings"

	"urlls/core/report"
)

// logMarkers open a command for GitHub, Azure Pipelines or TeamCity when a "[" follows, anywhere in a line of a log.
var logMarkers = []string{"##", "##vso", "##teamcity"}

// Inert makes text from a checked file safe to print, on a terminal and in the log of a CI runner.
func Inert(text string) string {
	text = report.Visible(strings.ReplaceAll(text, "\t", "    "))
	for _, marker := range logMarkers {
		text = strings.ReplaceAll(text, marker+"[", marker+`\[`)
	}
	return text
}

// inertPath is Inert for a path that starts a line, where "::" would open a workflow command.
func inertPath(path string) string {
	if strings.HasPrefix(strings.TrimSpace(path), "::") {
		path = "./" + path
	}
	return Inert(path)
}

// opensLogCommand reports whether a "[" after text makes a command.
func opensLogCommand(text string) bool {
	return slices.ContainsFunc(logMarkers, func(marker string) bool { return strings.HasSuffix(text, marker) })
}
