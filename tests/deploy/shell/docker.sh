# shellcheck shell=bash
# shellcheck disable=SC2154 # The container script sets the variables that are not set here.
# The container test's engine where Docker runs.

image=word-ladder-test-$$
container=

build_image() {
    docker build --tag "$image" "$1"
}

image_setting() {
    docker image inspect --format "{{with .Config}}$1{{end}}" "$image"
}

unpack_image() {
    container=$(docker create "$image")
    docker export "$container" | tar --extract --directory "$1" --exclude dev
    remove_container
}

start_container() {
    container=$(docker run --detach --publish "127.0.0.1::$port" "${options[@]}" "$image" "$@")
}

get() {
    curl --silent --show-error --fail "http://$(docker port "$container" "$port")$1"
}

run_in_container() {
    docker exec "$container" "$@"
}

stop_container() {
    docker stop "$container" >/dev/null
    local status
    status=$(docker wait "$container")
    remove_container
    return "$status"
}

remove_container() {
    docker rm --force "$container" >/dev/null
    container=
}

clean_up_engine() {
    if [[ $container ]]; then
        docker logs "$container"
        remove_container
    fi
    docker image rm --force "$image" >/dev/null
}
