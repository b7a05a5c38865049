FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# This builds the client and the kernel too, with a Node that stays behind in this stage.
RUN python -m venv /opt/ramz \
    && /opt/ramz/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home ramz && install -d -o ramz /data
COPY --from=build /opt/ramz /opt/ramz
ENV PATH=/opt/ramz/bin:$PATH \
    RAMZ_HOST=0.0.0.0 \
    RAMZ_NO_BROWSER=1 \
    RAMZ_DATABASE=/data/ramz.sqlite3
USER 10001
VOLUME /data
EXPOSE 8421
HEALTHCHECK --interval=10s --timeout=6s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8421/healthz')"]
ENTRYPOINT ["ramz"]
