import { ATTRIBUTES, METRICS, PAUSE_SCOPES } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { serveGatewayCalls, type Streams } from '@gotalt/messaging';
import type { RedisClient, Service } from '@gotalt/service-kit';
import type { NatsConnection } from '@nats-io/transport-node';
import { metrics } from '@opentelemetry/api';
import type { Settings } from '../settings';
import { KnownStops } from './known-stops';

/** Waits until the holds and pauses are known, so that a gateway that has just started cannot miss one. */
export async function followStops(
  service: Service<Settings>,
  nats: NatsConnection,
  stream: Streams,
): Promise<KnownStops> {
  const { logger, settings } = service;
  const redis = await connectRedis(service);
  const stops = new KnownStops({ stream, redis, logger, maxAgeMs: settings.GOTALT_HOLDS_MAX_AGE_MS });
  service.readyWhen('holds', () => stops.isCurrent);
  serveGatewayCalls(nats, stops, (error) => logger.warn({ err: error }, 'A call about holds and pauses failed'));
  await stops.load(service.stopping);
  // Not `stopping`: fetches go on during the drain, and must still meet new holds.
  const closing = new AbortController();
  void stops.follow(closing.signal);
  service.onClose(() => closing.abort());
  reportPauses(stops);
  return stops;
}

async function connectRedis(service: Service<Settings>): Promise<RedisClient | undefined> {
  if (hasRedis(service)) return service.connectRedis({ required: false });
  service.logger.warn(
    'GOTALT_REDIS_URL is not set, so holds and pauses have no second copy. ' +
      'If NATS loses its data and this gateway restarts, it may fetch from sites that are on hold',
  );
  return undefined;
}

function hasRedis(service: Service<Settings>): service is Service<Settings & { GOTALT_REDIS_URL: string }> {
  return service.settings.GOTALT_REDIS_URL !== undefined;
}

function reportPauses(stops: KnownStops): void {
  const gauge = metrics.getMeter('fetch-gateway').createObservableGauge(METRICS.pauseAge.name, METRICS.pauseAge);
  gauge.addCallback((observer) => {
    for (const scope of PAUSE_SCOPES) {
      const pausedAt = stops.pauseOf(scope)?.pausedAt;
      const ageS = pausedAt === undefined ? 0 : Math.max(1, (Date.now() - Date.parse(pausedAt)) / SECOND_MS);
      observer.observe(ageS, { [ATTRIBUTES.pauseScope]: scope });
    }
  });
}
