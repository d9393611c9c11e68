package analysis

import (
	"path"
	"strings"

	"urlls/analysis/model"
)

const testFolders model.Vocabulary = "test tests spec specs testdata fixtures mocks cassettes snapshots e2e cypress"

// isTest reports whether a file is a test by its name or folder. Tests hold bad URLs on purpose.
func isTest(file string) bool {
	folders, name := path.Split(file)
	for folder := range strings.SplitSeq(strings.ToLower(folders), "/") {
		words := model.WordsOf(folder) // as in __tests__, App.Tests and tests_e2e
		if testFolders.Has(words.Last()) && (len(words) == 1 || strings.Contains(folder, ".")) || words.Any("tests e2e") {
			return true
		}
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	if len(stem) > len("Tests") && (strings.HasSuffix(stem, "Test") || strings.HasSuffix(stem, "Tests")) {
		return true
	}
	stem, name = strings.ToLower(stem), strings.ToLower(name)
	return strings.Contains(name, ".test.") || strings.Contains(name, ".spec.") ||
		strings.HasSuffix(stem, "_test") || strings.HasSuffix(stem, "_spec") ||
		strings.HasPrefix(name, "test_") && strings.HasSuffix(name, ".py")
}
