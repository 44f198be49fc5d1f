#!/usr/bin/env bash
# Installs what is missing, then builds and runs every test, with no display. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

packaging/install-packages.sh build test
cmake --preset test --log-level=WARNING -DALEA_WERROR="${ALEA_WERROR:-OFF}"
cmake --build --preset test --parallel "$(nproc)"
ctest --preset test --parallel "$(nproc)" "$@"
