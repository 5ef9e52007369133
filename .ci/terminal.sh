# shellcheck shell=sh
# Watches the tmux server that $socket names. Sourced by the checks that play a game.

fail() {
  echo "${0##*/}: $1" >&2
  exit 1
}

# Without the tiles' sides, and with single spaces.
screen() { tmux -u -L "${socket:?}" capture-pane -p -S - | sed 's/▐/ /g; s/▌/ /g' | tr -s ' \n' ' '; }

await() {
  tries=0
  until screen | grep -qF -- "$1"; do
    [ $((tries += 1)) -lt 600 ] || fail "never saw '$1' in: $(screen)"
    sleep 0.1
  done
}
