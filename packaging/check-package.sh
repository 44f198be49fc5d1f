#!/usr/bin/env bash
# Makes the .deb of a finished build, validates what it holds, and runs its programs from outside
# the checkout:  check-package.sh BUILD_DIR
set -euo pipefail
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "The package is faulty: $1" >&2
    exit 1
}

cpack --config "$build/CPackConfig.cmake" -B package >cpack.log || { cat cpack.log; exit 1; }
dpkg-deb --extract package/alea_*.deb root
share=root/usr/share

depends=$(dpkg-deb --field package/alea_*.deb Depends)
for library in libqt6charts6 libqt6svg6 libflint qt6-translations-l10n qt6-wayland; do
    [[ $depends == *$library* ]] || fail "it does not depend on $library"
done
desktop-file-validate $share/applications/org.alea.Alea.desktop
appstreamcli validate --no-net $share/metainfo/org.alea.Alea.metainfo.xml
XDG_DATA_DIRS=$scratch/$share update-mime-database $share/mime
grep -q 'application/x-alea-hero:\*\.alea' $share/mime/globs2 || fail "*.alea has no MIME type"
for icon in scalable/apps/org.alea.Alea.svg 48x48/apps/org.alea.Alea.png; do
    [[ -s $share/icons/hicolor/$icon ]] || fail "$icon is missing"
done
for program in alea alea-cli; do
    complaints=$(groff -man -ww -z "$share/man/man1/$program.1" 2>&1)
    [[ -z $complaints ]] || fail "$complaints"
done

export PATH=$scratch/root/usr/bin:$PATH
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
[[ $(alea-cli dice 4d6kh3 --json) == *15869/1296* ]] || fail "alea-cli gives a wrong mean for 4d6kh3"
[[ $(env -u DISPLAY alea --version) == alea* ]] || fail "alea --version needs a display"
for tab in roulette dice sheet; do
    # shellcheck disable=SC2016 # The inner shell expands these.
    QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum bash -c '
        alea --tab "$1" &
        timeout 60 xdotool search --sync --onlyvisible --name Alea >/dev/null
        found=$?
        kill $! && wait $! && exit $found' - "$tab" || fail "the $tab tab does not open and close"
done
echo "The package is sound: $(basename package/alea_*.deb)"
