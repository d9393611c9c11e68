package analysis

import (
	"path"
	"strings"

	"urlls/analysis/model"
)

const testFolders model.Vocabulary = "test tests __tests__ spec specs testdata fixtures __fixtures__ __mocks__ e2e cypress"

// isTest reports whether a file is a test by its name or folder. Tests hold bad URLs on purpose.
func isTest(file string) bool {
	folders, name := path.Split(file)
	for folder := range strings.SplitSeq(strings.ToLower(folders), "/") {
		if testFolders.Has(folder) || testFolders.Has(strings.TrimPrefix(path.Ext(folder), ".")) {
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
