# docs/deploying.md explains the choices. values.schema.json refuses an unknown key.
#
# A secret is always a reference to a Secret in the release's namespace: `{ name: nats-login, key: password }`.
# A "peer" is as in a NetworkPolicy: a podSelector, a namespaceSelector, both, or an ipBlock.

image:
  # Built from deploy/Dockerfile and pushed to your own registry.
  repository: gotaltbot
  # By default the chart's appVersion.
  tag: ''
  # `sha256:...`, which wins over the tag.
  digest: ''
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# The start of every object's name. By default the release's name, with `-gotaltbot` if it lacks that.
fullnameOverride: ''
# Added to every object and pod. They select nothing, so they can be changed later.
commonLabels: {}
clusterDomain: cluster.local
# `::` on an IPv6 or dual-stack cluster.
listenHost: 0.0.0.0
# debug, info, warn or error.
logLevel: info

# The pods need no rights, and get no API token.
serviceAccount:
  create: true
  # By default the start of every object's name or, with `create: false`, `default`.
  name: ''
  annotations: {}

drain:
  # After SIGTERM a pod goes on serving for this long, while callers learn that it is leaving.
  delaySeconds: 5
  # Then its work in hand has this long. A check can run 90 seconds. The grace period is the two, and 20 more.
  timeoutSeconds: 100

nats:
  # Separate several with commas. `tls://` insists on TLS. No credentials here.
  url: nats://nats:4222
  # One of: a user and password, a token, a .creds file.
  user: ''
  password: {}
  token: {}
  credsFile: {}
  # The authority that signs the server's certificate, as PEM.
  ca: {}
  # The name of a kubernetes.io/tls Secret with a client certificate.
  certificateSecret: ''
  # Copies of each stream: 3 on a NATS cluster.
  streamReplicas: 1
  resultRetentionHours: 24
  # For the network policies: where it is, and on which ports.
  peers:
    - podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
  ports: [4222]

# Customers' monitored pages and research campaigns live here: it must persist, and never evict.
redis:
  # `rediss://` insists on TLS. No credentials here.
  url: redis://redis:6379
  user: ''
  password: {}
  ca: {}
  # Whether the URL names a node of a Redis Cluster.
  cluster: false
  peers:
    - podSelector: { matchLabels: { app.kubernetes.io/name: redis } }
  ports: [6379]

# A second Redis for the robots.txt cache, which may evict. Without a URL the cache is in the first.
cacheRedis:
  url: ''
  user: ''
  password: {}
  ca: {}
  cluster: false
  peers:
    - podSelector: { matchLabels: { app.kubernetes.io/name: redis } }
  ports: [6379]

grpc:
  # Turns on mutual TLS: a Secret with ca.crt, tls.crt and tls.key, as cert-manager writes. The certificate must be
  # good for both server and client authentication.
  tlsSecret: ''
  # A name in that certificate. Without it, the certificate must name each service: NAME.NAMESPACE.svc.CLUSTER_DOMAIN.
  serverName: ''

# The deep audit's review of alt text by a vision model. With an endpoint, sites' images are sent there.
ai:
  # An OpenAI-compatible API, usually ending in /v1.
  endpoint: ''
  model: ''
  apiKey: {}
  # Where the endpoint is. With no peers, any public address. With no ports, the endpoint's.
  peers: []
  ports: []

# Public CIDR blocks that lead inside, such as the cluster's own IPv6 range. Both the address guard and the network
# policies refuse them, as they do every private range.
denyAddresses: []

# On an IPv6-only network: the NAT64 prefixes, such as 64:ff9b::/96. The network policy opens them to fetch-gateway,
# and the address guard judges the IPv4 address inside.
nat64Prefixes: []

# A page of your own, outside the cluster. While it gives no answer, a failed connection is our fault and not the site's.
canaryUrl: ''

# Web Bot Auth. fetch-gateway signs with the key and web publishes it. Both reread it when its Secret changes.
signing:
  # A secret: Ed25519 private keys as PEM.
  key: {}
  # The https origin at which the public reaches web. Required with a key.
  agent: ''
  # `cloudflare` or `ietf`, as GOTALT_SIGNATURE_PROFILE.
  profile: cloudflare

# For a fixed source address. With a proxy, the network policy lets fetch-gateway reach it, and not the internet.
egress:
  # Such as http://squid.egress:3128.
  proxy: ''
  # In its place, a secret that holds the whole URL, with a user and password.
  proxyWithPassword: {}
  # Where the proxy is. By default the URL's port, and its host if that is an IP address.
  peers: []
  ports: []
  # The addresses or CIDR blocks that sites see, from the proxy or from NAT. /bot lists them.
  addresses: []

