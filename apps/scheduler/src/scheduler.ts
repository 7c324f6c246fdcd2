import { ATTRIBUTES, type CheckResult } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';
import type { CheckQueue } from '@gotalt/messaging';
import type { Logger } from '@gotalt/service-kit';
import { inSpan } from '@gotalt/tracing';
import { pageEvent } from './events';
import { LEASE, type Lease } from './lease';
import { nextStartAfter, UNKNOWN_OUTCOME_WAIT_MS } from './pacing';
import { addressToCheck, afterCheck, type StoredState } from './page-state';
import type { Store } from './store/store';
import { pastTime, timestamp } from './time';

export interface SchedulerOptions {
  store: Store;
  queue: Pick<CheckQueue, 'submit' | 'storedResult' | 'state'>;
  maxInFlight: number;
  logger: Pick<Logger, 'info' | 'warn'>;
}

/** One replica's steps. It keeps no state, and any replica may take any step at any time. */
export class Scheduler {
  readonly #store: Store;
  readonly #queue: SchedulerOptions['queue'];
  readonly #maxInFlight: number;
  readonly #logger: SchedulerOptions['logger'];

  constructor({ store, queue, maxInFlight, logger }: SchedulerOptions) {
    this.#store = store;
    this.#queue = queue;
    this.#maxInFlight = maxInFlight;
    this.#logger = logger;
  }

  /** Gives the sites that have waited longest a check each. False if there was nothing to do, or no room. */
  async issue(): Promise<boolean> {
    const { leases, pages } = this.#store;
    const sites = await leases.sitesInTurn(this.#maxInFlight);
    await finishAll(sites, async (site) => {
      const lease = await leases.claim(site, this.#maxInFlight);
      if (!lease) return;
      const state = await pages.stateOf(lease);
      const notBefore = state && (await this.#pauseAtTarget(lease, state));
      await (state && !notBefore ? this.#publish(lease, state) : leases.end(lease, { notBefore: notBefore ?? 0 }));
    });
    return sites.length > 0;
  }

  /** Takes in a result. Of one that is repeated or has outlived its lease, only a throttle can still count. */
  async settle(result: CheckResult, site = result.labels.site): Promise<void> {
    if (site === undefined) return;
    const { leases, pages, sites, now } = this.#store;
    const { requestId, throttle } = result;

    // Before the lease ends, so that no replica can slip a check in between.
    for (const pause of await sites.heedThrottle(site, result)) {
      this.#logger.info({ ...pause, requestId, httpStatus: throttle?.httpStatus }, 'A site was paused');
    }
    const lease = await leases.of(site, requestId);
    if (!lease) return;

    const before = await pages.withReport(lease, lease.pageId);
    const change = before && afterCheck(before, result, pastTime(result.finishedAt, now()));
    await leases.end(lease, {
      notBefore: nextStartAfter(result, lease, now()),
      readUnthrottled: result.status === 'CHECK_STATUS_COMPLETED' && !throttle,
      page: change && { ...change, revision: before.revision, event: pageEvent(lease, before.state.page, change) },
    });
  }

  /** Looks after the leases that a crash or an outage has left hanging. */
  async followUp(): Promise<void> {
    const hanging = await this.#store.leases.hanging();
    if (hanging.length === 0) return;
    // A request leaves the queue only once its result is stored, so the queue must be asked before the store.
    const askedAt = this.#store.now();
    const { depth, oldestAgeMs } = await this.#queue.state();
    const oldestQueuedAt = depth === 0 ? Infinity : askedAt - oldestAgeMs;
    await finishAll(hanging, (lease) => this.#followUp(lease, oldestQueuedAt));
  }

  async #followUp(lease: Lease, oldestQueuedAt: number): Promise<void> {
    const { leases, pages, sites, now } = this.#store;
    const { site, requestId, claimedAt } = lease;
    const result = await this.#queue.storedResult(requestId);
    if (result) return this.settle(result, site);

    if (now() < claimedAt + LEASE.deadlineMs) {
      const state = await pages.stateOf(lease);
      if (state && (await sites.pausedUntil(site)) === undefined) await this.#publish(lease, state);
      return;
    }
    // A request that may still be queued will get its result. Waiting also keeps more from piling up behind it.
    if (now() < claimedAt + LEASE.expiryMs || oldestQueuedAt < claimedAt + LEASE.deadlineMs) return;
    this.#logger.warn({ site, requestId }, 'A request was lost without a result, so its site waits five minutes');
    await leases.end(lease, { notBefore: now() + UNKNOWN_OUTCOME_WAIT_MS });
  }

  /** The end of the pause of another site, if the page redirected there when it was last read. */
  async #pauseAtTarget(lease: Lease, { page }: StoredState): Promise<number | undefined> {
    if (page.reason !== 'ended-off-site') return undefined;
    const { pages, sites } = this.#store;
    const target = (await pages.withReport(lease, lease.pageId))?.report?.result?.pages[0]?.finalUrl;
    return target ? sites.pausedUntil(siteOf(target)) : undefined;
  }

  /** Its span begins the check's trace. */
  #publish(lease: Lease, state: StoredState): Promise<void> {
    const { site, requestId, claimedAt } = lease;
    const attributes = { [ATTRIBUTES.site]: site, [ATTRIBUTES.requestId]: requestId };
    return inSpan('schedule check', { root: true, attributes }, async () => {
      await this.#queue.submit({
        requestId,
        kind: 'CHECK_KIND_MONITORING',
        url: addressToCheck(state),
        labels: { site },
        deadline: timestamp(claimedAt + LEASE.deadlineMs),
      });
      await this.#store.leases.confirm(lease);
    });
  }
}

/** Throws only once all have ended, so that a step leaves nothing running behind it. */
async function finishAll<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const failed = (await Promise.allSettled(items.map(work))).find((outcome) => outcome.status === 'rejected');
  if (failed) throw failed.reason;
}
