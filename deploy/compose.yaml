# Tenplus and PostgreSQL, for a reverse proxy on the host. Set the two variables in deploy/.env.
name: tenplus

services:
  tenplus:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      TENPLUS_PUBLIC_URL: ${TENPLUS_PUBLIC_URL:?}
      TENPLUS_DATABASE_URL: postgres://tenplus@postgres/tenplus
      PGPASSWORD: ${POSTGRES_PASSWORD:?}
      # The host's proxy arrives from the gateway of a private network.
      TENPLUS_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tenplus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tenplus]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  postgres:
