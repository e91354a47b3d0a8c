services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://rankroll:${POSTGRES_PASSWORD:?set it in .env}@postgres/rankroll
      HOST: 0.0.0.0
      PORT: "8080"
    # For a reverse proxy or a monitor on this machine.
    ports:
      - "127.0.0.1:8080:8080"
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rankroll
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it creates the database, the server listens only on its socket.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "rankroll"]
      interval: 5s
      retries: 24

volumes:
  postgres:
