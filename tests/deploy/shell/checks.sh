# shellcheck shell=bash
# What the scripts have in common: a scratch folder, assertions and polling.

# shellcheck disable=SC2034 # For the scripts that source this one.
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
scratch=$(mktemp -d)

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# check CLAIM COMMAND...: the command succeeds.
check() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

# check_output CLAIM EXPECTED COMMAND...: the command succeeds, and its output holds EXPECTED.
check_output() {
    local output
    output=$("${@:3}") || fail "$1: exit status $?: $output"
    [[ $output == *"$2"* ]] || fail "$1: expected $2 in: $output"
    echo "ok: $1"
}

# eventually COMMAND...: the command succeeds within about a minute.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}
