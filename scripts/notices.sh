#!/usr/bin/env bash
# Prints the licences of the third-party code in a build.
#
#   notices.sh binary      what the binary links, on the platform that GOOS and GOARCH name
#   notices.sh libc FILE   a C library that a release links, from its licence in zig's lib/libc
#   notices.sh extension   what the VS Code extension bundles
set -euo pipefail
cd "$(dirname "$0")/.."

notice() { # TITLE FILE
  printf '\n======== %s ========\n\n' "$1"
  cat "$2"
}

# A package with no licence stops the build, as it cannot be shipped.
package_notices() { # NAME FOLDER
  local files file
  files=$(find "$2" -mindepth 1 \( -name node_modules -o -name testdata \) -prune -o -type f \
    \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -name '*.go' -print | sort)
  [ -n "$files" ] || { echo "no licence found for $1" >&2 && exit 1; }
  while read -r file; do notice "$1: ${file#"$2"/}" "$file"; done <<<"$files"
}

case $1 in
  binary)
    echo "urlls includes the Public Suffix List, which is under the Mozilla Public License 2.0"
    echo "(https://mozilla.org/MPL/2.0/) and whose source is at https://publicsuffix.org/list/."
    notice "The Go runtime and standard library" "$(go env GOROOT)/LICENSE"
    go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/urlls |
      sort -u | while read -r name folder; do package_notices "$name" "$folder"; done
    ;;
  libc)
    notice "$2" "$(zig env | sed -n 's/.*lib_dir = "\(.*\)".*/\1/p')/libc/$2"
    ;;
  extension)
    (cd editors/vscode && npm ls --omit dev --all --parseable) | tail -n +2 |
      while read -r folder; do package_notices "${folder##*node_modules/}" "$folder"; done
    ;;
esac
