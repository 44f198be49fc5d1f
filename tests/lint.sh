#!/usr/bin/env bash
# Runs clang-tidy on a configured build (default: the test preset), or on those of its files that
# match a pattern:  tests/lint.sh [PATTERN] [BUILD_DIR]
set -euo pipefail
cd "$(dirname "$0")/.."

pattern=${1:-.}
build=${2:-build/test}

sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build/compile_commands.json" |
    grep -Ev '_autogen/|/qrc_|/generated/' | grep -E "$pattern" | sort -u |
    xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" clang-tidy-19 -p "$build" --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-error \
        --extra-arg=-fno-caret-diagnostics
