#!/usr/bin/env bash
# Installs what is missing, builds Alea and opens its window. Arguments go to alea.
set -euo pipefail
root=$(cd "$(dirname "$(readlink -f "$0")")/.." && pwd)

"$root/packaging/install-packages.sh" build
(
    cd "$root"
    [[ -f build/release/build.ninja ]] || cmake --preset release --log-level=WARNING
    cmake --build --preset release --parallel "$(nproc)"
)
exec "$root/build/release/bin/alea" "$@"