# A CronJob that backs up monitoring, campaigns, holds and pauses: docs/backup.md. Its pods take `defaults` too.
backup:
  enabled: false
  schedule: 17 3 * * *
  timeZone: Etc/UTC
  # How many backups to keep.
  keep: 14
  # Where they go, such as `{ persistentVolumeClaim: { claimName: gotaltbot-backups } }`. The claim is your own, so that
  # it outlives the release.
  volume: {}
  timeoutMinutes: 120
  resources: { requests: { cpu: 250m, memory: 192Mi }, limits: { memory: 384Mi } }

telemetry:
  # An OTLP/HTTP collector, such as http://collector.observability:4318. Without it nothing is exported.
  endpoint: ''
  # A secret in the form of OTEL_EXPORTER_OTLP_HEADERS.
  headers: {}
  # Whether metrics are pushed there too. Prometheus can scrape them either way.
  exportMetrics: false
  # The share of new traces that are kept. A caller's own decision is followed.
  sampleRatio: 1
  peers:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: observability } }
  ports: [4318]

prometheus:
  # These two need the Prometheus Operator.
  podMonitor: false
  rules: false
  # Where your team reads docs/runbook.md. Each alert links to its section there.
  runbookUrl: ''
  # A ConfigMap for Grafana's dashboard sidecar.
  dashboard: false
  # Added to those three, so that your Prometheus selects them.
  labels: {}
  # Who may reach the admin ports.
  peers:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }

# Scales page-checker by the depth of the public queue, as well as by CPU. Needs KEDA.
keda:
  enabled: false
  # NATS's monitoring port, as KEDA reaches it. The official NATS chart has it only on its headless Service, as in
  # nats-headless.messaging.svc.cluster.local:8222.
  natsMonitoringEndpoint: ''
  useHttps: false
  account: $G
  # Waiting and running checks for each replica.
  checksPerReplica: 64

ingress:
  enabled: false
  className: ''
  host: ''
  # The name of a kubernetes.io/tls Secret for that host.
  tlsSecret: ''
  annotations: {}
  # The controller's addresses, as CIDR blocks. Required: without them all visitors would share one rate limit.
  trustedProxies: []
  # The controller's pods.
  peers:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: ingress-nginx } }

networkPolicy:
  enabled: true
  dns:
    # With a node-local DNS cache, add its address as an ipBlock.
    peers:
      - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } }
        podSelector: { matchLabels: { k8s-app: kube-dns } }
    ports: [53]
  # Peers that may call a service, besides GotAltBot's own.
  callers:
    # The scheduler believes whatever account id it is given. Admit only services that have checked it.
    scheduler: []
    research-crawler: []
    robots-service: []
    web: []

# What every service has unless its entry in `services` says otherwise.
defaults:
  # Without it, the service has no object at all. web, the scheduler and research-crawler are called by no other.
  enabled: true
  # Used when autoscaling is off.
  replicas: 2
  autoscaling:
    enabled: true
    minReplicas: 2
    maxReplicas: 10
    # As a percentage of the CPU request.
    targetCpu: 80
    # As in a HorizontalPodAutoscaler, and for KEDA too: `{ scaleDown: { stabilizationWindowSeconds: 600 } }`.
    behavior: {}
  # Pods that a node drain may take at once.
  maxUnavailable: 1
  # Node labels to spread pods over, where the cluster has room.
  spreadOver: [kubernetes.io/hostname, topology.kubernetes.io/zone]
  # More variables, from docs/settings.md: `{ GOTALT_PARSE_THREADS: 4 }`.
  settings: {}
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ''
  # Where the platform assigns the ids, as OpenShift does, set the three numbers to null.
  podSecurityContext:
    runAsNonRoot: true
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 1000
    seccompProfile: { type: RuntimeDefault }
  # As in a pod. The network policy is opened to the `nameservers`.
  dnsPolicy: ''
  dnsConfig: {}
  # As a pod's `volumes` and a container's `volumeMounts`. A service's own list replaces this one.
  extraVolumes: []
  extraVolumeMounts: []

# Sized from `npm run bench resources`: a memory request covers the measured peak, and a limit is about twice the
# peak. There is no CPU limit, because throttling would read as sites timing out.
services:
  web:
    resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 384Mi } }
  robots-service:
    resources: { requests: { cpu: 250m, memory: 256Mi }, limits: { memory: 512Mi } }
  fetch-gateway:
    resources: { requests: { cpu: 500m, memory: 256Mi }, limits: { memory: 512Mi } }
  image-checker:
    resources: { requests: { cpu: 1, memory: 512Mi }, limits: { memory: 1Gi } }
  page-checker:
    resources: { requests: { cpu: 1, memory: 768Mi }, limits: { memory: 1536Mi } }
  # These two only decide what is due. The second replica is for availability.
  scheduler:
    autoscaling: { enabled: false }
    resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 384Mi } }
  research-crawler:
    autoscaling: { enabled: false }
    resources: { requests: { cpu: 100m, memory: 192Mi }, limits: { memory: 384Mi } }
