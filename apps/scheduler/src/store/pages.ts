import { MONITORING_LIMITS, type PageReport } from '@gotalt/contracts';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { byWatch, pageOfEntry, type PageKey, type PageRef, type Watch } from '../page-ref';
import type { PageChange, StoredState } from '../page-state';
import type { Clock } from '../time';
import addPagesSource from './add-pages.lua';
import { decodeReport, decodeState, encodeReport, encodeState } from './codec';
import { KEYS } from './keys';
import removePagesSource from './remove-pages.lua';
import { scan } from './scan';

export type Addition = 'added' | 'present' | 'full';

const addPages = redisScript<Addition[]>(addPagesSource);
const removePages = redisScript<number>(removePagesSource);

/** Reports can be large, so only this many are read at once. */
const REPORTS_AT_ONCE = 32;

export type NewPage = PageChange & { ref: PageRef };

export interface PageWithReport {
  state: StoredState;
  report: PageReport | undefined;
  /** The state as it was stored, by which a later write tells that nothing came between. */
  revision: Buffer;
}

/** Accounts' pages. Every key and id here follows from the account, so no call can reach another's. */
export class Pages {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** Answers for each page, in their order. */
  async add(pages: NewPage[]): Promise<Addition[]> {
    const additions: Addition[] = [];
    const groups = byWatch([...pages.entries()], ([, { ref }]) => ref);
    await Promise.all(
      groups.map(async ({ watch, items }) => {
        const values = items.flatMap(([, { ref, dueAt, state, report }]) => {
          return [ref.id, ref.entry, dueAt, encodeState(state), encodeReport(report)];
        });
        const head = [watch.site, watch.account, MONITORING_LIMITS.pagesPerSite];
        const replies = await addPages(this.redis, [...keysOf(watch), KEYS.turns], [...head, ...values]);
        items.forEach(([index], at) => (additions[index] = replies[at] ?? 'full'));
      }),
    );
    return additions;
  }

  /** Returns how many were there. */
  async remove(pages: PageRef[]): Promise<number> {
    const counts = await Promise.all(
      byWatch(pages, (page) => page).map(({ watch, items }) =>
        removePages(this.redis, keysOf(watch), [watch.account, ...items.flatMap(({ id, entry }) => [id, entry])]),
      ),
    );
    return counts.reduce((sum, count) => sum + count, 0);
  }

  /** By site and then by address, from the entry after the given one. */
  async list(account: string, range: { site?: string; after?: string; limit: number }): Promise<PageRef[]> {
    const { site, after, limit } = range;
    // "!" is the character after the space that ends an entry's site.
    const [start, end] = site === undefined ? ['-', '+'] : [`[${site} `, `(${site}!`];
    const from = after === undefined ? start : `(${after}`;
    const entries = await this.redis.zrangebylex(KEYS.index(account), from, end, 'LIMIT', 0, limit);
    return entries.map((entry) => pageOfEntry(account, entry));
  }

  /** Undefined for a page that is not there. */
  async read(watch: Watch, ids: string[]): Promise<(Omit<PageChange, 'report'> | undefined)[]> {
    const [states, times] = await Promise.all([
      this.redis.hmgetBuffer(KEYS.states(watch), ...ids),
      this.redis.zmscore(KEYS.due(watch), ...ids),
    ]);
    return states.map((state, at) =>
      state && times[at] !== null ? { state: decodeState(state), dueAt: Math.ceil(Number(times[at])) } : undefined,
    );
  }

  async stateOf(page: PageKey): Promise<StoredState | undefined> {
    const state = await this.redis.hgetBuffer(KEYS.states(page), page.id);
    return state ? decodeState(state) : undefined;
  }

  async withReport(page: PageKey): Promise<PageWithReport | undefined> {
    const [revision, report] = await Promise.all([
      this.redis.hgetBuffer(KEYS.states(page), page.id),
      this.redis.hgetBuffer(KEYS.reports(page), page.id),
    ]);
    return revision ? { state: decodeState(revision), report: decodeReport(report), revision } : undefined;
  }

  /** All that is stored of a watch's pages. */
  async *all(watch: Watch): AsyncGenerator<PageChange> {
    for await (const due of scan(this.redis, KEYS.due(watch))) {
      while (due.length > 0) {
        const some = due.splice(0, REPORTS_AT_ONCE);
        const pages = await Promise.all(some.map(({ member }) => this.withReport({ ...watch, id: member })));
        for (const [at, { score }] of some.entries()) {
          const page = pages[at];
          if (page) yield { ...page, dueAt: Math.ceil(score) };
        }
      }
    }
  }

  count(account: string): Promise<number> {
    return this.redis.zcard(KEYS.index(account));
  }

  countOnSite(watch: Watch): Promise<number> {
    return this.redis.hlen(KEYS.states(watch));
  }

  countOverdue(): Promise<number> {
    return this.redis.zcount(KEYS.allDue, '-inf', this.now());
  }
}

function keysOf(watch: Watch): string[] {
  const { account, site } = watch;
  return [
    KEYS.index(account),
    KEYS.states(watch),
    KEYS.reports(watch),
    KEYS.due(watch),
    KEYS.allDue,
    KEYS.accounts(site),
  ];
}
