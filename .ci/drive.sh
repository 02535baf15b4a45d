# shellcheck shell=bash
# Drive the program in a real X11 window, with no screen. Source this file:
#
#   . .ci/drive.sh; trap drive_stop EXIT
#   drive_deps && drive_start && drive_launch target/debug/draughts && drive_wait_window 'Draughts$'
#   drive_click 120 300; drive_drag 120 300 190 230
#   drive_key ctrl+s; drive_dialog "$DRIVE_HOME/game.pdn"
#   drive_wait 5 test -s "$DRIVE_HOME/game.pdn"; drive_shot saved.png
#
# Coordinates are pixels from the top left of the window's content (1 pixel = 1 egui point).
# Functions return non-zero on failure. Call them directly, not inside $(...) or a pipe.
# Settings: DRIVE_DISPLAYS (numbers to try), DRIVE_SCREEN, DRIVE_TIMEOUT, DRIVE_PAUSE (seconds).
# Set for you: DISPLAY, DRIVE_HOME, DRIVE_LOG (the program's output), DRIVE_PID, DRIVE_WIN.

: "${DRIVE_SCREEN:=1400x1000x24}" "${DRIVE_TIMEOUT:=30}" "${DRIVE_PAUSE:=0.15}"
_drive_groups=()

_drive_fail() { echo "drive: $*" >&2; return 1; }
_drive_gone() { ! kill -0 -- "$1" 2>/dev/null; }
_drive_pause() { sleep "$DRIVE_PAUSE"; }

# _drive_spawn LOG COMMAND...: run in a process group of its own, whose id is left in $!.
_drive_spawn() {
    local log=$1 flags=$-
    shift
    set -m
    "$@" </dev/null >>"$log" 2>&1 &
    [[ $flags == *m* ]] || set +m
    _drive_groups+=("$!")
}

# _drive_end GROUP: end a group made by _drive_spawn, children included, and forget it.
_drive_end() {
    local group kept=()
    if kill -TERM -- "-$1" 2>/dev/null; then
        drive_wait 3 _drive_gone "$1" || true
        kill -KILL -- "-$1" || true
    fi 2>/dev/null
    wait "$1" 2>/dev/null || true
    for group in "${_drive_groups[@]}"; do [[ $group == "$1" ]] || kept+=("$group"); done
    _drive_groups=("${kept[@]}")
}

# drive_wait SECONDS COMMAND...: retry until COMMAND succeeds.
drive_wait() {
    local end=$((SECONDS + $1))
    shift
    until "$@"; do
        ((SECONDS <= end)) || return 1
        sleep 0.05
    done
}

# drive_deps [PACKAGE...]: install whichever of the needed Debian packages are missing.
drive_deps() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    for package in xvfb xdotool openbox zenity imagemagick fonts-dejavu-core libgl1 libegl1 \
        libgl1-mesa-dri libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 xclip "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# _drive_isolated COMMAND...: become COMMAND, cut off from the user's own files and desktop.
# Without D-Bus, file dialogs are zenity windows on our display.
_drive_isolated() {
    exec env -u WAYLAND_DISPLAY -u PULSE_SERVER -u PULSE_RUNTIME_PATH HOME="$DRIVE_HOME" \
        XDG_CONFIG_HOME="$DRIVE_HOME/.config" XDG_DATA_HOME="$DRIVE_HOME/.local/share" \
        XDG_STATE_HOME="$DRIVE_HOME/.local/state" XDG_CACHE_HOME="$DRIVE_HOME/.cache" \
        XDG_RUNTIME_DIR="$_drive_dir/run" DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1 \
        GDK_BACKEND=x11 GSETTINGS_BACKEND=memory WINIT_X11_SCALE_FACTOR=1 LANG=C.UTF-8 "$@"
}

_drive_x_settled() { [[ -s $_drive_dir/display ]] || _drive_gone "$1"; }

# drive_start: start Xvfb on the first free display, and a window manager; export DISPLAY.
drive_start() {
    local number server
    [[ -z ${_drive_dir:-} ]] || _drive_fail "already started" || return
    _drive_dir=$(mktemp -d) || return
    _drive_old_display=${DISPLAY:-}
    DRIVE_HOME=$_drive_dir/home DRIVE_LOG=$_drive_dir/app.log
    mkdir -m 700 "$DRIVE_HOME" "$_drive_dir/run"
    for number in ${DRIVE_DISPLAYS:-$(seq 90 120)}; do
        # Xvfb exits if the display is taken, and writes to descriptor 3 once it is ready.
        _drive_spawn "$_drive_dir/x.log" Xvfb ":$number" -screen 0 "$DRIVE_SCREEN" \
            -nolisten tcp -noreset -displayfd 3 3>"$_drive_dir/display"
        server=$!
        if drive_wait "$DRIVE_TIMEOUT" _drive_x_settled "$server" && [[ -s $_drive_dir/display ]]; then
            export DISPLAY=:$number
            _drive_spawn "$_drive_dir/x.log" _drive_isolated openbox --sm-disable \
                --startup "touch '$_drive_dir/wm-ready'"
            drive_wait "$DRIVE_TIMEOUT" test -e "$_drive_dir/wm-ready" && return
            break
        fi
        _drive_end "$server"
    done
    tail -n 5 "$_drive_dir/x.log" >&2
    drive_stop
    _drive_fail "could not start a display"
}

