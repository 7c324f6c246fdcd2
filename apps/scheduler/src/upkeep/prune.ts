import { pruned } from '../issues/issue-record';
import type { Watch } from '../page-ref';
import type { Store } from '../store/store';
import type { WatchChange } from '../store/watch-change';
import { timestamp } from '../time';

/** A site whose faults are all others every week must not fill Redis, so its history is shorter. */
const MAX_CLOSED = { perSite: 2000, perPage: 20 };
const AT_ONCE = 200;

/** Forgets what closed before history begins, and the oldest closed issues of a site that has too many. */
export async function prune(store: Store, watch: Watch): Promise<void> {
  while (await store.watches.change(watch, (change) => pruneSome(store, change)));
}

/** False if there was nothing to forget. */
async function pruneSome({ watches, issues: stored }: Store, change: WatchChange): Promise<boolean> {
  const { watch, record, totals, issues } = change;
  if (!record) return false;
  const from = watches.historyFrom(record);
  const beyondRoom = await stored.closedBeyond(watch, MAX_CLOSED.perSite + MAX_CLOSED.perPage * totals.pages);
  const until = Math.max(from, beyondRoom ?? 0);
  if (until > from) change.setRecord({ ...record, prunedUntil: timestamp(until) });

  const ids = await stored.closedBy(watch, until, AT_ONCE);
  await issues.load(ids);
  for (const id of ids) {
    issues.edit(id, (issue) => pruned(issue, until));
    if (change.isFull) break;
  }
  return issues.edited > 0;
}
