# Any image with Rust, a C compiler and glibc will do: nothing is installed into it.
ARG BUILDER=rust:1-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /source
COPY . .
# Naming the target keeps static linking away from procedural macros, which can't be static.
RUN target=$(rustc --print host-tuple) \
    && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$target" \
    && install -D "target/$target/release/word-ladder" /image/usr/local/bin/word-ladder \
    && install -d /image/dictionaries /image/licenses \
    && install -m 644 LICENSE dictionaries/licenses/* /image/licenses

FROM scratch
COPY --from=build /image /
# Variables, not arguments, so that the health check sees them and `docker run IMAGE ARGS` keeps
# them. They beat `listen` and `dictionary_paths` in a config file, unless set to empty.
ENV WORD_LADDER_LISTEN=0.0.0.0:8080 \
    WORD_LADDER_DICTIONARIES=/dictionaries
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
EXPOSE 8080
# It can't see the server's flags: move the port with PORT, not with --listen.
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["/usr/local/bin/word-ladder", "healthcheck"]
ENTRYPOINT ["/usr/local/bin/word-ladder"]
