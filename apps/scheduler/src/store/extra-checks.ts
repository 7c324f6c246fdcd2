import { PROMISES } from '@gotalt/crawl-policy';
import type { RedisClient } from '@gotalt/service-kit';
import { accountHash, type Watch } from '../page-ref';
import type { Clock } from '../time';
import { pair, siteKeys } from './keys';
import type { WatchChange } from './watch-change';
import type { Watches } from './watches';
import { readTogether } from './read-together';

type Answer = number | 'too-soon' | 'not-found';

const INTERVAL_MS = PROMISES.monitoring.extraCheckIntervalMs;
const PAGES_AT_ONCE = 1000;

export type ExtraCheck = Watch & { askedAt: number };

const memberOf = ({ site, account }: Watch): string => pair(site, accountHash(account));

/** Kept apart from the pages, so that removing those and adding them again does not earn another. */
export class ExtraChecks {
  constructor(
    private readonly redis: RedisClient,
    private readonly watches: Watches,
    private readonly now: Clock,
  ) {}

  /** For all of a watch's pages, or for one. Returns how many will be checked. */
  async ask(watch: Watch, pageId?: string): Promise<Answer> {
    for (;;) {
      const answer = await this.watches.change(watch, (change) => this.#ask(change, pageId));
      if (answer !== 'more') return answer;
    }
  }

  /** A large site takes several steps. Only the last uses the extra check up, so a failure before it costs nothing. */
  async #ask(change: WatchChange, only: string | undefined): Promise<Answer | 'more'> {
    const { redis } = this;
    const { watch, keys, totals, writes } = change;
    const now = this.now();
    if (totals.pages === 0 || (only && !(await redis.hexists(keys.states, only)))) return 'not-found';
    if ((await this.nextAt(watch)) !== undefined) return 'too-soon';

    const ids = only ? [only] : await redis.zrangebyscore(keys.due, `(${now}`, '+inf', 'LIMIT', 0, PAGES_AT_ONCE);
    // Somebody is waiting for this one page, so it goes before the account's overdue ones.
    const dueAt = only ? Math.min(now, Number((await redis.zrange(keys.due, 0, '0', 'WITHSCORES'))[1]) - 1) : now;
    for (const id of ids) change.pages.setDue(id, dueAt);
    if (ids.length === PAGES_AT_ONCE) return 'more';

    const [requestId, account, leased] = await redis.hmget(keys.pacing, 'requestId', 'account', 'pageId');
    if (requestId && account === watch.account && (only ?? leased) === leased) change.checkAgain(requestId, dueAt);
    writes.run('ZREMRANGEBYSCORE', 'extraChecks', '-inf', now - INTERVAL_MS);
    writes.add('ZADD', 'extraChecks', now, memberOf(watch));
    return only ? 1 : totals.pages;
  }

  /** Undefined unless it still rules out another. */
  async askedAt(watch: Watch): Promise<number | undefined> {
    const askedAt = Number(await readTogether(this.redis, siteKeys(watch.site).extraChecks, 'ZSCORE', memberOf(watch)));
    return askedAt + INTERVAL_MS > this.now() ? askedAt : undefined;
  }

  /** Undefined if one may be asked for now. */
  async nextAt(watch: Watch): Promise<number | undefined> {
    const askedAt = await this.askedAt(watch);
    return askedAt === undefined ? undefined : askedAt + INTERVAL_MS;
  }

  async restore(check: ExtraCheck): Promise<void> {
    await this.redis.zadd(siteKeys(check.site).extraChecks, 'GT', check.askedAt, memberOf(check));
  }
}
