import type { SiteImageMemory, WatchRecord } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import type { Watch } from '../page-ref';
import type { Clock } from '../time';
import { accountKeys, inEveryShard, unpair, watchKeys } from './keys';
import { scan } from './scan';
import { firstInOrder, longestDue } from './shards';
import { readSharedImages } from './shared-images';
import { readHead, WatchChange, type WatchHead } from './watch-change';

/** Accounts' sites. Every key here follows from the account, so no call can reach another's. */
export class Watches {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
    private readonly historyMs: number,
  ) {}

  /** Changes and the trend are known after this time. */
  historyFrom(record?: WatchRecord): number {
    return Math.max(this.now() - this.historyMs, record?.prunedUntil ? Date.parse(record.prunedUntil) : 0);
  }

  /** `work` is run again if something else changes the watch meanwhile, so it must act only through its change. */
  async change<T>(watch: Watch, work: (change: WatchChange) => Promise<T> | T): Promise<T> {
    for (;;) {
      const change = await WatchChange.begin(this.redis, watch);
      const outcome = await work(change);
      if (await change.commit(this.historyFrom())) return outcome;
    }
  }

  /**
   * Works through items in as many changes as keep each one short. `prepare` reads what it needs of the next few, and
   * returns the step for one of them. The answers are in the items' order.
   */
  async changeEach<Item, Answer>(
    watch: Watch,
    items: readonly Item[],
    prepare: (change: WatchChange, items: Item[]) => Promise<(item: Item, at: number) => Promise<Answer> | Answer>,
    atOnce = 250,
  ): Promise<Answer[]> {
    const answers: Answer[] = [];
    while (answers.length < items.length) {
      const some = items.slice(answers.length, answers.length + atOnce);
      const done = await this.change(watch, async (change) => {
        const step = await prepare(change, some);
        const taken: Answer[] = [];
        for (const [at, item] of some.entries()) {
          taken.push(await step(item, at));
          if (change.isFull) break;
        }
        return taken;
      });
      answers.push(...done);
    }
    return answers;
  }

  /** Changes a watch's record, if it has one. */
  amend(watch: Watch, fields: Partial<WatchRecord>): Promise<void> {
    return this.change(watch, (change) => {
      if (change.record) change.setRecord({ ...change.record, ...fields });
    });
  }

  head(watch: Watch): Promise<WatchHead> {
    return readHead(this.redis, watchKeys(watch));
  }

  sharedImages(watch: Watch): Promise<SiteImageMemory> {
    return readSharedImages(this.redis, watchKeys(watch));
  }

  /** In order, from the site after the given one. */
  sitesOf(account: string, after: string | undefined, limit: number): Promise<string[]> {
    return firstInOrder(this.redis, accountKeys(account, 'sites'), after, limit);
  }

  async dueForUpkeep(limit: number): Promise<Watch[]> {
    return (await longestDue(this.redis, inEveryShard('upkeep'), this.now(), limit)).map(watchOf);
  }

  /** Every watch of every account, a few at a time. */
  async *all(): AsyncGenerator<Watch[]> {
    for (const key of inEveryShard('upkeep')) {
      for await (const some of scan(this.redis, key)) yield some.map(({ member }) => watchOf(member));
    }
  }
}

function watchOf(member: string): Watch {
  const [site, account] = unpair(member);
  return { site, account };
}
