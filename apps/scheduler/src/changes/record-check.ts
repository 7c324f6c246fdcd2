import { PAGE_GONE, type CheckResult } from '@gotalt/contracts';
import { share, withShared } from '@gotalt/page-changes';
import { withoutWait } from '../awaited-turn';
import { pageEvent } from '../events';
import { pageChecked, pageLeft, picture } from '../issues/follow-page';
import { linksOf, sightingsOf } from '../issues/sightings';
import type { Lease } from '../lease';
import { afterCheck, type PageChange, type StoredState } from '../page-state';
import type { WholePage } from '../store/pages';
import { readSharedImages, writeSharedImages } from '../store/shared-images';
import type { Store } from '../store/store';
import type { WatchChange } from '../store/watch-change';
import { pastTime } from '../time';

/** Enough of a request's random id to tell it from the page's others. */
const REQUEST_MARK_LENGTH = 8;

export interface Recorded {
  /** Undefined if the page has been removed. */
  state: StoredState | undefined;
  /** The account has removed the whole site. */
  isUnwatched: boolean;
}

/** Stores what a check did to its page, to its site's issues and to the outbox, in one step. It can be repeated. */
export function recordCheck(store: Store, lease: Lease, result: CheckResult): Promise<Recorded> {
  const { page, requestId, resumes } = lease;
  const lastRequest = requestId.slice(-REQUEST_MARK_LENGTH);

  return store.watches.change(page, async (change) => {
    const isUnwatched = change.record === undefined;
    const [before] = await store.pages.whole(page, [page.id]);
    // A page that no longer has this wait has begun again.
    const isOutdated = resumes && before?.state.awaitedTurn?.since !== result.labels.waitingSince;
    if (!before || isOutdated || before.state.lastRequest === lastRequest) return { state: before?.state, isUnwatched };

    const now = store.now();
    const endedAt = pastTime(result.finishedAt, now);
    const shared = result.images.length > 0 ? await readSharedImages(change.redis, change.keys) : undefined;
    const after = afterCheck(before, shared ? withShared(result, shared) : result, endedAt);
    // A site that shows a stand-in may answer for its images with one too. A lone page has no other to tell.
    if (shared && after.report && change.totals.pages > 1) {
      writeSharedImages(change.writes, share(shared, result, pastTime(result.pageSentAt, endedAt)));
    }
    // A result that comes late must not fall into a week whose digest has gone out.
    const at = Math.min(now, Math.max(endedAt, Date.parse(change.record?.digestSince ?? '') + 1));
    const issueLinks = await storeFindings(change, { id: page.id, at }, before, after, result);

    const state = { ...after.state, lastRequest, issueLinks };
    change.pages.setState(page.id, before.state, state);
    // A waiting page is due only if an extra check has been asked for since.
    const owedAt = resumes && before.dueAt <= now ? before.dueAt : Infinity;
    const { again } = change.head;
    change.pages.setDue(
      page.id,
      Math.min(after.dueAt, owedAt, again?.requestId === requestId ? again.dueAt : Infinity),
    );
    const event = pageEvent(lease, before.state.page, after);
    if (event) change.announce(event);
    return { state, isUnwatched };
  });
}

/** Returns the links to store with the page. */
async function storeFindings(
  change: WatchChange,
  { id, at }: { id: string; at: number },
  before: WholePage,
  { state, report, kept = [] }: PageChange,
  result: CheckResult,
): Promise<StoredState['issueLinks']> {
  const isGone = state.page.reason === PAGE_GONE;
  if (!report && !isGone) return before.state.issueLinks;

  const sightings = sightingsOf(change.watch, before.report, before.state.issueLinks);
  const page = { id, at, url: state.page.url, sightings };
  change.pages.setReport(id, report);
  if (!report) {
    await pageLeft(change, page);
    return undefined;
  }
  const shown = await pageChecked(change, page, { report, kept });
  await picture(change, shown, result.images);
  return linksOf(change.watch, shown);
}

/** A page that waited for this lease's site, in vain, begins again at its own address. */
export function endWait(store: Store, { page, site }: Lease): Promise<void> {
  return store.watches.change(page, async (change) => {
    const [before] = await store.pages.read(page, [page.id]);
    if (before?.state.awaitedTurn?.turn?.site !== site) return;
    const { state, dueAt } = withoutWait(before.state, before.dueAt);
    change.pages.setState(page.id, before.state, state);
    change.pages.setDue(page.id, dueAt);
  });
}
