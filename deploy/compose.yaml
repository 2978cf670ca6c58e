# The site on PostgreSQL and Redis, for a proxy on the host. Settings come from deploy/.env.
name: ludo

services:
  ludo:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    # These outrank env_file, so each looks in .env before it gives a default.
    environment:
      LUDO_PUBLIC_URL: ${LUDO_PUBLIC_URL:?set it in deploy/.env}
      # The host's connections come from the gateway of the network below.
      LUDO_TRUSTED_PROXIES: ${LUDO_TRUSTED_PROXIES:-172.29.80.1}
      DATABASE_URL: ${DATABASE_URL:-postgres://ludo:${POSTGRES_PASSWORD}@postgres/ludo}
      REDIS_URL: ${REDIS_URL:-redis://redis:6379/0}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    ulimits:
      nofile: 65536
    init: true
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: ludo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    # Its log would otherwise quote the rows of a statement that fails.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username ludo
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in it needs to outlive a restart.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: redis-cli ping
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          gateway: 172.29.80.1

volumes:
  data:
  postgres:
