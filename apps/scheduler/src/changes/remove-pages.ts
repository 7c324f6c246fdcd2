import { MONITORING_LIMITS } from '@gotalt/contracts';
import { pageLeft } from '../issues/follow-page';
import { sightingsOf } from '../issues/sightings';
import { byWatch, type PageRef, type Watch } from '../page-ref';
import type { StoredState } from '../page-state';
import { REPORTS_AT_ONCE } from '../store/pages';
import type { Store } from '../store/store';
import type { WatchChange } from '../store/watch-change';
import { timestamp } from '../time';

/** Returns how many were there. Their site keeps its history, and remembers that they were removed. */
export async function removePages(store: Store, refs: PageRef[]): Promise<number> {
  const counts = await Promise.all(
    byWatch(refs, (ref) => ref).map(({ watch, items }) => removeFromWatch(store, watch, items)),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Removes up to `limit` pages and, once none is left, the watch itself. The site's lease, spacing and pause stay. */
export async function removeWatch(
  store: Store,
  watch: Watch,
  limit: number,
): Promise<{ removed: number; more: boolean }> {
  for (let removed = 0; ;) {
    const isDeleted = await store.watches.change(watch, (change) => {
      // All at once, so that the pages need not leave their issues one by one.
      if (change.totals.pages > 0) change.forgetFindings();
      else if (change.record) change.delete();
      return change.record === undefined;
    });
    if (isDeleted || removed >= limit) return { removed, more: !isDeleted };
    const range = { site: watch.site, limit: Math.min(MONITORING_LIMITS.batch.items, limit - removed) };
    removed += await removeFromWatch(store, watch, await store.pages.list(watch.account, range));
  }
}

async function removeFromWatch(store: Store, watch: Watch, refs: PageRef[]): Promise<number> {
  const distinct = [...new Map(refs.map((ref) => [ref.id, ref])).values()];
  const prepare = async (change: WatchChange, some: PageRef[]) => {
    const ids = some.map(({ id }) => id);
    const pages = await store.pages.whole(watch, ids);
    if (pages.some(Boolean)) change.writes.run('ZREMRANGEBYRANK', 'removed', 0, -MONITORING_LIMITS.pagesPerSite);

    return async (ref: PageRef, at: number): Promise<StoredState | undefined> => {
      const { state, report } = pages[at] ?? {};
      if (!state) return undefined;
      const sightings = sightingsOf(watch, report, state.issueLinks);
      await pageLeft(change, { id: ref.id, url: state.page.url, sightings, at: store.now() });
      change.pages.remove(ref, state);
      change.writes.add('ZADD', 'removed', store.now(), ref.id);
      const { record, totals } = change;
      if (record && totals.pages === 0) change.setRecord({ ...record, emptiedAt: timestamp(store.now()) });
      return state;
    };
  };
  const removed = await store.watches.changeEach(watch, distinct, prepare, REPORTS_AT_ONCE);

  for (const [at, ref] of distinct.entries()) {
    const awaited = removed[at]?.awaitedTurn?.turn?.site;
    if (awaited !== undefined) await store.leases.leaveQueue(awaited, ref);
  }
  return removed.filter(Boolean).length;
}
