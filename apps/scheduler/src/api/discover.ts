import { randomUUID } from 'node:crypto';
import { MONITORING_LIMITS, type CheckRequest, type CheckResult } from '@gotalt/contracts';
import { TimeLimit } from '@gotalt/flow-control';
import { QueueError, type CheckQueue } from '@gotalt/messaging';
import { ServerError, Status } from 'nice-grpc-common';
import { SPACING_MS } from '../pacing';
import { accountHash, type Watch } from '../page-ref';
import type { Store } from '../store/store';
import { timestamp } from '../time';

export type Discoveries = Pick<CheckQueue, 'submit' | 'waitForResult'>;

export interface Discovering {
  store: Store;
  discoveries: Discoveries;
}

/** Reads a site's sitemaps for an account, within the site's pause and spacing. */
export async function discover(
  { store, discoveries }: Discovering,
  { account, site, address }: Watch & { address: string },
  signal: AbortSignal,
): Promise<CheckResult> {
  const pausedUntil = await store.sites.pausedUntil(site);
  if (pausedUntil !== undefined) {
    const problem = `${site} asked GotAltBot to slow down, so its sitemaps can be read from ${timestamp(pausedUntil)}.`;
    throw new ServerError(Status.FAILED_PRECONDITION, `${problem} Its pages can be added by their addresses now.`);
  }

  // The other half is for a discovery that starts just in time.
  const deadline = timestamp(store.now() + MONITORING_LIMITS.discoveryMs / 2);
  const result = await run(discoveries, { url: address, deadline, labels: { owner: accountHash(account) } }, signal);
  await store.sites.heedThrottle(result);
  // The site has just been asked for its home page, which is also the first page to be checked.
  await store.sites.slowTo({ site, notBefore: store.now() + SPACING_MS, pausedUntil: undefined, throttlesInARow: 0 });
  return { ...result, labels: {} };
}

async function run(queue: Discoveries, request: Partial<CheckRequest>, signal: AbortSignal): Promise<CheckResult> {
  const requestId = `discovery-${randomUUID()}`;
  const patience = new TimeLimit(MONITORING_LIMITS.discoveryMs, signal);
  try {
    await queue.submit({ ...request, requestId, kind: 'CHECK_KIND_SITEMAP_DISCOVERY' });
    return await queue.waitForResult(requestId, patience.signal);
  } catch (error) {
    if (error instanceof QueueError) throw new ServerError(Status.UNAVAILABLE, error.message);
    if (patience.exceeded) throw new ServerError(Status.UNAVAILABLE, 'No page-checker has run the discovery.');
    throw error;
  } finally {
    patience.clear();
  }
}
