import { Discovery, type CheckResult, type SyncSiteRequest, type SyncSiteResponse } from '@gotalt/contracts';
import { addPages, markListed, type Addition } from '../changes/add-pages';
import { pageAt, type Watch } from '../page-ref';
import type { Store } from '../store/store';
import { newPage } from './add-pages';
import { usableAddresses } from './arguments';
import { discover, type Discovering } from './discover';
import { excluder, requireExclusions } from './exclusions';
import { requireWatch } from './site-report';

const LEFT_URLS = { count: 1000, length: 2_000_000 };

export async function syncSite(
  discovering: Discovering,
  request: SyncSiteRequest,
  signal: AbortSignal,
): Promise<SyncSiteResponse> {
  const { store } = discovering;
  const { watch, head } = await requireWatch(store, request);
  const { account } = watch;
  const exclusions = request.exclusions
    ? requireExclusions(request.exclusions.patterns)
    : (head.record?.exclusions ?? []);
  if (request.exclusions) await store.watches.amend(watch, { exclusions });

  const address = await whereToLook(store, watch, request.site, head.record?.discoveryAddress);
  const result = await discover(discovering, { ...watch, address }, signal);
  // It may have been removed meanwhile, and must not come back.
  await requireWatch(store, request);
  const { pages, ...discovery } = result.discovery ?? Discovery.create();
  const listed = pages.map((page) => ({ ...page, ...pageAt(account, new URL(page.url)) }));
  const monitored = new Set(await store.pages.monitored(listed));
  await markListed(store, [...monitored]);

  const isExcluded = excluder(exclusions);
  const unknown = listed.filter((page) => !monitored.has(page));
  const wanted = unknown.filter(({ url }) => !isExcluded(url));
  const allowed = usableAddresses(wanted.filter(({ blocked }) => !blocked).map(({ url }) => url));
  const now = store.now();
  const additions = await addPages(
    store,
    allowed.map((each, index) => ({ ...newPage(account, each, { now, index }), listed: true, unlessRemoved: true })),
  );
  const count = (addition: Addition): number => additions.filter((each) => each === addition).length;

  const complete = wasReadWhole(result);
  if (listed.length > 0) await store.watches.amend(watch, { discoveryAddress: address });
  return {
    result: { ...result, discovery: result.discovery && { ...discovery, pages: [] } },
    listed: listed.length,
    addedUrls: allowed.filter((_, at) => additions[at] === 'added').map(({ url }) => url.href),
    excluded: unknown.length - wanted.length,
    removedEarlier: count('removed-earlier'),
    blocked: wanted.filter(({ blocked }) => blocked).length,
    noRoom: count('full'),
    complete,
    ...(complete ? await noLongerListed(store, watch, listed) : { left: 0, leftUrls: [] }),
    exclusions,
    pageCount: await store.pages.count(account),
  };
}

/** A bare name says nothing of the scheme, port or folder, so those are taken from what is known of the site. */
async function whereToLook(store: Store, watch: Watch, typed: string, lastAddress = ''): Promise<string> {
  if (/[/:]/.test(typed.trim().replace(/\/$/, ''))) return typed;
  if (lastAddress !== '') return lastAddress;
  const [first] = await store.pages.list(watch.account, { site: watch.site, limit: 1 });
  const state = first && (await store.pages.stateOf(first));
  return state ? new URL(state.page.url).origin : typed;
}

/** The usual places that were tried in vain before one answered do not count against it. */
function wasReadWhole({ status, discovery }: CheckResult): boolean {
  if (status !== 'CHECK_STATUS_COMPLETED' || !discovery || discovery.hasMore) return false;
  const isRead = discovery.files.map((file) => file.status === 'CHECK_STATUS_COMPLETED');
  const isAbsent = discovery.files.map(
    ({ httpStatus, reason }) => [404, 410].includes(httpStatus) || reason === 'not-sitemap',
  );
  const first = isRead.indexOf(true);
  return first >= 0 && isRead.every((read, at) => read || (at < first && isAbsent[at]));
}

async function noLongerListed(
  { pages }: Store,
  watch: Watch,
  listed: { id: string }[],
): Promise<Pick<SyncSiteResponse, 'left' | 'leftUrls'>> {
  const ids = await pages.listed(watch);
  for (const { id } of listed) ids.delete(id);
  const urls = [...(await pages.addresses(watch, [...ids].slice(0, LEFT_URLS.count))).values()].sort();
  let length = 0;
  return { left: ids.size, leftUrls: urls.filter((url) => (length += url.length) <= LEFT_URLS.length) };
}
