package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestReadmeShowsWhatTheExamplesGive(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("urlls", "check", "examples")
	cmd.Dir = "../.."
	output, err := cmd.CombinedOutput()
	if exit := new(*exec.ExitError); !errors.As(err, exit) || (*exit).ExitCode() != 1 {
		t.Fatalf("want exit status 1, got %v:\n%s", err, output)
	}
	if !strings.Contains(string(readme), "```console\n"+string(output)+"```\n") {
		t.Errorf("the README does not show this:\n%s", output)
	}
}
