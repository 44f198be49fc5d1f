#!/usr/bin/env bash
# Brings the .ts files up to date with the source, and lists what is left to translate.
# With --check it changes nothing, and fails if a string is missing, stale or untranslated.
set -euo pipefail
cd "$(dirname "$0")"

files=(alea_*.ts)
folder=.
if [[ ${1:-} == --check ]]; then
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    cp "${files[@]}" "$folder"
fi

PATH=$PATH:/usr/lib/qt6/bin lupdate -silent -locations none -no-obsolete -I ../src \
    -disable-heuristic sametext -disable-heuristic similartext -disable-heuristic number \
    -tr-function-alias 'QT_TRANSLATE_NOOP+=ALEA_TEXT,QT_TRANSLATE_N_NOOP3+=ALEA_PLURAL' \
    ../src ../ui -ts "${files[@]/#/$folder/}"

status=0
for file in "${files[@]}"; do
    if ! diff -u "$file" "$folder/$file"; then
        echo "$file is stale: run translations/update.sh" >&2
        status=1
    fi
    if open=$(grep -c 'type="unfinished"' "$folder/$file"); then
        echo "$file has $open untranslated strings" >&2
        status=1
    fi
done
exit $status
