import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import type { RedisClient } from '@gotalt/service-kit';
import { counted } from '@gotalt/wording';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from './refusal';
import type { Settings } from './settings';

/** Each counts one use by the request's client, and throws a Refusal if that is one too many. */
export type RateLimits = Record<
  'checks' | 'fetches' | 'refreshes' | 'reads',
  (request: FastifyRequest) => Promise<void>
>;

/** The counts are in Redis, so they hold across replicas. While it is down, what they protect is refused. */
export async function createRateLimits(
  app: FastifyInstance,
  redis: RedisClient,
  settings: Settings,
): Promise<RateLimits> {
  await app.register(rateLimit, { global: false, redis, nameSpace: 'gotalt:web:rate:v1:' });

  function limit(what: keyof RateLimits, max: number): RateLimits[typeof what] {
    // One IPv6 subscriber has a whole /64, which `normalizeIP` counts as one client.
    const count = app.createRateLimit({
      max,
      timeWindow: MINUTE_MS,
      keyGenerator: ({ ip }) => `${what}:${normalizeIP(ip)}`,
    });
    return async (request) => {
      const usage = await count(request);
      if (usage.isAllowed || !usage.isExceeded) return;
      const message = `You have reached the limit of ${max} ${what} a minute.`;
      const wait = usage.ttlInSeconds;
      throw new Refusal(429, 'rate-limited', `${message} Try again in ${counted(wait, 'second')}.`, wait);
    };
  }

  return {
    checks: limit('checks', settings.GOTALT_WEB_CHECKS_PER_MINUTE),
    fetches: limit('fetches', settings.GOTALT_WEB_FETCHES_PER_MINUTE),
    refreshes: limit('refreshes', settings.GOTALT_WEB_REFRESHES_PER_MINUTE),
    reads: limit('reads', settings.GOTALT_WEB_READS_PER_MINUTE),
  };
}
