# Sourced by scripts. Makes $scratch, and offers a private X server that ends with the script.
scratch=$(mktemp -d)
started=
trap 'kill $started 2>/dev/null || true; rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

# start_xvfb WIDTHxHEIGHT [XVFB-OPTION...]
start_xvfb() {
  size=$1
  shift
  mkfifo "$scratch/display"
  Xvfb -displayfd 3 -screen 0 "${size}x24" -nolisten tcp -noreset "$@" \
    3>"$scratch/display" >"$scratch/xvfb.log" 2>&1 &
  started="$started $!"
  read -r number <"$scratch/display" || { cat "$scratch/xvfb.log" >&2; exit 1; }
  rm "$scratch/display"
  export DISPLAY=":$number"
  unset WAYLAND_DISPLAY
}

# click XALERT LABEL: waits for the top alert, and clicks its button with real input.
click() {
  "$1" wait --timeout 60
  corner=$("$1" list --json |
    sed "s/.*\"label\":\"$2\",\"frame\":{\"x\":\([0-9]*\),\"y\":\([0-9]*\).*/\1 \2/")
  xdotool mousemove $((${corner% *} + 20)) $((${corner#* } + 20)) click 1
}
