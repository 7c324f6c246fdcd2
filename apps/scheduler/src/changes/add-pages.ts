import { MONITORING_LIMITS, type PageReport } from '@gotalt/contracts';
import { pageArrived } from '../issues/follow-page';
import { newWatch } from '../issues/new-watch';
import { sightingsOf } from '../issues/sightings';
import { byWatch, type PageRef, type Watch } from '../page-ref';
import type { DuePage } from '../store/pages';
import type { Store } from '../store/store';
import type { WatchChange } from '../store/watch-change';
import { pastTime } from '../time';

export type Addition = 'added' | 'present' | 'full' | 'removed-earlier';

export interface NewPage extends DuePage {
  ref: PageRef;
  report?: PageReport;
  /** A sitemap has listed it. */
  listed?: boolean;
  /** Nobody asked for this very page, so it stays out if the account has removed it before. */
  unlessRemoved?: boolean;
}

/** Answers for each page, in their order. One that is there already is left as it is. */
export async function addPages(store: Store, pages: NewPage[]): Promise<Addition[]> {
  const additions: Addition[] = [];
  await Promise.all(
    byWatch([...pages.entries()], ([, { ref }]) => ref).map(async ({ watch, items }) => {
      const answers = await addToWatch(
        store,
        watch,
        items.map(([, page]) => page),
      );
      items.forEach(([index], at) => (additions[index] = answers[at] ?? 'full'));
    }),
  );
  return additions;
}

function addToWatch(store: Store, watch: Watch, pages: NewPage[]): Promise<Addition[]> {
  return store.watches.changeEach(watch, pages, async (change, some) => {
    const ids = some.map(({ ref }) => ref.id);
    const [states, removedAt] = await Promise.all([
      store.pages.states(watch, ids),
      change.redis.zmscore(change.keys.removed, ids),
    ]);
    const present = new Set(ids.filter((_, at) => states[at]));

    return async (page, at): Promise<Addition> => {
      if (present.has(page.ref.id)) return 'present';
      if (removedAt[at] !== null && page.unlessRemoved) return 'removed-earlier';
      if (change.totals.pages >= MONITORING_LIMITS.pagesPerSite) return 'full';
      if (removedAt[at] !== null) change.writes.add('ZREM', 'removed', page.ref.id);
      present.add(page.ref.id);
      await add(change, page, store.now());
      return 'added';
    };
  });
}

async function add(change: WatchChange, { ref, state, dueAt, report, listed }: NewPage, now: number): Promise<void> {
  const { record, pages } = change;
  if (!record) change.setRecord(newWatch(now, dueAt));
  else if (record.emptiedAt) change.setRecord({ ...record, emptiedAt: undefined });

  pages.add(ref, state);
  pages.setDue(ref.id, dueAt);
  if (listed) change.writes.add('SADD', 'listed', ref.id);
  if (!report) return;
  pages.setReport(ref.id, report);
  const sightings = sightingsOf(ref, report, state.issueLinks);
  await pageArrived(change, { id: ref.id, url: state.page.url, sightings, at: pastTime(state.page.reportAt, now) });
}

/** Notes that a sitemap lists these pages, where they are monitored. */
export async function markListed(store: Store, refs: PageRef[]): Promise<void> {
  for (const { watch, items } of byWatch(refs, (ref) => ref)) {
    await store.watches.changeEach(watch, items, async (change, some) => {
      const monitored = new Set(await store.pages.monitored(some));
      return (ref) => {
        if (monitored.has(ref)) change.writes.add('SADD', 'listed', ref.id);
      };
    });
  }
}
