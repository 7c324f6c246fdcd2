import { randomUUID } from 'node:crypto';
import { MONITORING_LIMITS, type AddSiteRequest, type AddSiteResponse, type CheckResult } from '@gotalt/contracts';
import { inBatches, TimeLimit } from '@gotalt/flow-control';
import { QueueError, type CheckQueue } from '@gotalt/messaging';
import { ServerError, Status } from 'nice-grpc-common';
import { SPACING_MS } from '../pacing';
import { byWatch, pageAt } from '../page-ref';
import type { Store } from '../store/store';
import { timestamp } from '../time';
import { addAddresses } from './add-pages';
import { requireAccount, requireSite } from './arguments';

export type Discoveries = Pick<CheckQueue, 'submit' | 'waitForResult'>;

export async function addSite(
  { store, discoveries }: { store: Store; discoveries: Discoveries },
  { account, address, addAll }: AddSiteRequest,
  signal: AbortSignal,
): Promise<AddSiteResponse> {
  requireAccount(account);
  const site = requireSite(address);
  const pausedUntil = await store.sites.pausedUntil(site);
  if (pausedUntil !== undefined) {
    const problem = `${site} asked GotAltBot to slow down, so its sitemaps can be read from ${timestamp(pausedUntil)}.`;
    throw new ServerError(Status.FAILED_PRECONDITION, `${problem} Its pages can be added by their addresses now.`);
  }

  const result = await discover(discoveries, address, store.now(), signal);
  await store.sites.heedThrottle(result);
  // The site has just been asked for its home page, which is also the first page to be checked.
  await store.sites.slowTo({ site, notBefore: store.now() + SPACING_MS, pausedUntil: undefined, throttlesInARow: 0 });

  const { siteUrl = '', pages: offered = [] } = result.discovery ?? {};
  const chosen = addAll ? offered.filter(({ blocked }) => !blocked).map(({ url }) => url) : [];
  let added = 0;
  for await (const batch of inBatches(
    siteUrl === '' ? [] : [siteUrl, ...chosen],
    MONITORING_LIMITS.batch,
    (url) => url.length,
  )) {
    added += (await addAddresses(store, account, batch)).added;
  }

  const monitoredUrls: string[] = [];
  const refs = offered.map(({ url }) => ({ url, ...pageAt(account, new URL(url)) }));
  for (const { watch, items } of byWatch(refs, (ref) => ref)) {
    const ids = items.map(({ id }) => id);
    const stored = await store.pages.read(watch, ids);
    monitoredUrls.push(...items.filter((_, at) => stored[at]).map(({ url }) => url));
  }
  return { result, monitoredUrls, added, pageCount: await store.pages.count(account) };
}

async function discover(queue: Discoveries, url: string, now: number, signal: AbortSignal): Promise<CheckResult> {
  const { discoveryMs } = MONITORING_LIMITS;
  const requestId = `discovery-${randomUUID()}`;
  const patience = new TimeLimit(discoveryMs, signal);
  try {
    // The other half is for a discovery that starts just in time.
    const deadline = timestamp(now + discoveryMs / 2);
    await queue.submit({ requestId, kind: 'CHECK_KIND_SITEMAP_DISCOVERY', url, deadline });
    return await queue.waitForResult(requestId, patience.signal);
  } catch (error) {
    if (error instanceof QueueError) throw new ServerError(Status.UNAVAILABLE, error.message);
    if (patience.exceeded) throw new ServerError(Status.UNAVAILABLE, 'No page-checker has run the discovery.');
    throw error;
  } finally {
    patience.clear();
  }
}
