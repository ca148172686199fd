FROM rust:1-bookworm AS build
COPY . /source
RUN cargo install --locked --profile release-lto --path /source --root /built
WORKDIR /source
RUN cargo xtask notices "$(rustc --print host-tuple)" > THIRD-PARTY.txt

FROM debian:bookworm-slim
# The session server and hosted models need the certificates.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 panda \
    && install --directory --owner panda /data
COPY --from=build /built/bin/panda-proxy /usr/local/bin/
COPY --from=build /source/LICENSE /source/THIRD-PARTY.txt /usr/share/doc/panda-proxy/
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 25565
ENTRYPOINT ["panda-proxy"]
