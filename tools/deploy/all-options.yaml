# Every option of the chart turned on, for CI.
image:
  repository: registry.example.com/gotalt/gotaltbot
  digest: sha256:0000000000000000000000000000000000000000000000000000000000000000
  pullSecrets: [registry]
fullnameOverride: bot
commonLabels: { cost-centre: checks }
serviceAccount: { name: crawler, annotations: { example.com/role: none } }
listenHost: '::'
logLevel: warn
drain: { delaySeconds: 10, timeoutSeconds: 1200 }
nats:
  url: tls://nats-0.nats:4222,tls://nats-1.nats:4222
  user: gotaltbot
  password: { name: nats, key: password }
  token: { name: nats, key: token }
  credsFile: { name: nats, key: user.creds }
  ca: { name: nats, key: ca.crt }
  certificateSecret: nats-client
  streamReplicas: 3
  resultRetentionHours: 720
redis:
  url: rediss://redis.example.com:6380
  user: gotaltbot
  password: { name: redis, key: password }
  ca: { name: redis, key: ca.crt }
  cluster: true
  peers: [{ ipBlock: { cidr: 10.8.0.0/24 } }]
  ports: [6380]
cacheRedis:
  url: rediss://cache:6379
  user: cache
  password: { name: cache, key: password }
  ca: { name: cache, key: ca.crt }
  cluster: true
grpc: { tlsSecret: grpc, serverName: gotaltbot }
ai:
  endpoint: https://models.example.com/v1
  model: vision
  apiKey: { name: ai, key: key }
denyAddresses: [34.118.224.0/20, '2600:1f14:abc::/48', 'fd00::/8']
nat64Prefixes: ['64:ff9b:1:64::/96']
canaryUrl: https://canary.example.com/
signing: { key: { name: signing, key: keys.pem }, agent: 'https://bot.example.com', profile: ietf }
egress: { addresses: [203.0.113.7, 198.51.100.0/28] }
backup: { enabled: true, keep: 30, volume: { persistentVolumeClaim: { claimName: backups } } }
telemetry:
  endpoint: http://collector.observability:4318
  headers: { name: collector, key: headers }
  exportMetrics: true
  sampleRatio: 0.1
prometheus:
  {
    podMonitor: true,
    rules: true,
    runbookUrl: 'https://git.example.com/runbook.md',
    dashboard: true,
    labels: { release: prometheus },
  }
keda: { enabled: true, natsMonitoringEndpoint: 'nats-headless.gotalt.svc.cluster.local:8222', useHttps: true }
ingress:
  enabled: true
  className: nginx
  host: bot.example.com
  tlsSecret: bot-tls
  annotations: { cert-manager.io/cluster-issuer: public }
  trustedProxies: [10.4.0.0/16]
networkPolicy:
  callers:
    scheduler: [{ podSelector: { matchLabels: { app: dashboard } } }]
    research-crawler: [{ podSelector: { matchLabels: { app: research } } }]
    robots-service: [{ podSelector: { matchLabels: { app: support } } }]
    web: [{ podSelector: { matchLabels: { app: support } } }]
defaults:
  spreadOver: [topology.kubernetes.io/zone]
  maxUnavailable: 25%
  podAnnotations: { example.com/owner: platform }
  podLabels: { team: accessibility }
  nodeSelector: { kubernetes.io/os: linux }
  tolerations: [{ key: crawlers, operator: Exists }]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 1, preference: { matchExpressions: [{ key: crawlers, operator: Exists }] } }
  priorityClassName: crawlers
  autoscaling: { behavior: { scaleDown: { stabilizationWindowSeconds: 600 } } }
  podSecurityContext: { runAsUser: 2000, fsGroupChangePolicy: OnRootMismatch }
  dnsPolicy: ClusterFirst
  dnsConfig: { options: [{ name: ndots, value: '1' }] }
  extraVolumes: [{ name: scratch, emptyDir: { sizeLimit: 1Gi } }]
  extraVolumeMounts: [{ name: scratch, mountPath: /tmp }]
services:
  fetch-gateway:
    settings: { GOTALT_PAGE_MAX_BYTES: 20971520, GOTALT_LOG_LEVEL: debug }
  web:
    replicas: 3
    autoscaling: { enabled: false }
