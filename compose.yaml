# Two replicas behind nginx, on PostgreSQL: POSTGRES_PASSWORD=... docker compose up --build
name: doubtit

x-replica: &replica
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DOUBTIT_DATABASE_URL: postgresql://doubtit@postgres/doubtit
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    # Only nginx publishes a port, so whatever reaches a replica comes from this network.
    DOUBTIT_TRUSTED_PROXIES: 172.28.0.0/24
    DOUBTIT_WEBHOOK_URL: ${DOUBTIT_WEBHOOK_URL:-}
    DOUBTIT_WEBHOOK_SECRET: ${DOUBTIT_WEBHOOK_SECRET:-}
  depends_on:
    postgres: { condition: service_healthy }

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: doubtit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes: [games:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=doubtit]
      interval: 2s
      retries: 30

  replica-1: *replica
  replica-2: *replica

  nginx:
    image: nginx:1.30
    restart: unless-stopped
    ports: ["8000:8080"]
    volumes: [./deploy/nginx.conf:/etc/nginx/nginx.conf:ro]
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24 }]

volumes:
  games:
