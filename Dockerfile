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
# Unlike urllib, http.client doesn't send the request to the proxy that `http_proxy` names.
HEALTHCHECK --interval=10s --timeout=6s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; \
server = http.client.HTTPConnection('127.0.0.1', int(os.getenv('RAMZ_PORT') or 8421), timeout=5); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"]
ENTRYPOINT ["ramz"]
