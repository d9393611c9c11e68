#!/usr/bin/env bash
# Runs a command with the programs that it needs on PATH.
#
#   with-tools.sh [--optional | --required] PROGRAM... -- COMMAND...
#
# A program that is not on PATH is installed from conda-forge into a cache, if micromamba is there.
# If one is still missing, the command is skipped; with --optional it runs all the same.
# With --required, and always in CI, a missing program is a failure.
set -euo pipefail

cache=${URLLS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/urlls-tools}

conda_package() {
  case $1 in
    actionlint) echo actionlint=1.7.12 ;;
    ast-grep) echo ast-grep=0.41.0 ;;
    cargo) echo rust ;;
    code-server) echo code-server=4.114.0 ;;
    dotnet) echo dotnet-sdk ;;
    golangci-lint) echo golangci-lint=2.12.2 ;;
    hx) echo helix=25.07.1 ;;
    java) echo openjdk ;;
    nvim) echo nvim=0.12.2 ;;
    rg) echo ripgrep=15.2.0 ;;
    shellcheck) echo shellcheck=0.11.0 ;;
    zig) echo zig=0.15.2 ;;
    *) echo "$1" ;;
  esac
}

usable() {
  case $1 in
    nvim) nvim --clean --headless -c 'if !has("nvim-0.12") | cquit | endif' -c quit ;;
    golangci-lint) golangci-lint help formatters | grep gofmt ;; # version 2
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

# conda-forge has no Chromium, and apt changes the whole system, which only CI may do.
install_chromium() {
  [ -n "${CI:-}" ] && apt-get update -qq &&
    apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core fonts-wqy-microhei
}

install_from_conda() {
  local package prefix
  package=$(conda_package "$1")
  prefix=$cache/${package/=/-}
  if [ ! -L "$prefix/alone/$1" ]; then
    command -v micromamba >/dev/null || return
    echo "installing $package in $prefix"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$package" || return
    mkdir "$prefix/alone" && ln -s "../bin/$1" "$prefix/alone"
  fi
  # The rest of a package's bin would hide the machine's own programs, so it is added only where needed.
  case $1 in
    cargo | code-server | java) PATH=$prefix/bin:$PATH ;;
    dotnet)
      export DOTNET_ROOT=$prefix/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
      PATH=$DOTNET_ROOT:$PATH
      ;;
    *) PATH=$prefix/alone:$PATH ;;
  esac
}

provide() {
  usable "$1" && return
  if [ "$1" = chromium ]; then install_chromium; else install_from_conda "$1"; fi >&2 && usable "$1"
}

need=
case $1 in --optional | --required) need=$1 && shift ;; esac
[ -z "${CI:-}" ] || need=--required

missing=
while [ "$1" != -- ]; do
  provide "$1" || missing="$missing $1"
  shift
done
shift

if [ -n "$missing" ]; then
  echo "Not on PATH, and could not be installed:$missing" >&2
  case $need in
    --required) exit 1 ;;
    --optional) echo "SKIPPED: the tests that need them" >&2 ;;
    *) echo "SKIPPED: $*" >&2 && exit 0 ;;
  esac
fi
exec "$@"
