# Two servers and PostgreSQL behind nginx. See docs/hosting.md.
name: ramz

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  environment:
    RAMZ_DATABASE: postgresql://ramz@database/ramz
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password, and put it in .env}
    RAMZ_PUBLIC_URL: ${RAMZ_PUBLIC_URL:-}
    # nginx, and the host, where a proxy that adds HTTPS may stand before it.
    RAMZ_TRUSTED_PROXIES: 172.29.84.0/24
  ulimits:
    nofile: 65536
  depends_on:
    database:
      condition: service_healthy

services:
  ramz-1: *server
  ramz-2: *server

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ramz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password, and put it in .env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it makes its files, it already answers on its Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ramz]
      interval: 2s
      retries: 30

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - ${RAMZ_LISTEN:-127.0.0.1:8421}:80
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    depends_on:
      # nginx looks the servers up once, so it has to restart when they are replaced.
      ramz-1: { condition: service_healthy, restart: true }
      ramz-2: { condition: service_healthy, restart: true }

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24

volumes:
  games:
