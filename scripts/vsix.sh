#!/usr/bin/env bash
# Packs the built VS Code extension around one platform's binary.
#
#   vsix.sh FOLDER TARGET OUTPUT
#
# FOLDER holds the binary and, in a release, its notices. TARGET is VS Code's name for the platform.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
extension=$root/editors/vscode
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -R "$extension"/{package.json,README.md,media,dist} "$stage"
cp -R "$1" "$stage/bin"
"$root/scripts/notices.sh" extension >"$stage/THIRD-PARTY-NOTICES.txt"
(cd "$stage" && "$extension/node_modules/.bin/vsce" package --target "$2" --out urlls.vsix \
  --no-dependencies --allow-missing-repository --skip-license >/dev/null)
mv "$stage/urlls.vsix" "$3"
echo "packed $3"
