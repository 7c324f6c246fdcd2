import { ATTRIBUTES, METRICS } from '@gotalt/contracts';
import { metrics } from '@opentelemetry/api';
import type { ConnectionOwner } from './connection-owner';
import { outageLog } from './outage-log';
import type { RedisClient } from './redis';
import { examineRedis, REDIS_FAULTS, redisFinding, type RedisFault, type RedisHealth } from './redis-health';
import { Routine } from './routine';

const INTERVAL_MS = 2000;

/** A Redis as the log, the metrics and `gotaltbot status` name it. */
export interface RedisRole {
  label: string;
  attribute: 'main' | 'cache';
  part: string;
}

export const MAIN_REDIS: RedisRole = { label: 'Redis', attribute: 'main', part: 'redis' };
export const CACHE_REDIS: RedisRole = { label: "the cache's Redis", attribute: 'cache', part: 'cache-redis' };

/** Keeps asking whether Redis would take a write, for readiness, the log, the metrics and `gotaltbot status`. */
export function watchRedis(redis: RedisClient, role: RedisRole, owner: ConnectionOwner): void {
  const { label } = role;
  const { lifecycle, logger, required } = owner;
  const log = outageLog(logger, { failed: `Cannot write to ${label}`, recovered: `Can write to ${label} again` });
  let latest: RedisHealth = {};
  const health = (): RedisHealth =>
    redis.status === 'ready' ? latest : { fault: { cause: 'unreachable', detail: 'does not answer' } };

  const looking = new Routine(async () => {
    // The connection has its own log.
    if (redis.status !== 'ready') return;
    latest = await examineRedis(redis);
    if (latest.fault) log.failed(new Error(latest.fault.detail));
    else log.recovered();
  }, INTERVAL_MS);
  redis.on('ready', looking.wake);
  void looking.run(lifecycle.stopping, log.failed);

  const needs: Record<RedisFault, string> = {
    unreachable: label,
    full: `room in ${label}`,
    'read-only': `${label} to take writes`,
  };
  for (const cause of required ? REDIS_FAULTS : []) {
    lifecycle.readyWhen(needs[cause], () => health().fault?.cause !== cause);
  }
  lifecycle.report(() => [redisFinding(role.part, health())]);
  addGauges(role, health);
}

function addGauges({ attribute }: RedisRole, health: () => RedisHealth): void {
  const meter = metrics.getMeter('service-kit');
  const which = { [ATTRIBUTES.redis]: attribute };
  meter.createObservableGauge(METRICS.redisFault.name, METRICS.redisFault).addCallback((observer) => {
    const present = health().fault?.cause;
    for (const cause of REDIS_FAULTS)
      observer.observe(Number(cause === present), { ...which, [ATTRIBUTES.cause]: cause });
  });
  meter.createObservableGauge(METRICS.redisFullness.name, METRICS.redisFullness).addCallback((observer) => {
    const { fullness } = health();
    if (fullness !== undefined) observer.observe(fullness, which);
  });
}
