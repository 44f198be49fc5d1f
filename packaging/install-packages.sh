#!/usr/bin/env bash
# Installs what is missing of packages.txt for the given uses:  install-packages.sh build test ci bare
set -euo pipefail
list=$(dirname "$0")/packages.txt

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

has_header() {
    local folder
    for folder in {/usr,/usr/local,/opt/homebrew}/include{,/qt6,/*-linux-*,/*-linux-*/qt6}; do
        [[ -e $folder/$1 ]] && return
    done
    return 1
}

is_present() {
    local package=$1 sign=$2
    if has_apt; then
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]]
    elif [[ $sign == \<*\> ]]; then
        has_header "${sign:1:-1}"
    else
        [[ $sign == - ]] || command -v "$sign" >/dev/null
    fi
}

missing=()
described=()
while read -r use package sign; do
    if [[ -n $use && " $* " == *" $use "* ]] && ! is_present "$package" "$sign"; then
        missing+=("$package")
        described+=("  $sign (Debian calls it $package)")
    fi
done <"$list"
((${#missing[@]} > 0)) || exit 0

if ! has_apt; then
    printf '%s\n' "This system has no apt. Please install what provides:" "${described[@]}" >&2
    exit 1
fi

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. Please run, as root: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing with apt: ${missing[*]}"
"${as_root[@]}" apt-get update -qq || echo "Some package lists are out of date; trying with those at hand." >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
