FROM rust:1.95-bookworm AS build
WORKDIR /src
# The built console is in the repository, so this needs no Node.
COPY . .
RUN cargo build --locked --release

# The same Debian as above, because the binary links its C library.
FROM debian:bookworm-slim
# A new volume takes the owner of the folder that it covers, so the folder must exist.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl git \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/baton baton \
    && install -d -o baton -g baton -m 700 /var/lib/baton /var/lib/baton/artifacts
COPY --from=build /src/target/release/baton /usr/local/bin/baton

USER 10001:10001
ENV BATON_DATA_DIR=/var/lib/baton BATON_LISTEN=0.0.0.0:4740
EXPOSE 4740
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:${BATON_LISTEN##*:}/readyz"
ENTRYPOINT ["baton"]
CMD ["serve"]
