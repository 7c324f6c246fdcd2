import type { PageReport } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { byWatch, pageOfEntry, type PageKey, type PageRef, type Watch } from '../page-ref';
import type { StoredState } from '../page-state';
import type { Clock } from '../time';
import { decodeReport, decodeState } from './codec';
import { accountKeys, inEveryShard, pair, unpair, watchKeys, withPrefix } from './keys';
import { scan } from './scan';
import { countOver, longestDueMs, firstInOrder } from './shards';
import { readFields, readTogether } from './read-together';

/** Reports can be large, so only this many are read at once. */
export const REPORTS_AT_ONCE = 32;
const IDS_AT_ONCE = 1000;

export interface DuePage {
  state: StoredState;
  dueAt: number;
}

export interface WholePage extends DuePage {
  report: PageReport | undefined;
}

/** Reads accounts' pages. Every key and id here follows from the account, so no call can reach another's. */
export class Pages {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** By site and then by address, from the entry after the given one. */
  async list(account: string, range: { site?: string; after?: string; limit: number }): Promise<PageRef[]> {
    const { site, after, limit } = range;
    const entries = await (site === undefined
      ? firstInOrder(this.redis, accountKeys(account, 'index'), after, limit)
      : this.redis.zrangebylex(
          watchKeys({ site, account }).index,
          ...withPrefix(`${site} `, after),
          'LIMIT',
          0,
          limit,
        ));
    return entries.map((entry) => pageOfEntry(account, entry));
  }

  /** Those whose last check did not see them, by reason, from the entry after the given one. */
  async listUnread(
    watch: Watch,
    { reason, after, limit }: { reason: string; after: string; limit: number },
  ): Promise<{ entry: string; id: string }[]> {
    const range = withPrefix(reason && pair(reason, ''), after);
    const entries = await this.redis.zrangebylex(watchKeys(watch).unread, ...range, 'LIMIT', 0, limit);
    return entries.map((entry) => ({ entry, id: unpair(entry)[1] }));
  }

  /** Here and below, undefined for a page that is not there. */
  async states(watch: Watch, ids: string[]): Promise<(StoredState | undefined)[]> {
    const states: (StoredState | undefined)[] = [];
    for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
      const some = await readFields(this.redis, watchKeys(watch).states, ids.slice(from, from + IDS_AT_ONCE));
      states.push(...some.map((bytes) => (bytes ? decodeState(bytes) : undefined)));
    }
    return states;
  }

  /** By their ids, those of the pages that are there. */
  async addresses(watch: Watch, ids: string[]): Promise<Map<string, string>> {
    const distinct = [...new Set(ids)];
    const states = await this.states(watch, distinct);
    return new Map(distinct.flatMap((id, at) => (states[at] ? [[id, states[at].page.url]] : [])));
  }

  async stateOf(page: PageKey): Promise<StoredState | undefined> {
    return (await this.states(page, [page.id]))[0];
  }

  async read(watch: Watch, ids: string[]): Promise<(DuePage | undefined)[]> {
    if (ids.length === 0) return [];
    const [states, times] = await Promise.all([
      this.states(watch, ids),
      readTogether<(Buffer | null)[]>(this.redis, watchKeys(watch).due, 'ZMSCORE', ...ids),
    ]);
    return states.map((state, at) =>
      state && times[at] !== null ? { state, dueAt: Math.ceil(Number(times[at])) } : undefined,
    );
  }

  async whole(watch: Watch, ids: string[]): Promise<(WholePage | undefined)[]> {
    const [pages, reports] = await Promise.all([
      this.read(watch, ids),
      readFields(this.redis, watchKeys(watch).reports, ids),
    ]);
    return pages.map((page, at) => page && { ...page, report: decodeReport(reports[at]) });
  }

  /** All that is stored of a watch's pages. */
  async *all(watch: Watch): AsyncGenerator<WholePage & { listed: boolean }> {
    const keys = watchKeys(watch);
    for await (const due of scan(this.redis, keys.due)) {
      while (due.length > 0) {
        const ids = due.splice(0, REPORTS_AT_ONCE).map(({ member }) => member);
        const [pages, listed] = await Promise.all([this.whole(watch, ids), this.redis.smismember(keys.listed, ids)]);
        yield* pages.flatMap((page, at) => (page ? { ...page, listed: listed[at] === 1 } : []));
      }
    }
  }

  /** The ids of the pages that a sitemap has ever listed. */
  async listed(watch: Watch): Promise<Set<string>> {
    const ids = new Set<string>();
    let cursor = '0';
    do {
      const [next, some] = await this.redis.sscan(watchKeys(watch).listed, cursor, 'COUNT', IDS_AT_ONCE);
      for (const id of some) ids.add(id);
      cursor = next;
    } while (cursor !== '0');
    return ids;
  }

  /** The ids of the pages that the account has removed, a few at a time. */
  async *removed(watch: Watch): AsyncGenerator<string[]> {
    for await (const some of scan(this.redis, watchKeys(watch).removed)) {
      if (some.length > 0) yield some.map(({ member }) => member);
    }
  }

  /** Those of the pages that their accounts have. */
  async monitored<Ref extends PageRef>(refs: Ref[]): Promise<Ref[]> {
    const groups = byWatch(refs, (ref) => ref).map(async ({ watch, items }) => {
      const states = await this.states(
        watch,
        items.map(({ id }) => id),
      );
      return items.filter((_, at) => states[at]);
    });
    return (await Promise.all(groups)).flat();
  }

  count(account: string): Promise<number> {
    return countOver(this.redis, accountKeys(account, 'index'), 'ZCARD');
  }

  countOnSite(watch: Watch): Promise<number> {
    return this.redis.hlen(watchKeys(watch).states);
  }

  countDueBy(watch: Watch, time: number): Promise<number> {
    return this.redis.zcount(watchKeys(watch).due, '-inf', time);
  }

  countAll(): Promise<number> {
    return countOver(this.redis, inEveryShard('allDue'), 'ZCARD');
  }

  latenessMs(): Promise<number> {
    return longestDueMs(this.redis, inEveryShard('allDue'), this.now());
  }

  countOverdue(): Promise<number> {
    return countOver(this.redis, inEveryShard('allDue'), 'ZCOUNT', '-inf', this.now());
  }
}
