# Put further settings, such as GEMINI_API_KEY, in a file called .env. See docs/operating.md.
x-rulebench: &rulebench
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://rulebench:${POSTGRES_PASSWORD:-rulebench}@database:5432/rulebench
    HOST: 0.0.0.0
    PORT: "3000"
    RULEBENCH_WORKER_PORT: "3000"
  depends_on:
    database:
      condition: service_healthy
  healthcheck:
    test:
      [CMD, node, -e, "fetch('http://127.0.0.1:3000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
    interval: 10s
    start_period: 30s

services:
  api:
    <<: *rulebench
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *rulebench
    command: [node, apps/worker/dist/main.js]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rulebench
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-rulebench}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, rulebench]
      interval: 2s
      retries: 30

volumes:
  database:
