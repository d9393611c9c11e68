#!/usr/bin/env bash
# Builds an archive and a VS Code extension for each platform, and their checksums, in dist/release.
# Run it through `make release`, which provides zig, the built extension and a binary for this machine.
#
#   release.sh VERSION
set -euo pipefail
cd "$(dirname "$0")/.."

version=$1
out=$PWD/dist/release
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Go asks the macOS linker for libraries of which urlls uses no symbol. Empty stubs stand in for Apple's SDK.
write_stub() { # FILE INSTALL-NAME
  mkdir -p "$(dirname "$work/stubs/$1")"
  printf -- "--- !tapi-tbd\ntbd-version: 4\ntargets: [ x86_64-macos, arm64-macos ]\ninstall-name: '%s'\n...\n" \
    "$2" >"$work/stubs/$1"
}

# What every archive holds beside the binary.
gather_common_files() {
  mkdir -p "$work/common/"{completions,nvim}
  cp -R README.md docs "$work/common"
  cp -R editors/nvim/{doc,lsp,lua,plugin} "$work/common/nvim"
  dist/bin/urlls completion bash >"$work/common/completions/urlls.bash"
  dist/bin/urlls completion zsh >"$work/common/completions/_urlls"
  dist/bin/urlls completion fish >"$work/common/completions/urlls.fish"
  dist/bin/urlls completion powershell >"$work/common/completions/urlls.ps1"
}

compile() ( # FOLDER GOOS GOARCH ZIG-TARGET
  export CGO_ENABLED=1 CGO_CFLAGS='-O2 -g0' GOOS=$2 GOARCH=$3 CC="zig cc -target $4"
  ldflags="-s -w -X main.version=$version"
  [ "$GOOS" != darwin ] || ldflags+=" -extldflags '-L$work/stubs -F$work/stubs'"
  go build -trimpath -tags netgo,osusergo -ldflags "$ldflags" -o "$1/" ./cmd/urlls
  {
    scripts/notices.sh binary
    case $GOOS in
      linux) scripts/notices.sh libc musl/COPYRIGHT ;;
      windows) scripts/notices.sh libc mingw/COPYING ;;
    esac
  } >"$1/THIRD-PARTY-NOTICES.txt"
)

release() { # TARGET GOOS GOARCH ZIG-TARGET
  local name=urlls-$version-$1
  echo "building $name"
  compile "$work/$name" "$2" "$3" "$4"
  scripts/vsix.sh "$work/$name" "$1" "$out/$name.vsix"
  cp -R "$work/common/." "$work/$name"
  if [ "$2" = windows ]; then
    (cd "$work" && zip -qr "$out/$name.zip" "$name")
  else
    tar -C "$work" --owner 0 --group 0 -czf "$out/$name.tar.gz" "$name"
  fi
}

rm -rf "$out"
mkdir -p "$out"
write_stub libresolv.tbd /usr/lib/libresolv.9.dylib
for name in CoreFoundation Security; do
  write_stub "$name.framework/$name.tbd" "/System/Library/Frameworks/$name.framework/Versions/A/$name"
done
gather_common_files

release linux-x64 linux amd64 x86_64-linux-musl
release linux-arm64 linux arm64 aarch64-linux-musl
release darwin-x64 darwin amd64 x86_64-macos
release darwin-arm64 darwin arm64 aarch64-macos
release win32-x64 windows amd64 x86_64-windows-gnu

(cd "$out" && sha256sum urlls-* | tee SHA256SUMS)
