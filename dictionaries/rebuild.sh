#!/usr/bin/env bash
# Rebuilds english.txt, english.common.txt and spanish.txt from Debian's scowl
# and wspanish packages, and sorts the hidden lists, which are source files.
# Exits 1 if a package is missing or a hidden word is not in its list.
set -euo pipefail

# Bytewise order of UTF-8 is code point order, and [a-z] means ASCII only.
export LC_ALL=C

readonly SCOWL=/usr/share/dict/scowl
readonly WSPANISH=/usr/share/dict/spanish

if [[ ! -d $SCOWL || ! -r $WSPANISH ]]; then
    echo "rebuild.sh: source lists not found; run: apt-get install scowl wspanish" >&2
    exit 1
fi

cd "$(dirname "${BASH_SOURCE[0]}")"

# Lists are built aside, so that a failed step leaves the old ones whole.
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

# english LEVEL...: prints the a-z words of those SCOWL levels, less lone
# letters and their plurals ("c", "cs") that are not also words.
english() {
    local level files=()
    for level in "$@"; do
        files+=("$SCOWL/english-words.$level" "$SCOWL/american-words.$level")
    done
    grep -ahxE '[a-z]+' "${files[@]}" |
        awk '!/^[a-z]s?$/ || /^(a|i|as|is|us)$/' |
        sort -u
}

# Naming the precomposed letters keeps the output lower case and NFC.
spanish() {
    grep -axE '([a-z]|á|é|í|ó|ú|ü|ñ)+' "$WSPANISH" | sort -u
}

english 10 20 35 40 50 55 60 70 >"$staging/english.txt"
english 10 20 35 >"$staging/english.common.txt"
spanish >"$staging/spanish.txt"

status=0
for language in english spanish; do
    hidden=$language.hidden.txt
    tr -d '\r' <"$hidden" | awk 'NF' | sort -u >"$staging/$hidden"
    while IFS= read -r word; do
        echo "rebuild.sh: $hidden: '$word' is not in $language.txt" >&2
        status=1
    done < <(comm -23 "$staging/$hidden" "$staging/$language.txt")
done

cp "$staging"/*.txt .
wc -l ./*.txt
exit "$status"
