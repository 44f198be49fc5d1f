#!/usr/bin/env bash
# Checks the includes that the linker cannot: gui -> app -> engine <- cli, and no client in detail/.
set -euo pipefail
cd "$(dirname "$0")/../src"

status=0
forbid() {
    local why=$1 pattern=$2
    shift 2
    if grep -rnP "^#include $pattern" "$@"; then
        echo "^ $why" >&2
        status=1
    fi
}

forbid "The engine and the command line know nothing of Qt." '(<Q|"(app|gui)/)' engine cli
forbid "Only alea-cli knows the command line." '"cli/' engine app gui
forbid "app/ knows nothing of widgets." '"gui/' app
forbid "Clients use the engine's public headers." '"engine/.*detail/' app gui cli
# The exceptions are the types of a Hero's members that are no part of the API.
forbid "A public header leads to no internals." \
    '"(?!engine/internal/hero/(profile|talent_details|log_details|open_check)\.h).*(detail|internal)/' \
    engine --include='*.h' --exclude-dir=detail --exclude-dir=internal
forbid "The kernel knows no notation." '"engine/(dice|internal/dice)/' engine/internal/kernel
forbid "Only a file named *_posix.cpp asks the operating system." \
    '<(sys/|unistd|fcntl|malloc|pthread|dlfcn|c?signal)' . --exclude='*_posix.cpp'
if grep -rnE '\.(get|fits)_[su](i|long_p)\(' .; then
    echo "^ GMP's integers become ours in engine/internal/big_integer.h." >&2
    status=1
fi
if grep -rnE '[!=]= *dsa::Rules::' app gui cli; then
    echo "^ Ask dsa::editionOf() what an edition has." >&2
    status=1
fi
exit $status
