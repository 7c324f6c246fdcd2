import { failure } from '@gotalt/contracts';
import { SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { domainOf } from '@gotalt/crawl-policy/domain';
import { acquireAll, KeyedSlots, type Release } from '@gotalt/flow-control';
import { FetchFailure } from '../fetch-failure';

/** A domain's subdomains are often one server. */
const PER_DOMAIN = 16;

/** An origin has stalled once its guests' slots have all been held for this long. */
const STALLED_MS = 5 * SECOND_MS;

/**
 * `own`: the request is for the site that is being checked. `guest`: another site has led to it. `optional`: a guest
 * that a check can do without, as it can another site's image.
 */
export type Standing = 'own' | 'guest' | 'optional';

/** Who may ask an origin now. Guests leave one slot free, so that other sites cannot keep us from a site's own pages. */
export class HostSlots {
  readonly #guests: KeyedSlots;
  readonly #origins: KeyedSlots;
  readonly #domains = new KeyedSlots(PER_DOMAIN);
  /** By origin, while it has guests: when the last one got its slot. */
  readonly #lastGuestAt = new Map<string, number>();

  constructor(perOrigin: number) {
    this.#guests = new KeyedSlots(Math.max(1, perOrigin - 1));
    this.#origins = new KeyedSlots(perOrigin);
  }

  acquire(url: URL, standing: Standing, signal: AbortSignal): Promise<Release> {
    return acquireAll(
      standing !== 'own' && (() => this.#admitGuest(url, standing, signal)),
      () => this.#origins.acquire(url.origin, signal),
      () => this.#domains.acquire(domainOf(siteOf(url)), signal),
    );
  }

  async #admitGuest(url: URL, standing: Standing, signal: AbortSignal): Promise<Release> {
    const { origin } = url;
    const mayGiveUp = standing === 'optional' && this.#guests.isFull(origin);
    const release = await (mayGiveUp ? this.#unlessStalled(url, signal) : this.#guests.acquire(origin, signal));
    this.#lastGuestAt.set(origin, performance.now());
    return () => {
      release();
      if (!this.#guests.isInUse(origin)) this.#lastGuestAt.delete(origin);
    };
  }

  /** Each waiter keeps a check running, so one host that hangs would otherwise fill every worker. */
  async #unlessStalled({ origin, host }: URL, signal: AbortSignal): Promise<Release> {
    const stalled = new AbortController();
    // Waiters that all gave up at one moment would be a burst of work.
    const patienceMs = STALLED_MS * (1 + Math.random());
    let timer: NodeJS.Timeout | undefined;
    const look = (): void => {
      const leftMs = (this.#lastGuestAt.get(origin) ?? Infinity) + patienceMs - performance.now();
      const message = `Not requested, because ${host} has not answered GotAltBot's other requests.`;
      if (leftMs > 0) timer = setTimeout(look, Math.min(leftMs, STALLED_MS));
      else stalled.abort(new FetchFailure(failure('timeout', message, { stalledOrigin: origin })));
    };
    const forward = (): void => stalled.abort(signal.reason);
    signal.throwIfAborted();
    signal.addEventListener('abort', forward);
    look();
    try {
      return await this.#guests.acquire(origin, stalled.signal);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', forward);
    }
  }
}
