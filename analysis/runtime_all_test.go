//go:build runtimes

package analysis_test

func init() { runtimes = nil }
