#!/usr/bin/env bash
# Runs each fuzz target in turn. Go keeps an input that fails in the package's testdata, where it is a test from then on.
#
#   fuzz.sh TIME [PATTERN]
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
for package in $(go list ./...); do
  for target in $(go test -list "${2:-.}" "$package" | grep '^Fuzz' || true); do
    echo "$package $target"
    # Go would spend up to a minute on shrinking each input that reaches new code.
    go test -run '^$' -fuzz "^$target\$" -fuzztime "$1" -fuzzminimizetime 20x "$package" | tail -n 12 || status=1
  done
done
exit "$status"
