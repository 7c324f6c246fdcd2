import {
  MONITORING_LIMITS,
  type ListPagesRequest,
  type ListPagesResponse,
  type MonitoredPage,
  type MonitoredSite,
} from '@gotalt/contracts';
import { byWatch, type Watch } from '../page-ref';
import { pageView, siteAskedNext } from '../page-state';
import type { Store } from '../store/store';
import { timestamp } from '../time';
import { notMonitored, requireAccount, requireSite } from './arguments';
import { badToken, entryOf, tokenOf } from './paging';

const DEFAULT_PAGE_SIZE = 100;

/** An address is in an answer once, but a message or a robots.txt rule can repeat it. */
const MAX_ENTRY_BYTES = MONITORING_LIMITS.batch.bytes / 4;

export async function listPages(store: Store, request: ListPagesRequest): Promise<ListPagesResponse> {
  const account = requireAccount(request.account);
  const site = request.site === '' ? undefined : requireSite(request.site);
  const after = request.pageToken === '' ? undefined : requireEntry(request.pageToken, site);
  const size = Math.min(request.pageSize || DEFAULT_PAGE_SIZE, MONITORING_LIMITS.batch.items);

  const found = await store.pages.list(account, { site, after, limit: size + 1 });
  if (found.length === 0 && site !== undefined && after === undefined) throw notMonitored('site');
  let bytes = 0;
  const refs = found.filter(({ entry }, at) => at < size && (bytes += entry.length) <= MAX_ENTRY_BYTES);
  const last = refs.length < found.length ? refs.at(-1) : undefined;

  const parts = await Promise.all(
    byWatch(refs, (ref) => ref).map(({ watch, items }) =>
      Promise.all([viewPages(store, watch, items), viewSite(store, watch)]),
    ),
  );
  return {
    pages: parts.flatMap(([pages]) => pages),
    sites: parts.map(([, each]) => each),
    pageCount: await store.pages.count(account),
    nextPageToken: tokenOf(last?.entry),
  };
}

function requireEntry(pageToken: string, site: string | undefined): string {
  const entry = entryOf(pageToken);
  if (/^\S+ \S+$/.test(entry) && (site === undefined || entry.startsWith(`${site} `))) return entry;
  throw badToken();
}

/** Those of the pages that the account has. */
export async function viewPages(
  { pages, sites }: Store,
  watch: Watch,
  refs: { id: string }[],
): Promise<MonitoredPage[]> {
  const ids = refs.map(({ id }) => id);
  const stored = (await pages.read(watch, ids)).filter((page) => page !== undefined);
  const asked = [...new Set(stored.map(({ state }) => siteAskedNext(state)))];
  const pauses = new Map(await Promise.all(asked.map(async (site) => [site, await sites.pausedUntil(site)] as const)));
  return stored.map(({ state, dueAt }) => pageView(state, dueAt, pauses.get(siteAskedNext(state))));
}

export async function viewSite({ pages, sites, extraChecks }: Store, watch: Watch): Promise<MonitoredSite> {
  const [pageCount, ...times] = await Promise.all([
    pages.countOnSite(watch),
    sites.pausedUntil(watch.site),
    extraChecks.nextAt(watch),
  ]);
  const [pausedUntil, nextExtraCheckAt] = times.map((time) => (time === undefined ? undefined : timestamp(time)));
  return { site: watch.site, pageCount, pausedUntil, nextExtraCheckAt };
}
