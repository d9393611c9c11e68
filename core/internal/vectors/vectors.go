// Package vectors gives tests the public test files, which are not part of the project.
package vectors

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Read gives a file from the folder that URLLS_VECTORS names. It skips the test if that is unset.
func Read(t *testing.T, name string) []byte {
	t.Helper()
	folder := os.Getenv("URLLS_VECTORS")
	if folder == "" {
		t.Skipf("set URLLS_VECTORS to a folder that holds %s", name)
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Cases gives the cases of a web-platform-tests file, without the comments between them.
func Cases[Case any](t *testing.T, name string) []Case {
	t.Helper()
	var entries []json.RawMessage
	if err := json.Unmarshal(Read(t, name), &entries); err != nil {
		t.Fatal(err)
	}
	var cases []Case
	for _, entry := range entries {
		if entry[0] == '"' {
			continue
		}
		var c Case
		if err := json.Unmarshal(entry, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}
