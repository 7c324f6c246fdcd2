import type { CheckResult, SitePaused } from '@gotalt/contracts';
import { pauseMs, PROMISES } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { pauseEvent } from '../events';
import { LEASE } from '../lease';
import { pastTime, type Clock } from '../time';
import { KEYS } from './keys';
import pauseSiteSource from './pause-site.lua';
import { scan } from './scan';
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

  /** Pauses the checked site and, if a redirect led to another, the one that answered. Returns the pauses that grew. */
  async heedThrottle(checkedSite: string, result: CheckResult): Promise<SitePaused[]> {
    const { throttle, requestId } = result;
    if (!throttle) return [];
    const from = pastTime(result.finishedAt, this.now());
    const pauses: SitePaused[] = [];

    for (const site of new Set([checkedSite, throttle.site || checkedSite])) {
      const keys = [KEYS.site(site), KEYS.turns, KEYS.pauses, KEYS.throttles, KEYS.outbox];
      for (let reply = 'outdated'; reply === 'outdated';) {
        const count = Number(await this.redis.hget(KEYS.site(site), 'throttles'));
        const until = from + pauseMs(count + 1, throttle.retryAfterSeconds);
        const event = pauseEvent(`${requestId}-${site}`, site, from, until);
        const values = [site, requestId, count, until, JSON.stringify(event), this.now(), REMEMBER_THROTTLE_MS];
        reply = await pauseSite(this.redis, keys, values);
        if (reply === 'paused' && event.sitePaused) pauses.push(event.sitePaused);
      }
    }
    return pauses;
  }

  /** Undefined unless it is paused now. */
  async pausedUntil(site: string): Promise<number | undefined> {
    const until = Number(await this.redis.zscore(KEYS.pauses, site));
    return until > this.now() ? until : undefined;
  }

  countPaused(): Promise<number> {
    return this.redis.zcount(KEYS.pauses, `(${this.now()}`, '+inf');
  }

  /** A check in flight counts as a wait until its lease expires, since a copy of this will never see its result. */
  async pacing(site: string): Promise<Pacing> {
    const [[notBefore, throttles, claimedAt], pausedUntil] = await Promise.all([
      this.redis.hmget(KEYS.site(site), 'notBefore', 'throttles', 'claimedAt'),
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
    const keys = [KEYS.site(site), KEYS.turns, KEYS.pauses];
    await slowSite(this.redis, keys, [site, notBefore, pausedUntil, throttlesInARow]);
  }

  accounts(site: string): Promise<string[]> {
    return this.redis.zrange(KEYS.accounts(site), 0, '-1');
  }

  countAccounts(site: string): Promise<number> {
    return this.redis.zcard(KEYS.accounts(site));
  }

  /** Every known site, a few at a time. */
  async *all(): AsyncGenerator<string[]> {
    for await (const some of scan(this.redis, KEYS.turns)) yield some.map(({ member }) => member);
  }
}
