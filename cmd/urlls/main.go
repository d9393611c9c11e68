// Command urlls is a language server and linter for URLs in source code.
package main

func main() {}
