import { domainOf } from '@gotalt/crawl-policy/domain';
import { acquireAll, KeyedSlots, Slots, type Release } from '@gotalt/flow-control';

/** For the requests that a worker has taken from NATS, running or waiting. */
const MEMORY_BYTES = 64 * 1024 * 1024;

/** Each request is charged at least this much, which limits them to about a thousand. */
const LEAST_BYTES = 64 * 1024;

/** Requests that wait for a busy site may not use this last part, so other sites' requests can still be taken. */
const KEPT_FOR_RUNNING_BYTES = MEMORY_BYTES / 4;

/** A domain's sites together get as many slots as this many of them would. */
const BUSY_SITES_PER_DOMAIN = 3;

/** What one request has taken of a worker's capacity. */
export interface Reservation {
  /** The site has no free slot, and waiting for one would use the memory that is kept for running requests. */
  hasNoRoomToWait(site: string): boolean;
  /** Takes one of the site's slots. If it has to wait, it gives back its running slot and then takes one again. */
  waitForSite(site: string, signal: AbortSignal): Promise<void>;
  release(): void;
}

/**
 * How much of one queue a replica takes on, as four semaphores. A request takes memory and a running slot when it
 * arrives, and one each of its site's and its domain's few slots before it fetches. While it waits for those it has
 * only memory, so neither one busy site nor a domain's many can use up the running slots.
 */
export class Capacity {
  readonly #memory = new Slots(MEMORY_BYTES);
  readonly #running: Slots;
  readonly #sites: KeyedSlots;
  readonly #domains: KeyedSlots;

  constructor(concurrency: number, perSite: number) {
    this.#running = new Slots(concurrency);
    this.#sites = new KeyedSlots(perSite);
    this.#domains = new KeyedSlots(BUSY_SITES_PER_DOMAIN * perSite);
  }

  /** Waits until there is memory and a running slot for one request, and says for how many there are. */
  async room(): Promise<number> {
    const freeBytes = await this.#memory.whenFree(LEAST_BYTES);
    return Math.min(await this.#running.whenFree(), Math.floor(freeBytes / LEAST_BYTES));
  }

  async reserve(requestBytes: number): Promise<Reservation> {
    const releases: Release[] = [await this.#memory.acquire(undefined, Math.max(requestBytes, LEAST_BYTES))];
    let stopRunning: Release | undefined = await this.#running.acquire();
    return {
      hasNoRoomToWait: (site) => this.#isBusy(site) && this.#memory.free < KEPT_FOR_RUNNING_BYTES,
      waitForSite: async (site, signal) => {
        const take = (from: KeyedSlots, key: string) => (): Promise<Release> => {
          if (!from.isFull(key)) return from.acquire(key);
          stopRunning?.();
          stopRunning = undefined;
          return from.acquire(key, signal);
        };
        releases.push(await acquireAll(take(this.#sites, site), take(this.#domains, domainOf(site))));
        stopRunning ??= await this.#running.acquire();
      },
      release() {
        for (const release of [stopRunning, ...releases]) release?.();
      },
    };
  }

  #isBusy(site: string): boolean {
    return this.#sites.isFull(site) || this.#domains.isFull(domainOf(site));
  }
}
