#!/usr/bin/env bash
# Takes the manual's screenshots from the real editor, on a display and in a home folder of its own.
#
#   screenshots.sh [FOLDER]   into that folder, or docs/images; LANGUAGE=ja shows another language
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
out=$(realpath "${1:-$root/docs/images}")

if [[ ! -v CELWRIGHT_OWN_DISPLAY ]]; then
  # shellcheck source=tools/packages.sh
  source "$root/tools/packages.sh"
  install_missing xvfb xauth xdotool openbox imagemagick
  CELWRIGHT_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" bash "$0" "$out"
fi

HOME=$(mktemp -d)
export HOME XDG_RUNTIME_DIR=$HOME LANGUAGE=${LANGUAGE:-en}
unset XDG_CONFIG_HOME XDG_DATA_HOME
trap 'jobs -p | xargs -r kill; wait; rm -rf "$HOME"' EXIT
cp -r "$root"/resources/samples/* "$HOME"
openbox &

start() {
  "$root/build/bin/celwright-editor" "$@" &
  editor=$!
  window=$(xdotool search --sync --onlyvisible --name '— Celwright')
  xdotool windowactivate --sync "$window" mousemove 0 0 sleep 2
}

stop() {
  kill "$editor"
  wait "$editor" || true
  rm -rf "$HOME/.local/share/celwright"
}

press() {
  xdotool key --delay 250 "$@"
}

# Runs a command by its id, or goes to a clip by its name.
run() {
  press ctrl+p
  xdotool type "$1"
  press Return
}

shoot() {
  sleep "${2:-1}"
  import -window "$window" -strip -define png:compression-level=9 "$out/$1.png"
}

start "$HOME/hero/hero.celw"
run attack
press Right Right
shoot animate

press ctrl+3 F5
xdotool keydown Right sleep 0.7 keydown space sleep 0.2 keyup space sleep 0.8 keyup Right sleep 0.4
xdotool keydown Left sleep 0.6 keyup Left keydown x sleep 0.05 keyup x sleep 0.15 key ctrl+space
shoot simulate

press Escape ctrl+4
shoot export 2
press ctrl+n
shoot welcome
stop

start "$HOME/ranger/ranger.celw"
run swing
xdotool mousemove --window "$window" 1210 184 click 1 sleep 0.5 mousemove 0 0
shoot characters
stop

start "$HOME/hero/hero.png"
# Paced, since the window manager holds a press for a moment before passing it on.
xdotool mousemove --window "$window" 540 400 mousedown 1 sleep 0.5 mousemove --window "$window" 700 410 \
  mousemove --window "$window" 840 420 sleep 0.2 mouseup 1 sleep 0.2 mousemove 0 0
shoot slice 4
stop
