# Who listens where, and who connects to what. Each service's variables and network policy are both made from this,
# and CI holds it to the settings that the services read.
web:
  port: 7100
  adminPort: 7200
  uses: [nats, redis, signing]
  calls: [robots-service]
robots-service:
  port: 7101
  adminPort: 7201
  uses: [cache]
  calls: [fetch-gateway]
fetch-gateway:
  port: 7102
  adminPort: 7202
  uses: [nats, streams, redis, internet, signing]
  calls: [robots-service]
image-checker:
  port: 7103
  adminPort: 7203
  uses: [ai]
  calls: [fetch-gateway]
page-checker:
  adminPort: 7204
  uses: [nats, streams, queues]
  calls: [fetch-gateway, robots-service, image-checker]
scheduler:
  port: 7105
  adminPort: 7205
  uses: [nats, streams, redis]
  calls: []
research-crawler:
  port: 7106
  adminPort: 7206
  uses: [nats, redis]
  calls: []
