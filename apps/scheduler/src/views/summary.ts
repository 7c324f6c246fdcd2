import { IssueCounts, PAGE_GONE, type SiteSummary } from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';
import { trendOf } from '../issues/totals';
import { weekOf } from '../issues/weeks';
import type { Watch } from '../page-ref';
import type { Store } from '../store/store';
import type { WatchHead } from '../store/watch-change';
import { timestamp } from '../time';

const OVERDUE_AFTER_MS = DAY_MS;

/** It comes from the watch's totals, so its cost does not depend on the site's size. */
export async function viewSummary(store: Store, watch: Watch, { record, totals }: WatchHead): Promise<SiteSummary> {
  const now = store.now();
  const { [PAGE_GONE]: gonePages = 0, ...unread } = totals.unread;
  // The week in which history begins is known only in part.
  const firstWeek = Math.max(weekOf(Date.parse(record?.addedAt ?? '')), weekOf(store.watches.historyFrom(record)) + 1);
  return {
    site: watch.site,
    time: timestamp(now),
    pageCount: totals.pages - gonePages,
    gonePages,
    unread: Object.entries(unread)
      .map(([reason, pages]) => ({ reason, pages }))
      .sort((one, other) => other.pages - one.pages || one.reason.localeCompare(other.reason)),
    open: IssueCounts.create(totals.open),
    dismissedIssues: totals.dismissed,
    images: totals.images,
    imagesSeen: totals.imagesSeen,
    trend: trendOf(totals, Math.min(firstWeek, weekOf(now)), weekOf(now)),
    overduePages: await store.pages.countDueBy(watch, now - OVERDUE_AFTER_MS),
  };
}