# drive_launch [NAME=VALUE...] PROGRAM [ARG...]: DRIVE_HOME is kept from one launch to the next.
drive_launch() {
    [[ -n ${_drive_dir:-} ]] || _drive_fail "call drive_start first" || return
    : >"$DRIVE_LOG"
    _drive_spawn "$DRIVE_LOG" _drive_isolated "$@"
    DRIVE_PID=$! DRIVE_WIN=
}

_drive_find() { _drive_found=$(xdotool search --onlyvisible "$@" 2>/dev/null | tail -n 1) && [[ -n $_drive_found ]]; }
_drive_none() { ! _drive_find "$@"; }
_drive_found_or_dead() { _drive_find --name "$1" || _drive_gone "$DRIVE_PID"; }
_drive_focus() { timeout "$DRIVE_TIMEOUT" xdotool windowactivate --sync "$1" && _drive_pause; }

# drive_wait_window TITLE_REGEX: wait for the program's window, focus it and set DRIVE_WIN.
drive_wait_window() {
    if ! drive_wait "$DRIVE_TIMEOUT" _drive_found_or_dead "$1" || [[ -z $_drive_found ]]; then
        tail -n 20 "$DRIVE_LOG" >&2
        _drive_fail "no window matching '$1'"
        return
    fi
    DRIVE_WIN=$_drive_found
    _drive_focus "$DRIVE_WIN"
}

# drive_move X Y
drive_move() { xdotool mousemove --window "$DRIVE_WIN" "$1" "$2" && _drive_pause; }

# drive_click X Y [BUTTON]
drive_click() { drive_move "$1" "$2" && xdotool click "${3:-1}" && _drive_pause; }

# drive_drag X1 Y1 X2 Y2: in steps, so that the press and the moves fall in different frames.
drive_drag() {
    local step
    drive_move "$1" "$2" && xdotool mousedown 1 && _drive_pause || return
    for step in 1 2 3; do drive_move $(($1 + ($3 - $1) * step / 3)) $(($2 + ($4 - $2) * step / 3)); done
    xdotool mouseup 1 && _drive_pause
}

# drive_key CHORD...: such as ctrl+s, Return, alt+F4 (the window manager's close request).
drive_key() { xdotool key --delay 60 "$@" && _drive_pause; }

# drive_type TEXT
drive_type() { LC_ALL=C.UTF-8 xdotool type --delay 25 -- "$1" && _drive_pause; }

_drive_dialog_focus() {
    drive_wait "$DRIVE_TIMEOUT" _drive_find --class zenity || _drive_fail "no file dialog appeared" || return
    _drive_dialog=$_drive_found
    _drive_focus "$_drive_dialog" && sleep 0.5
}

_drive_dialog_done() {
    drive_wait 5 _drive_none --class zenity || _drive_fail "the file dialog is still open" || return
    _drive_focus "$DRIVE_WIN"
}

# drive_dialog ABSOLUTE_PATH: answer an Open or Save dialog.
drive_dialog() {
    _drive_dialog_focus || return
    # The pause lets the name completion settle; a Return that comes sooner can be lost.
    drive_key ctrl+l ctrl+a && drive_type "$1" && sleep 0.5 && drive_key Return || return
    _drive_dialog_done
}

# drive_shot FILE.png [screen]: the program's window, or the whole screen with its dialogs.
drive_shot() {
    local window=${DRIVE_WIN:-root}
    [[ ${2:-} != screen ]] || window=root
    timeout "$DRIVE_TIMEOUT" import -silent -window "$window" "$1"
}

# drive_wait_exit: wait for the program to end by itself, and return its exit status.
drive_wait_exit() {
    local status=0
    drive_wait "$DRIVE_TIMEOUT" _drive_gone "$DRIVE_PID" || _drive_fail "the program is still running" || return
    wait "$DRIVE_PID" || status=$?
    drive_kill
    return "$status"
}

# drive_kill: end the program and its children; the display stays.
drive_kill() {
    [[ -z ${DRIVE_PID:-} ]] || _drive_end "$DRIVE_PID"
    DRIVE_PID='' DRIVE_WIN=''
}

# drive_stop: end everything started here, newest first, and delete the throw-away home.
drive_stop() {
    [[ -n ${_drive_dir:-} ]] || return 0
    while ((${#_drive_groups[@]})); do _drive_end "${_drive_groups[-1]}"; done
    rm -rf -- "$_drive_dir"
    _drive_dir='' DRIVE_PID='' DRIVE_WIN=''
    if [[ -n $_drive_old_display ]]; then DISPLAY=$_drive_old_display; else unset DISPLAY; fi
}

# drive_title_is TEXT
drive_title_is() { [[ $(LC_ALL=C.UTF-8 xdotool getwindowname "$DRIVE_WIN") == "$1" ]]; }

# drive_position: print the FEN of the board on screen, which Draughts puts on the clipboard.
drive_position() {
    xdotool key ctrl+shift+c && sleep 0.05
    timeout 2 xclip -out -selection clipboard 2>/dev/null
}

# drive_position_is FEN...: succeed if the board shows one of them.
drive_position_is() { [[ " $* " == *" $(drive_position || echo none) "* ]]; }
