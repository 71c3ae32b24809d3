# Drillbook, PostgreSQL and automatic HTTPS on one machine. See docs/deploy.md.
name: drillbook

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Rotates, unlike the default.

services:
  app:
    <<: *service
    build: .
    init: true
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?set it in .env to the name of the site, such as drills.example.com}
      DATABASE_URL: postgres://drillbook:${POSTGRES_PASSWORD:?set it in .env to the output of openssl rand -hex 24}@database/drillbook
      # Only the proxy can reach this service, so its word on a visitor's address holds.
      TRUST_PROXY: ${TRUST_PROXY:-1}
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /data
    volumes:
      - files:/data
      - backups:/backups
    # The server takes up to 25 seconds to finish its jobs and requests.
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    # Another major version can't open this volume: move with backup and restore.
    image: postgres:17
    environment:
      POSTGRES_USER: drillbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env to the output of openssl rand -hex 24}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    stop_grace_period: 1m
    healthcheck:
      # Over TCP, because the server that prepares a new volume listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=drillbook]
      interval: 5s
      start_period: 1m

  proxy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set it in .env to the name of the site, such as drills.example.com}
      OUTER_PROXIES: ${OUTER_PROXIES:-}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    stop_grace_period: 30s

volumes:
  backups:
  certificates:
  database:
  files:
