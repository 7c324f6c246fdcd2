# The whole system on one machine: `docker compose up --build --wait`. See docs/deploying.md.
name: gotaltbot

x-service: &service
  image: gotaltbot:local
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # Longer than a service's drain.
  stop_grace_period: 120s
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:7200/readyz').then(({ ok }) => process.exit(Number(!ok)))"
    interval: 10s
    timeout: 5s
    start_period: 60s

x-environment:
  - &common # The same in every container, so that one health check serves them all.
    GOTALT_ADMIN_PORT: '7200'
    OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318
    # Jaeger takes only traces.
    OTEL_METRICS_EXPORTER: none
  - &nats { GOTALT_NATS_URL: 'nats://nats:4222' }
  - &redis { GOTALT_REDIS_URL: 'redis://redis:6379' }

x-healthy: &healthy { condition: service_healthy }

services:
  web:
    <<: *service
    # Every service runs the image that this builds.
    build: { context: ., dockerfile: deploy/Dockerfile }
    command: [serve, web]
    environment:
      <<: [*common, *nats, *redis]
      GOTALT_ROBOTS_SERVICE_ADDRESS: robots-service:7101
      GOTALT_EGRESS_ADDRESSES:
    ports: ['127.0.0.1:7100:7100']
    depends_on: { nats: *healthy, redis: *healthy }

  robots-service:
    <<: *service
    command: [serve, robots-service]
    environment:
      <<: [*common, *redis]
      GOTALT_FETCH_GATEWAY_ADDRESS: fetch-gateway:7102
    ports: ['127.0.0.1:7101:7101']
    depends_on: { redis: *healthy }

  fetch-gateway:
    <<: *service
    command: [serve, fetch-gateway]
    environment:
      <<: [*common, *nats, *redis]
      GOTALT_ROBOTS_SERVICE_ADDRESS: robots-service:7101
      GOTALT_CANARY_URL:
      GOTALT_EGRESS_PROXY:
    depends_on: { nats: *healthy, redis: *healthy }

  image-checker:
    <<: *service
    command: [serve, image-checker]
    environment:
      <<: *common
      GOTALT_FETCH_GATEWAY_ADDRESS: fetch-gateway:7102
      # Passed on from your shell or .env file, if they are set there.
      GOTALT_AI_ENDPOINT:
      GOTALT_AI_MODEL:
      GOTALT_AI_API_KEY:

  page-checker:
    <<: *service
    command: [serve, page-checker]
    environment:
      <<: [*common, *nats]
      GOTALT_FETCH_GATEWAY_ADDRESS: fetch-gateway:7102
      GOTALT_ROBOTS_SERVICE_ADDRESS: robots-service:7101
      GOTALT_IMAGE_CHECKER_ADDRESS: image-checker:7103
    # So that it stops first, while what its checks need is still there.
    depends_on: { nats: *healthy, fetch-gateway: *healthy, robots-service: *healthy, image-checker: *healthy }

  scheduler:
    <<: *service
    command: [serve, scheduler]
    environment:
      <<: [*common, *nats, *redis]
    ports: ['127.0.0.1:7105:7105']
    depends_on: { nats: *healthy, redis: *healthy }

  research-crawler:
    <<: *service
    command: [serve, research-crawler]
    environment:
      <<: [*common, *nats, *redis]
    ports: ['127.0.0.1:7106:7106']
    depends_on: { nats: *healthy, redis: *healthy }

  nats:
    image: docker.io/library/nats:2.10-alpine
    restart: unless-stopped
    command: [--jetstream, --store_dir, /data, --http_port, '8222']
    volumes: ['nats:/data']
    ports: ['127.0.0.1:4222:4222']
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8222/healthz']
      interval: 5s
      start_period: 60s

  redis:
    image: docker.io/library/redis:7.4-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD-SHELL, 'redis-cli ping | grep -q PONG']
      interval: 5s
      start_period: 60s

  jaeger:
    image: docker.io/jaegertracing/jaeger:2.15.0
    restart: unless-stopped
    ports: ['127.0.0.1:16686:16686']
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:16686/']
      interval: 10s
      start_period: 60s

volumes:
  nats:
  redis:
