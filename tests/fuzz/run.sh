#!/usr/bin/env bash
# Builds the fuzzers and runs each for some seconds, starting from the fixtures:  run.sh [SECONDS] [SEED]
# An input that fails is kept in build/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."
export seconds=${1:-10} seed=${2:-1}

cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz --parallel "$(nproc)"

fuzz() {
    local name=$1 fixtures=$PWD/tests/fixtures
    local corpus=build/fuzz/corpus/$name log=build/fuzz/$name.log
    rm -rf "$corpus"
    mkdir -p "$corpus"
    case $name in
    formula) cut -f 1 "$fixtures/dice/cases.tsv" | split -l 1 - "$corpus/" ;;
    program) awk -v RS= -v to="$corpus/" '{ print >(to NR) }' "$fixtures/program/tour.txt" ;;
    roulette) cp "$fixtures"/roulette/*.json "$corpus" && printf 'Name;Weight\nWolves;3\nBandits;1\n' >"$corpus/list" ;;
    *) cp "$fixtures"/hero/* "$corpus" ;;
    esac
    if ! "build/fuzz/bin/${name}_fuzzer" -max_total_time="$seconds" -seed="$seed" -timeout=60 \
        -artifact_prefix="build/fuzz/$name-" "$corpus" 2>"$log"; then
        tail -n 60 "$log"
        return 1
    fi
    echo "$name: $(tail -n 1 "$log")"
}
export -f fuzz

# shellcheck disable=SC2016 # The inner shell expands it.
basename -s _fuzzer.cpp tests/fuzz/*_fuzzer.cpp | xargs -n 1 -P "$(nproc)" bash -ec 'fuzz "$1"' -
