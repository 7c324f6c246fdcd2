import { ATTRIBUTES, type CheckRequest, type CheckResult } from '@gotalt/contracts';
import type { CheckQueue } from '@gotalt/messaging';
import type { Logger } from '@gotalt/service-kit';
import { inSpan } from '@gotalt/tracing';
import { canResume } from './awaited-turn';
import { endWait, recordCheck } from './changes/record-check';
import { finishAll } from './finish-all';
import { LEASE, type Lease } from './lease';
import { answeredUnthrottled, nextStartAfter, UNKNOWN_OUTCOME_WAIT_MS } from './pacing';
import { accountHash } from './page-ref';
import { addressToCheck } from './page-state';
import { planCheck, type CheckPlan } from './plan-check';
import type { Store } from './store/store';
import { timestamp } from './time';

export interface SchedulerOptions {
  store: Store;
  queue: Pick<CheckQueue, 'submit' | 'storedResult' | 'eraseResult' | 'state'>;
  maxInFlight: number;
  logger: Pick<Logger, 'info' | 'warn'>;
}

/**
 * The label `turn` names the leased site. A replica that knows nothing of turns labels it `site`, and passes over a
 * result without that label. So it never takes `awaiting-turn` for a block, and `followUp` finds the result later.
 * By `owner`, the stored result is found when its account is erased.
 */
type LeasedRequest = Pick<CheckRequest, 'url' | 'turn' | 'labels'> & CheckPlan;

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
    const { room, leases } = this.#store;
    const reservations = await room.reserve(this.#maxInFlight);
    await finishAll(reservations ?? [], async (reservation) => {
      const lease = await leases.claim(reservation);
      if (!lease) return;
      const request = await this.#requestFor(lease);
      await (request ? this.#publish(lease, request) : this.#giveBack(lease));
    });
    return reservations !== undefined;
  }

  /** Takes in a result. Of one that is repeated or has outlived its lease, only a throttle can still count. */
  async settle(result: CheckResult, site = result.labels.turn ?? result.labels.site): Promise<void> {
    if (site === undefined) return;
    const { room, leases, sites, now } = this.#store;
    const { requestId, throttle } = result;

    // Before the lease ends, so that no replica can slip a check in between.
    const pause = await sites.heedThrottle(result);
    if (pause) this.#logger.info({ ...pause, requestId, httpStatus: throttle?.httpStatus }, 'A site was paused');
    const lease = await leases.of({ site, requestId });
    if (!lease) return room.release({ site, requestId });

    const { state, isUnwatched } = await recordCheck(this.#store, lease, result);
    await leases.end(lease, {
      notBefore: nextStartAfter(result, lease, now()),
      readUnthrottled: answeredUnthrottled(result),
      awaits: state?.awaitedTurn?.turn?.site,
    });
    // Its account may have been erased while it ran.
    if (isUnwatched) await this.#queue.eraseResult(requestId);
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
      const request = await this.#requestFor(lease);
      if (request && (await sites.pausedUntil(site)) === undefined) await this.#publish(lease, request);
      return;
    }
    // A request that may still be queued will get its result. Waiting also keeps more from piling up behind it.
    if (now() < claimedAt + LEASE.expiryMs || oldestQueuedAt < claimedAt + LEASE.deadlineMs) return;
    this.#logger.warn({ site, requestId }, 'A request was lost without a result, so its site waits five minutes');
    const awaits = (await pages.stateOf(lease.page))?.awaitedTurn?.turn?.site;
    await leases.end(lease, { notBefore: now() + UNKNOWN_OUTCOME_WAIT_MS, awaits });
  }

  /** Undefined if the page has been removed, or has nothing to carry on with at this site. */
  async #requestFor({ site, page, resumes, claimedAt }: Lease): Promise<LeasedRequest | undefined> {
    const state = await this.#store.pages.stateOf(page);
    if (!state) return undefined;
    const labels = { turn: site, owner: accountHash(page.account) };
    const plan = await planCheck(this.#store, page, state);
    if (!resumes) return { url: addressToCheck(state), turn: { site }, labels, ...plan };
    const { turn, since = '' } = state.awaitedTurn ?? {};
    if (turn?.site !== site || !canResume(turn, claimedAt)) return undefined;
    // With its scheme, which the earlier turn has settled.
    return { url: state.page.url, turn, labels: { ...labels, waitingSince: since }, ...plan };
  }

  /** Ends a lease under which nothing was sent. */
  async #giveBack(lease: Lease): Promise<void> {
    await endWait(this.#store, lease);
    await this.#store.leases.end(lease, { notBefore: 0 });
  }

  /** Its span begins the check's trace. */
  #publish(lease: Lease, request: LeasedRequest): Promise<void> {
    const { site, requestId, claimedAt } = lease;
    const attributes = { [ATTRIBUTES.site]: site, [ATTRIBUTES.requestId]: requestId };
    return inSpan('schedule check', { root: true, attributes }, async () => {
      const deadline = timestamp(claimedAt + LEASE.deadlineMs);
      await this.#queue.submit({ ...request, requestId, kind: 'CHECK_KIND_MONITORING', deadline });
      await this.#store.room.confirm(lease, claimedAt + LEASE.expiryMs);
    });
  }
}
