import { MINUTE_MS } from '@gotalt/crawl-policy';
import { finishAll } from '../finish-all';
import { WEEK_MS } from '../issues/weeks';
import type { Watch } from '../page-ref';
import type { Store } from '../store/store';
import { timestamp } from '../time';
import { digestOf } from './digest';
import { prune } from './prune';

const WATCHES_AT_ONCE = 16;

/** A digest ends a little before it is made, so that a check which is being recorded meanwhile falls into the next. */
const SETTLING_MS = MINUTE_MS;

/** Once a week, gives each account's site its digest and prunes its history. False if none was due. */
export async function keepUp(store: Store): Promise<boolean> {
  const watches = await store.watches.dueForUpkeep(WATCHES_AT_ONCE);
  await finishAll(watches, (watch) => closeWeek(store, watch));
  return watches.length > 0;
}

async function closeWeek(store: Store, watch: Watch): Promise<void> {
  await prune(store, watch);
  const head = await store.watches.head(watch);
  const { digestAt = '', digestSince = '' } = head.record ?? {};
  const now = store.now();
  // Another replica has just done it, or the site has been removed.
  if (!(Date.parse(digestAt) <= now)) return;

  const historyFrom = store.watches.historyFrom();
  const period = { since: Math.max(Date.parse(digestSince), historyFrom), until: now - SETTLING_MS };
  // Outside the change, which a busy site's checks would outdate again and again while this is read.
  const digest = head.totals.pages > 0 ? await digestOf(store, watch, head, period) : undefined;
  // After an outage of several weeks there is one digest for them all, and the next keeps its day of the week.
  const nextAt = now + WEEK_MS - ((now - Date.parse(digestAt)) % WEEK_MS);

  await store.watches.change(watch, (change) => {
    const { record, totals } = change;
    if (record?.digestAt !== digestAt) return;
    if (totals.pages === 0 && Date.parse(record.emptiedAt ?? '') <= historyFrom) {
      change.delete();
      return;
    }
    if (digest) change.announce(digest);
    change.setRecord({ ...record, digestSince: timestamp(period.until), digestAt: timestamp(nextAt) });
  });
}
