# The site, on PostgreSQL and behind TLS. It reads DOMAIN and POSTGRES_PASSWORD from .env.
services:
  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - '80:80'
      - '443:443'
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  server:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    env_file: .env
    environment:
      DATABASE_URL: postgres://gemfall@postgres/gemfall
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      # Docker picks the proxy's address from these ranges. Trusting them is safe only as long as
      # this service publishes no port.
      GEMFALL_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gemfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username gemfall
      interval: 2s
      retries: 30

volumes:
  certificates:
  postgres:
