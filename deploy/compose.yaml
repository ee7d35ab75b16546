# Rumpus with PostgreSQL. Untested: this file has never been given to a Docker engine.
# See docs/deploying.md.
name: rumpus

services:
  rumpus:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      RUMPUS_DB: postgresql://rumpus@postgres/rumpus
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # A container cannot see the address at which phones reach its host.
      RUMPUS_PUBLIC_URL: ${RUMPUS_PUBLIC_URL:?give the address that phones will use}
    ports:
      - "8000:8000"
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: rumpus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=rumpus"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  games:
