import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { pipelineWrites } from './redis-pipelining';
import type { CacheRedisSettings, RedisSettings } from './settings';

export type RedisClient = Redis | Cluster;

const RETRY_MS = 250;
const SLOTS_REFRESH_MS = 1000;
const COMMAND_LIMIT_MS = 5000;

/**
 * Connects in the background and reconnects for ever; listen for `error`. While Redis is down a command fails after
 * about a second (five on a Cluster) or, with `failFast`, at once.
 */
export function openRedis(settings: RedisSettings, { failFast = false } = {}): RedisClient {
  const url = new URL(settings.GOTALT_REDIS_URL);
  const node = { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || 6379) };
  const caFile = settings.GOTALT_REDIS_CA_FILE;
  const options = {
    username: settings.GOTALT_REDIS_USER ?? decodeURIComponent(url.username),
    password: settings.GOTALT_REDIS_PASSWORD ?? decodeURIComponent(url.password),
    ...((url.protocol === 'rediss:' || caFile) && {
      // Cluster nodes are dialled by IP address, so the name to expect is given here.
      tls: Object.assign(caFile ? trusting(caFile) : {}, isIP(node.host) ? {} : { servername: node.host }),
    }),
    connectTimeout: COMMAND_LIMIT_MS,
    commandTimeout: COMMAND_LIMIT_MS,
    // A connection that a lost node left open is given up.
    socketTimeout: 2 * COMMAND_LIMIT_MS,
    // A script whose reply was lost may have run, so only its caller may send it again.
    autoResendUnfulfilledCommands: false,
  } satisfies RedisOptions;

  if (settings.GOTALT_REDIS_CLUSTER) {
    return new Cluster([node], {
      redisOptions: options,
      // Each node is dialled at its first command. Without the queue, those sent meanwhile are refused.
      enableOfflineQueue: !failFast,
      commandTimeoutIncludesOfflineQueue: true,
      clusterRetryStrategy: () => RETRY_MS,
      // Any other value sends a command again when its connection closes, though it may have run.
      retryDelayOnFailover: 0,
      // Without that retry, nothing else would notice that a replica has taken over.
      slotsRefreshInterval: SLOTS_REFRESH_MS,
    }).on('+node', pipelineWrites);
  }
  const redis = new Redis({
    ...node,
    ...options,
    db: Number(url.pathname.slice(1)) || 0,
    retryStrategy: () => RETRY_MS,
    maxRetriesPerRequest: failFast ? 0 : 4,
    enableOfflineQueue: !failFast,
    // After a failover, the node that we know has become a replica.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  });
  pipelineWrites(redis);
  return redis;
}

/** ioredis reads `ca` at each connection, so a renewed authority needs no restart. */
function trusting(caFile: string): { readonly ca: Buffer } {
  let ca = readFileSync(caFile);
  return {
    get ca() {
      try {
        ca = readFileSync(caFile);
      } catch {
        // It is being replaced, and an error here would end the reconnecting.
      }
      return ca;
    },
  };
}

/** The cache's own Redis if it has one. That one is never sent the first's password. */
export function cacheRedisOf(settings: RedisSettings & CacheRedisSettings): RedisSettings {
  if (!settings.GOTALT_CACHE_REDIS_URL) return settings;
  return {
    GOTALT_REDIS_URL: settings.GOTALT_CACHE_REDIS_URL,
    GOTALT_REDIS_USER: settings.GOTALT_CACHE_REDIS_USER,
    GOTALT_REDIS_PASSWORD: settings.GOTALT_CACHE_REDIS_PASSWORD,
    GOTALT_REDIS_CA_FILE: settings.GOTALT_CACHE_REDIS_CA_FILE,
    GOTALT_REDIS_CLUSTER: settings.GOTALT_CACHE_REDIS_CLUSTER,
  };
}
