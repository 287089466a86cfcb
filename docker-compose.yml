services:
  server:
    build: .
    init: true
    stop_grace_period: 15s
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    environment:
      DATABASE_URL: postgres://gemfall@postgres/gemfall
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-gemfall}
      GEMFALL_OPERATOR_TOKEN: ${GEMFALL_OPERATOR_TOKEN:-}
      GEMFALL_SIGNING_KEY: ${GEMFALL_SIGNING_KEY:-}
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so only the server can reach it.
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gemfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-gemfall}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username gemfall
      interval: 2s
      retries: 30

volumes:
  postgres:
