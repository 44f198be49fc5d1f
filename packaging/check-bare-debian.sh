#!/usr/bin/env bash
# Proves the README on a Debian release with nothing installed:  sudo check-bare-debian.sh 12|13|SUITE
#
# In one bare root, a user with sudo runs the two commands on the committed source and makes the
# package. In a second, that user installs it and opens its window under X11 and under Wayland.
# The displays are this system's, so that they bring no library that the package might lack.
# Pictures of the windows go to build/bare-SUITE/. It builds everything from nothing, and needs 4 GB.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

fail() {
    echo "$1" >&2
    exit 1
}

step() {
    echo "== $1 (at ${SECONDS} s)"
}

(($# == 1)) || fail "Name a Debian release: $0 13"
((EUID == 0)) || fail "debootstrap needs root: sudo $0 $1"
case $1 in
12) suite=bookworm ;;
13) suite=trixie ;;
*) suite=$1 ;;
esac

# Mounts and processes end with these namespaces, however the script ends.
if [[ $$ != 1 || -z ${ALEA_SCRATCH:-} ]]; then
    packaging/install-packages.sh bare
    ALEA_SCRATCH=$(mktemp -d /var/tmp/alea-bare.XXXXXX)
    export ALEA_SCRATCH
    trap 'rm -rf --one-file-system "$ALEA_SCRATCH"' EXIT
    unshare --mount --pid --fork --kill-child --mount-proc packaging/check-bare-debian.sh "$suite"
    exit
fi
scratch=$ALEA_SCRATCH
pictures=$PWD/build/bare-$suite
mkdir -p "$pictures" "$scratch/displays"
chmod 755 "$scratch"

# shellcheck disable=SC2016 # apt fills this in.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
[[ -n $mirror ]] || fail "apt knows no Debian mirror here. Run apt-get update."

make_roots() {
    debootstrap --variant=minbase --include=sudo "$suite" "$scratch/source" "$mirror" >"$scratch/log" ||
        fail "$(tail "$scratch/log")"
    cp /etc/hosts /etc/resolv.conf "$scratch/source/etc/"
    apt-config dump Acquire::http Acquire::https >"$scratch/source/etc/apt/apt.conf.d/50network"
    chroot "$scratch/source" useradd --create-home --shell /bin/bash player
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$scratch/source/etc/sudoers.d/player"
    cp -a "$scratch/source" "$scratch/package"

    local root
    for root in "$scratch/source" "$scratch/package"; do
        # sudo needs its set-user-id bit, whatever the options of this file system.
        mount --bind -o suid,dev,exec "$root" "$root"
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        mount --mkdir --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
        mount --mkdir --bind "$scratch/displays" "$root/run/displays"
    done
}

start_displays() {
    mount --mkdir -t tmpfs -o mode=1777 tmpfs /tmp/.X11-unix
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
    # An idle Weston stops drawing, and a screenshot would then wait for ever.
    XDG_RUNTIME_DIR=$scratch/displays weston --backend=headless-backend.so --use-pixman --debug --idle-time=0 \
        --width=1280 --height=800 --socket=wayland --no-config >"$scratch/weston.log" 2>&1 &
    timeout 60 sh -c "until [ -s $scratch/display ] && [ -S $scratch/displays/wayland ]; do sleep 1; done"
    chmod 777 "$scratch/displays/wayland"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

# as_player ROOT COMMAND: a login, with nothing of this environment.
as_player() {
    chroot "$scratch/$1" runuser --login player --command "$2"
}

close_window() {
    pkill --exact alea
    wait "$1" || fail "Alea did not quit cleanly."
}

# open_on_x11 ROOT COMMAND PICTURE
open_on_x11() {
    as_player "$1" "export DISPLAY=$DISPLAY; $2" &
    local program=$!
    until xdotool search --onlyvisible --name Alea >/dev/null; do
        kill -0 $program 2>/dev/null || fail "$2 opened no window."
        sleep 2
    done
    sleep 3
    import -window root "$pictures/$3.png"
    close_window $program
}

open_on_wayland() {
    local log=$scratch/wayland.log
    as_player package "WAYLAND_DISPLAY=/run/displays/wayland WAYLAND_DEBUG=client XDG_RUNTIME_DIR=\$(mktemp -d) \
        alea -platform wayland --tab sheet --lang de_AT" 2>"$log" &
    local program=$!
    timeout 60 sh -c "until grep -qs 'wl_surface.*attach(wl_buffer' $log; do sleep 1; done" ||
        fail "Alea drew nothing under Wayland: $(tail -n 5 "$log")"
    sleep 3
    (cd "$scratch" && WAYLAND_DISPLAY=$scratch/displays/wayland timeout 60 weston-screenshooter)
    mv "$scratch"/wayland-screenshot*.png "$pictures/package-wayland.png"
    close_window $program
}

step "Two bare roots of $suite"
start_displays
make_roots
git -c safe.directory="$PWD" archive --prefix=alea/ HEAD | as_player source 'tar -x'

step "packaging/run.sh"
open_on_x11 source 'cd alea && packaging/run.sh' source-x11

step "tests/run.sh"
as_player source 'cd alea && tests/run.sh'

step "The package"
as_player source 'cd alea && sudo apt-get install -y -qq --no-install-recommends dpkg-dev file >/dev/null &&
    cpack --config build/release/CPackConfig.cmake -B build'
cp "$scratch"/source/home/player/alea/build/alea_*.deb "$scratch/package/tmp/"
as_player package 'sudo apt-get update -qq &&
    sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/alea_*.deb >/dev/null'
as_player package 'alea-cli dice 4d6kh3 --summary'
open_on_x11 package 'alea --tab dice' package-x11
open_on_wayland

step "All passed on Debian $(<"$scratch/package/etc/debian_version")"
