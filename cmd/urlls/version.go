package main

import "urlls/core/host"

// version is set by a release build with -ldflags "-X main.version=1.2.3".
var version = "dev"

// versionText names the suffix list too, as what counts as a domain depends on its date.
func versionText() string { return version + " (Public Suffix List of " + host.ListDate() + ")" }
