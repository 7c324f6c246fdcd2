import type { CheckResult, SitePaused } from '@gotalt/contracts';
import { pauseMs, PROMISES } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { pauseEvent } from '../events';
import { LEASE } from '../lease';
import { pastTime, type Clock } from '../time';
import { inEveryShard, siteKeys } from './keys';
import pauseSiteSource from './pause-site.lua';
import { scan } from './scan';
import { countOver, longestDueMs } from './shards';
import slowSiteSource from './slow-site.lua';

const pauseSite = redisScript<'paused' | 'unchanged' | 'outdated'>(pauseSiteSource);
const slowSite = redisScript(slowSiteSource);

/** Far longer than a result is stored, and so than it can be delivered again. */
const REMEMBER_THROTTLE_MS = 4 * PROMISES.monitoring.intervalMs;

/** How gently a site is treated. All accounts share it. */
export interface Pacing {
  site: string;
  notBefore: number;
  /** Undefined unless it is paused now. */
  pausedUntil: number | undefined;
  throttlesInARow: number;
}

export class Sites {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** Pauses the site that gave a result's throttle, and no other. Returns the pause, if it began or grew. */
  async heedThrottle({ throttle, requestId, finishedAt }: CheckResult): Promise<SitePaused | undefined> {
    if (!throttle?.site) return undefined;
    // Every check that reads a kept robots.txt reports that file's throttle, which the site gave only once.
    const { site, answeredAt: answerId = requestId, retryAfterSeconds } = throttle;
    const from = pastTime(finishedAt, this.now());
    const { pacing, turns, pauses, throttles, outbox } = siteKeys(site);
    for (;;) {
      const count = Number(await this.redis.hget(pacing, 'throttles'));
      const until = from + pauseMs(count + 1, retryAfterSeconds);
      const event = pauseEvent(`${requestId}-${site}`, site, from, until);
      const values = [site, answerId, count, until, JSON.stringify(event), this.now(), REMEMBER_THROTTLE_MS];
      const reply = await pauseSite(this.redis, [pacing, turns, pauses, throttles, outbox], values);
      if (reply !== 'outdated') return reply === 'paused' ? event.sitePaused : undefined;
    }
  }

  /** Undefined unless it is paused now. */
  async pausedUntil(site: string): Promise<number | undefined> {
    const until = Number(await this.redis.zscore(siteKeys(site).pauses, site));
    return until > this.now() ? until : undefined;
  }

  /** Of a site that could be asked now. Its own spacing and pause are no part of that. */
  longestWaitMs(): Promise<number> {
    return longestDueMs(this.redis, inEveryShard('turns'), this.now());
  }

  countPaused(): Promise<number> {
    return countOver(this.redis, inEveryShard('pauses'), 'ZCOUNT', `(${this.now()}`, '+inf');
  }

  /** A check in flight counts as a wait until its lease expires, since a copy of this will never see its result. */
  async pacing(site: string): Promise<Pacing> {
    const [[notBefore, throttles, claimedAt], pausedUntil] = await Promise.all([
      this.redis.hmget(siteKeys(site).pacing, 'notBefore', 'throttles', 'claimedAt'),
      this.pausedUntil(site),
    ]);
    const leasedUntil = claimedAt ? Number(claimedAt) + LEASE.expiryMs : 0;
    return {
      site,
      notBefore: Math.max(Number(notBefore), leasedUntil),
      pausedUntil,
      throttlesInARow: Number(throttles),
    };
  }

  /** Never makes a site's pacing less gentle than it is. */
  async slowTo({ site, notBefore, pausedUntil = 0, throttlesInARow }: Pacing): Promise<void> {
    const { pacing, turns, pauses } = siteKeys(site);
    await slowSite(this.redis, [pacing, turns, pauses], [site, notBefore, pausedUntil, throttlesInARow]);
  }

  countAccounts(site: string): Promise<number> {
    return this.redis.zcard(siteKeys(site).accounts);
  }

  /** Every known site, a few at a time. */
  async *all(): AsyncGenerator<string[]> {
    for (const turns of inEveryShard('turns')) {
      for await (const some of scan(this.redis, turns)) yield some.map(({ member }) => member);
    }
  }
}
