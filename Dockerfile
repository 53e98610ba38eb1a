# Any Debian image with Rust and a C compiler will do: nothing is installed into it.
ARG BUILDER=rust:1-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /source
ENV RUSTFLAGS="-C target-feature=+crt-static"

# The crates are built first, around empty sources, so that their layer outlasts an edit of ours.
# Naming the target keeps static linking away from procedural macros, which can't be static.
COPY Cargo.toml Cargo.lock ./
COPY benches/peers/Cargo.toml benches/peers/
COPY tests/fuzz/Cargo.toml tests/fuzz/
RUN mkdir src \
    && echo '//! Empty.' >src/lib.rs \
    && touch src/main.rs benches/peers/main.rs tests/fuzz/request.rs tests/fuzz/word_file.rs \
    && cargo build --release --locked --package word-ladder --lib \
        --target "$(rustc --print host-tuple)"

COPY config/collect-licenses config/
COPY config/licenses config/licenses
COPY LICENSE ./
COPY dictionaries dictionaries
RUN config/collect-licenses /image/licenses

COPY src src
# Copied files keep their times, and Cargo must see that these are newer than the empty ones.
RUN touch src/lib.rs src/main.rs \
    && target=$(rustc --print host-tuple) \
    && cargo build --release --locked --target "$target" \
    && install -D "target/$target/release/word-ladder" /image/usr/local/bin/word-ladder \
    && install -d /image/dictionaries

FROM scratch
COPY --from=build /image /
# Variables, not arguments, so that the health check sees them and `docker run IMAGE ARGS` keeps
# them. The first beats `listen` in a config file, unless it is set to empty. The second counts only
# where nothing else names any dictionaries.
ENV WORD_LADDER_LISTEN=0.0.0.0:8080 \
    WORD_LADDER_FALLBACK_DICTIONARIES=/dictionaries
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
EXPOSE 8080
# Naming it tells Docker that another signal, such as SIGHUP, is no request to stop.
STOPSIGNAL SIGTERM
# It can't see the server's flags: move the port with PORT, not with --listen.
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["/usr/local/bin/word-ladder", "healthcheck"]
ENTRYPOINT ["/usr/local/bin/word-ladder"]
