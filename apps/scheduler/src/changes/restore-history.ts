// Takes a site's history from an export. What is there already is kept.
import type { IssueRecord, SiteImageMemory, WatchRecord } from '@gotalt/contracts';
import { HOUR_MS } from '@gotalt/crawl-policy';
import { trimmed } from '@gotalt/page-changes';
import { newWatch } from '../issues/new-watch';
import type { Watch } from '../page-ref';
import { writeSharedImages } from '../store/shared-images';
import type { Store } from '../store/store';
import type { WatchChange } from '../store/watch-change';
import { timestamp } from '../time';

/** No digest is made of a site whose pages are still coming in. */
const TIME_TO_IMPORT_MS = HOUR_MS;

export interface RestoredWatch extends Watch {
  record: WatchRecord;
  sharedImages: SiteImageMemory | undefined;
}

export interface RestoredIssue {
  id: string;
  record: IssueRecord;
  thumbnail: string;
}

export function restoreWatch(store: Store, { account, site, record, sharedImages }: RestoredWatch): Promise<void> {
  return store.watches.change({ account, site }, (change) => {
    if (!change.record && sharedImages) writeSharedImages(change.writes, trimmed(sharedImages, store.now()));
    ensureRecord(change, store.now(), record);
  });
}

/** An issue has no pages at first. Each of them counts itself in as it is added. */
export async function restoreIssues(store: Store, watch: Watch, restored: RestoredIssue[]): Promise<void> {
  await store.watches.changeEach(watch, restored, async (change, some) => {
    const { issues, totals } = change;
    ensureRecord(change, store.now());
    await issues.load(some.map(({ id }) => id));
    return ({ id, record, thumbnail }) => {
      if (issues.get(id)) return;
      issues.set(id, { ...record, pages: undefined, hasThumbnail: false });
      if (thumbnail) issues.offerThumbnail(id, thumbnail, totals);
    };
  });
}

export async function restoreRemovals(store: Store, watch: Watch, pageIds: string[]): Promise<void> {
  await store.watches.changeEach(watch, pageIds, async (change, some) => {
    ensureRecord(change, store.now());
    const states = await store.pages.states(watch, some);
    return (id, at) => {
      if (!states[at]) change.writes.add('ZADD', 'removed', store.now(), id);
    };
  });
}

function ensureRecord(change: WatchChange, now: number, record = newWatch(now, now)): void {
  if (change.record) return;
  const digestAt = timestamp(Math.max(Date.parse(record.digestAt ?? ''), now + TIME_TO_IMPORT_MS));
  change.setRecord({ ...record, digestAt, emptiedAt: record.emptiedAt ?? timestamp(now) });
}
