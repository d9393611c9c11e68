package main

// version is set by a release build with -ldflags "-X main.version=1.2.3".
var version = "dev"
