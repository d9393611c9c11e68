#!/usr/bin/env bash
# Tries languages.toml in real Helix, with urlls on PATH, in a tmux server of its own.
set -euo pipefail

dir=$(mktemp -d)
mkdir -p "$dir/config/helix" "$dir/project/.git"
cp "$(dirname "$0")/languages.toml" "$dir/config/helix"
export LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$dir/config XDG_CACHE_HOME=$dir/cache

terminal() { tmux -u -f /dev/null -S "$dir/tmux" "$@"; }
trap 'terminal kill-server || true; rm -rf "$dir"' EXIT

see() {
  for _ in $(seq 600); do
    [[ $(terminal capture-pane -p) == *"$1"* ]] && return
    sleep 0.1
  done
  terminal capture-pane -p
  echo "Helix did not show: $1"
  exit 1
}

echo "f('凹😀', fetch('/find?q=' + encodeURI(t)));" >"$dir/project/a.js"
terminal new-session -d -x 120 -y 50 -c "$dir/project" hx a.js
see '●'
terminal send-keys ']' d
see 'encodeURI leaves'
terminal send-keys Space k
see 'An encoder'
terminal send-keys C-c Space a
see 'Use encodeURIComponent'
terminal send-keys Enter
see 'encodeURIComponent(t)'
terminal send-keys :w Enter
see 'written'
grep -qF "f('凹😀', fetch('/find?q=' + encodeURIComponent(t)));" "$dir/project/a.js"
echo "helix: 1 passed, 0 failed"
