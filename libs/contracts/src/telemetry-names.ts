/** Our own span and metric attributes. For HTTP, RPC, Redis and messaging we use OpenTelemetry's names. */
export const ATTRIBUTES = {
  requestId: 'gotalt.request.id',
  kind: 'gotalt.check.kind',
  status: 'gotalt.check.status',
  reason: 'gotalt.reason',
  cause: 'gotalt.cause',
  /** On spans only: what the system or a library called the error, such as ECONNREFUSED. */
  errorCode: 'gotalt.error.code',
  queue: 'gotalt.queue',
  /** On spans only: 1 the first time that a message is delivered. */
  delivery: 'gotalt.delivery',
  imageJob: 'gotalt.image.job',
  /** On spans only: as a metric label it would have no bound. */
  site: 'gotalt.site',
  purpose: 'gotalt.fetch.purpose',
  robotsDecision: 'gotalt.robots.decision',
  robotsRule: 'gotalt.robots.rule',
  cacheResult: 'gotalt.cache.result',
  pauseScope: 'gotalt.pause.scope',
  stream: 'gotalt.stream',
  /** Which Redis: `main`, or the robots.txt `cache`. */
  redis: 'gotalt.redis',
  /** The setting that names a certificate's file, such as `GOTALT_GRPC_CERT_FILE`. */
  certificate: 'gotalt.certificate',
} as const;

/** Every metric that a service emits, beside those of OpenTelemetry's runtime instrumentation. */
export const METRICS = {
  grpcCalls: { name: 'rpc.server.call.duration', unit: 's', description: 'gRPC calls served, by method and status' },
  httpRequests: { name: 'http.server.request.duration', unit: 's', description: 'HTTP requests served, by route' },
  messages: { name: 'messaging.process.duration', unit: 's', description: 'Messages handled, by stream' },
  imageJobs: { name: 'gotalt.image.job.duration', unit: 's', description: 'Images decoded or read, by job and reason' },
  aiReviews: { name: 'gotalt.ai.review.duration', unit: 's', description: 'AI reviews, by the reason of a failure' },
  campaigns: { name: 'gotalt.research.campaigns', description: 'Campaigns that are running' },
  sitesLeft: { name: 'gotalt.research.sites_left', description: 'Sites that running campaigns have yet to finish' },
  lateness: { name: 'gotalt.monitoring.lateness', unit: 's', description: 'How late the most overdue page is' },
  turnWait: {
    name: 'gotalt.monitoring.turn_wait',
    unit: 's',
    description: 'The longest wait of a site that may be asked',
  },
  checks: { name: 'gotalt.checks', description: 'Checks that ended, by kind, status and reason' },
  checkDuration: { name: 'gotalt.check.duration', unit: 's', description: 'How long a check ran, by kind' },
  queueDepth: { name: 'gotalt.queue.depth', description: 'Requests that have no result yet, by queue' },
  queueAge: { name: 'gotalt.queue.age', unit: 's', description: 'Age of the oldest such request, by queue' },
  requests: { name: 'gotalt.fetch.requests', description: 'Requests sent to sites or refused, by purpose and reason' },
  networkOutage: { name: 'gotalt.network.outage', description: "1 while a gateway's own way out is down, by cause" },
  guardRefusals: { name: 'gotalt.guard.refusals', description: 'Addresses that the guard refused' },
  unwrittenRecords: { name: 'gotalt.records.unwritten', description: 'Request records that could not be written' },
  pauseAge: { name: 'gotalt.pause.age', unit: 's', description: "How long an operator's pause has lasted, by scope" },
  streamFullness: { name: 'gotalt.stream.fullness', description: 'The share of its size limit that a stream uses' },
  /** From each service that uses Redis, 0 or 1 for each cause: `unreachable` (a Cluster's master too), `full`, `read-only`. */
  redisFault: { name: 'gotalt.redis.fault', description: '1 while Redis cannot take a write, by Redis and cause' },
  /** Of a Cluster, its fullest master. Absent if Redis has no `maxmemory`, or evicts. */
  redisFullness: { name: 'gotalt.redis.fullness', description: 'The share of its memory limit that Redis uses' },
  /** From the scheduler. It stays 1, across restarts, until a snapshot is loaded or `gotaltbot redis restored` is run. */
  redisEmptied: { name: 'gotalt.redis.emptied', description: '1 once Redis, or a shard of it, has lost its data' },
  /** Of the certificate in use, and below zero once it has expired. Absent without TLS. */
  certificateTimeLeft: {
    name: 'gotalt.certificate.time_left',
    unit: 's',
    description: 'How long until a certificate expires, by its setting',
  },
  robotsLookups: { name: 'gotalt.robots.lookups', description: 'robots.txt lookups, by where the copy came from' },
  pausedSites: { name: 'gotalt.monitoring.paused_sites', description: 'Sites that monitoring has paused' },
  overduePages: { name: 'gotalt.monitoring.overdue_pages', description: 'Monitored pages past their time' },
} as const;
