FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 whowins \
    && install -d -o whowins /data
COPY --from=build /src/target/release/whowins /usr/local/bin/whowins
USER 10001
# The volume is the working folder and the only place to keep a file, so the default database and
# any relative DATABASE_URL land on it.
WORKDIR /data
VOLUME /data
ENV METRICS_ADDR=0.0.0.0:9100
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["whowins", "health"]
ENTRYPOINT ["whowins"]
