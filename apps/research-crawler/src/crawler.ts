import { CheckResult, endingOf, failure, isNetworkOutage, OPERATOR_PAUSE } from '@gotalt/contracts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@gotalt/crawl-policy';
import type { CheckQueue } from '@gotalt/messaging';
import { leaseOfRequest, requestIdOf, type ActiveLease, type Lease } from './lease';
import { outcomeOf } from './outcome';
import type { Store } from './store/store';

/** No request is sent later than this after its site was claimed. */
const DEADLINE_MS = 5 * MINUTE_MS;

/** A younger lease is most likely still in the hands of the replica that claimed it. */
const OVERDUE_MS = 3 * SECOND_MS;

/** JetStream drops a repeat for two minutes. Half of that is left as a margin, here and for clocks that differ. */
const REPEAT_WINDOW_MS = MINUTE_MS;

/** Past this age a lease's result may have come and gone from the store, so its absence proves nothing. */
const RESULT_LIFE_MS = HOUR_MS;

const LOST = failure(
  'interrupted',
  'The request was lost at GotAlt. It may have reached the site, so it is not repeated.',
);

export interface CrawlerOptions {
  store: Store;
  queue: Pick<CheckQueue, 'submit' | 'storedResult' | 'state'>;
  maxInFlight: number;
  now?: () => number;
}

/** One replica's steps. It keeps no state, and any replica may take any step at any time. */
export class Crawler {
  readonly #store: Store;
  readonly #queue: CrawlerOptions['queue'];
  readonly #maxInFlight: number;
  readonly #now: () => number;

  constructor({ store, queue, maxInFlight, now = Date.now }: CrawlerOptions) {
    this.#store = store;
    this.#queue = queue;
    this.#maxInFlight = maxInFlight;
    this.#now = now;
  }

  /** Issues requests up to the limit in flight. Campaigns share that equally, so that a short list does not wait behind a long one. */
  async issue(): Promise<void> {
    const active = await this.#store.campaigns.active(this.#maxInFlight);
    const running = active.filter(({ state }) => state === 'CAMPAIGN_STATE_RUNNING');
    const share = Math.floor(this.#maxInFlight / running.length);
    let free = this.#maxInFlight - active.reduce((sum, { inFlight }) => sum + inFlight, 0);

    for (const { id, inFlight } of running) {
      if (free <= 0) return;
      const leases = await this.#store.leases.claim(id, Math.min(share, inFlight + free));
      free -= leases.length;
      await Promise.all(leases.map((lease) => this.#publish(lease)));
    }
  }

  /** Takes in a result. One for a lease that has ended, or for a campaign that is gone, changes nothing. */
  async settle(result: CheckResult): Promise<void> {
    const lease = leaseOfRequest(result.requestId);
    const stored = lease && (await this.#store.campaigns.load(lease.campaignId));
    // A replica that knows the format will find the stored result.
    if (lease && stored && stored.campaign.state !== 'CAMPAIGN_STATE_UNKNOWN_FORMAT') await this.#end(lease, result);
  }

  /** Follows up the leases that a crash or an outage has left hanging. */
  async recover(): Promise<void> {
    for (const { id } of await this.#store.campaigns.active(this.#maxInFlight)) {
      const leases = await this.#store.leases.activeSince(id, this.#now() - OVERDUE_MS);
      if (leases.length === 0) continue;
      // A request leaves the queue only once its result is stored, so the queue must be asked before the store.
      const askedAt = this.#now();
      const { depth, oldestAgeMs } = await this.#queue.state();
      const oldestQueuedAt = depth === 0 ? Infinity : askedAt - oldestAgeMs;
      await Promise.all(leases.map((lease) => this.#followUp(lease, oldestQueuedAt)));
    }
  }

  async #followUp(lease: ActiveLease, oldestQueuedAt: number): Promise<void> {
    const requestId = requestIdOf(lease);
    const result = await this.#queue.storedResult(requestId);
    if (result) return this.#end(lease, result);

    const ageMs = this.#now() - lease.since;
    if (!lease.confirmed && ageMs < REPEAT_WINDOW_MS) return this.#publish(lease);
    // A late repeat must not meet the first copy: it could end as `expired` although that one had asked the site.
    if (oldestQueuedAt <= lease.since + 2 * REPEAT_WINDOW_MS) return;
    if (!lease.confirmed && ageMs < RESULT_LIFE_MS) return this.#publish(lease);
    if (ageMs > DEADLINE_MS) {
      const finishedAt = new Date(this.#now()).toISOString();
      await this.#end(lease, CheckResult.create({ requestId, finishedAt, ...endingOf(LOST) }));
    }
  }

  async #publish(lease: ActiveLease): Promise<void> {
    const url = await this.#store.sites.addressAt(lease.campaignId, lease.index);
    if (url === undefined) return;
    await this.#queue.submit({
      requestId: requestIdOf(lease),
      kind: 'CHECK_KIND_RESEARCH',
      url,
      labels: { campaign: lease.campaignId },
      deadline: new Date(lease.since + DEADLINE_MS).toISOString(),
    });
    await this.#store.leases.confirm(lease);
  }

  #end(lease: Lease, result: CheckResult): Promise<void> {
    // A deadline can also pass between two redirects, and then the site has been asked.
    const nothingWasSent = result.reason === 'expired' && result.pageSentAt === undefined;
    // Our own outage or pause must not use a site up, even one that was asked, unless it has told us to slow down.
    const wasCutOff = (isNetworkOutage(result.cause) || result.cause === OPERATOR_PAUSE) && !result.throttle;
    return nothingWasSent || wasCutOff
      ? this.#store.leases.release(lease)
      : this.#store.leases.record(lease, outcomeOf(result));
  }
}
