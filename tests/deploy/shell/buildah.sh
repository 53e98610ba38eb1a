# shellcheck shell=bash
# shellcheck disable=SC2154 # The container script sets the variables that are not set here.
# The container test's engine where there is no Docker and perhaps no image registry.
# It needs root, and Debian's buildah, debootstrap and iproute2.

image=word-ladder-test
# A chroot shares its host's ports, so the container gets a network of its own.
network=word-ladder-test-$$
# The stand-in for the Rust image is slow to make, so it is kept between runs.
storage=$project/target/deploy/buildah
buildah=(buildah --storage-driver vfs --root "$storage" --runroot "$scratch/buildah")
runner=
export BUILDAH_ISOLATION=chroot

((EUID == 0)) || fail "no Docker engine answers, and buildah needs root here"
ip netns add "$network"
ip -netns "$network" link set lo up

in_network() {
    ip netns exec "$network" "$@"
}

# The packages of the official slim Rust image, with this machine's toolchain.
make_builder() {
    local root=$scratch/builder sysroot draft
    sysroot=$(rustc --print sysroot)
    debootstrap --variant=minbase --include=gcc,libc6-dev,ca-certificates bookworm "$root" \
        >"$scratch/debootstrap.log" || fail "debootstrap: $(tail "$scratch/debootstrap.log")"
    cp --archive "$sysroot/bin" "$sysroot/lib" "$root/usr/local"
    draft=$("${buildah[@]}" from scratch)
    "${buildah[@]}" copy --quiet "$draft" "$root" /
    "${buildah[@]}" config --env CARGO_HOME=/cargo --env PATH=/usr/local/bin:/usr/bin:/bin "$draft"
    "${buildah[@]}" commit --quiet --rm "$draft" "$1"
}

# The build has no network, so it is handed its crates.
make_cargo_home() {
    mkdir "$2"
    cargo vendor --quiet --locked --manifest-path "$1/Cargo.toml" "$2/vendor"
    cat >"$2/config.toml" <<'TOML'
source.crates-io.replace-with = "vendored"
source.vendored.directory = "/cargo/vendor"
TOML
}

build_image() {
    local builder
    builder=rust-stand-in:$(rustc --version | cut -d ' ' -f 2)
    "${buildah[@]}" images "$builder" &>/dev/null || make_builder "$builder"
    make_cargo_home "$1" "$scratch/cargo"
    # Only Docker's format has a place for HEALTHCHECK.
    in_network "${buildah[@]}" bud --format docker --pull-never --build-arg "BUILDER=$builder" \
        --volume "$scratch/cargo:/cargo" --tag "$image" "$1"
}

image_setting() {
    "${buildah[@]}" inspect --type image --format "{{with .Docker.Config}}$1{{end}}" "$image"
}

unpack_image() {
    local unpacked
    unpacked=$("${buildah[@]}" from --pull-never "$image")
    cp --archive "$("${buildah[@]}" mount "$unpacked")/." "$1"
}

start_container() {
    container=$("${buildah[@]}" from --pull-never "$image")
    # `buildah run` ignores the image's entry point.
    run_in_container "$(image_setting '{{index .Entrypoint 0}}')" "$@" &>"$scratch/server.log" &
    runner=$!
}

get() {
    in_network curl --silent --show-error --fail "http://127.0.0.2:$port$1"
}

run_in_container() {
    in_network "${buildah[@]}" run "${options[@]}" "$container" -- "$@"
}

# The server is the last in a chain of processes that starts at the runner.
stop_container() {
    local process=$runner child status=0
    while child=$(pgrep --parent "$process"); do
        process=$child
    done
    kill -TERM "$process"
    eventually test ! -d "/proc/$process" || kill -KILL "$process"
    wait "$runner" || status=$?
    runner=
    return "$status"
}

clean_up_engine() {
    if [[ $runner ]]; then
        cat "$scratch/server.log"
        stop_container
    fi
    "${buildah[@]}" rm --all >/dev/null
    "${buildah[@]}" rmi "$image" >/dev/null
    ip netns delete "$network"
}
