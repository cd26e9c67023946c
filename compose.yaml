# On SQLite:      docker compose up -d
# On PostgreSQL:  docker compose --profile postgres up -d bot-postgres    (set POSTGRES_PASSWORD in .env)

x-bot: &bot
  build: .
  env_file: .env
  # The bot exits with 1 when only a fresh start will help, such as after a connect that hangs.
  restart: unless-stopped
  stop_grace_period: 15s
  # Room to spare: a crowd pressing at once can take most of the usual 1,024 descriptors.
  ulimits:
    nofile:
      soft: 65536
      hard: 65536
  volumes:
    - data:/data

services:
  bot:
    <<: *bot

  bot-postgres:
    <<: *bot
    profiles: [postgres]
    environment:
      DATABASE_URL: postgres://whowins:${POSTGRES_PASSWORD:-}@postgres/whowins
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: whowins
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, whowins]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
