import { KeyedSlots, Slots, type Release } from '@gotalt/flow-control';

/** Requests that wait for their site are held in memory: a thousand at most, and fewer if they are large. */
const HELD_BYTES = 64 * 1024 * 1024;
const LEAST_BYTES = 64 * 1024;
const KEPT_FOR_RUNNING_BYTES = HELD_BYTES / 4;

/** One request's place in a worker. */
export interface Place {
  /** The site is busy, and so many requests wait already that one more would crowd out other sites. */
  hasNoRoomToWait(site: string): boolean;
  /** Waits until the site has a slot. Meanwhile the place to run goes to another request. */
  waitForSite(site: string, signal: AbortSignal): Promise<void>;
  leave(): void;
}

/** How much of one queue a replica takes on, such that one busy site cannot fill it. */
export class Capacity {
  readonly #running: Slots;
  readonly #sites: KeyedSlots;
  readonly #held = new Slots(HELD_BYTES);

  constructor(concurrency: number, perSite: number) {
    this.#running = new Slots(concurrency);
    this.#sites = new KeyedSlots(perSite);
  }

  /** Waits until a request could start, and says how many could. */
  async room(): Promise<number> {
    const heldBytes = await this.#held.whenFree(LEAST_BYTES);
    return Math.min(await this.#running.whenFree(), Math.floor(heldBytes / LEAST_BYTES));
  }

  async enter(requestBytes: number): Promise<Place> {
    const releases: Release[] = [await this.#held.acquire(undefined, Math.max(requestBytes, LEAST_BYTES))];
    let stopRunning = await this.#running.acquire();
    return {
      hasNoRoomToWait: (site) => this.#sites.isFull(site) && this.#held.free < KEPT_FOR_RUNNING_BYTES,
      waitForSite: async (site, signal) => {
        if (!this.#sites.isFull(site)) {
          releases.push(await this.#sites.acquire(site));
          return;
        }
        stopRunning();
        releases.push(await this.#sites.acquire(site, signal));
        stopRunning = await this.#running.acquire();
      },
      leave() {
        for (const release of [stopRunning, ...releases]) release();
      },
    };
  }
}
