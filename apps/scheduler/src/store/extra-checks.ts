import { PROMISES } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import type { Watch } from '../page-ref';
import type { Clock } from '../time';
import askExtraCheckSource from './ask-extra-check.lua';
import { KEYS, pair, unpair } from './keys';
import { scan } from './scan';

type Answer = number | 'too-soon' | 'not-found';

const askExtraCheck = redisScript<Answer>(askExtraCheckSource);

const INTERVAL_MS = PROMISES.monitoring.extraCheckIntervalMs;

export type ExtraCheck = Watch & { askedAt: number };

/** Kept apart from the pages, so that removing those and adding them again does not earn another. */
export class ExtraChecks {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** For all of a watch's pages, or for one. Returns how many will be checked. */
  ask(watch: Watch, pageId = ''): Promise<Answer> {
    const { site, account } = watch;
    return askExtraCheck(
      this.redis,
      [KEYS.extraChecks, KEYS.site(site), KEYS.due(watch), KEYS.allDue, KEYS.accounts(site), KEYS.turns],
      [site, account, pageId, this.now(), INTERVAL_MS],
    );
  }

  /** Undefined if one may be asked for now. */
  async nextAt({ site, account }: Watch): Promise<number | undefined> {
    const nextAt = Number(await this.redis.zscore(KEYS.extraChecks, pair(site, account))) + INTERVAL_MS;
    return nextAt > this.now() ? nextAt : undefined;
  }

  async restore({ site, account, askedAt }: ExtraCheck): Promise<void> {
    await this.redis.zadd(KEYS.extraChecks, 'GT', askedAt, pair(site, account));
  }

  /** Those that still rule out another. */
  async *all(): AsyncGenerator<ExtraCheck> {
    for await (const some of scan(this.redis, KEYS.extraChecks)) {
      for (const { member, score } of some) {
        const [site, account] = unpair(member);
        if (score + INTERVAL_MS > this.now()) yield { site, account, askedAt: score };
      }
    }
  }
}
