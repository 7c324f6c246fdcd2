import { KeyedSlots, Slots, type Release } from '@gotalt/flow-control';

/** For the requests that a worker has taken from NATS, running or waiting. */
const MEMORY_BYTES = 64 * 1024 * 1024;

/** Each request is charged at least this much, which limits them to about a thousand. */
const LEAST_BYTES = 64 * 1024;

/** Requests that wait for a busy site may not use this last part, so other sites' requests can still be taken. */
const KEPT_FOR_RUNNING_BYTES = MEMORY_BYTES / 4;

/** What one request has taken of a worker's capacity. */
export interface Reservation {
  /** The site has no free slot, and waiting for one would use the memory that is kept for running requests. */
  hasNoRoomToWait(site: string): boolean;
  /** Takes one of the site's slots. If it has to wait, it gives back its running slot and then takes one again. */
  waitForSite(site: string, signal: AbortSignal): Promise<void>;
  release(): void;
}

/**
 * How much of one queue a replica takes on, as three semaphores. A request takes memory and a running slot when it
 * arrives, and one of its site's few slots before it fetches. While it waits for its site it has only memory, so
 * one busy site cannot use up the running slots.
 */
export class Capacity {
  readonly #memory = new Slots(MEMORY_BYTES);
  readonly #running: Slots;
  readonly #sites: KeyedSlots;

  constructor(concurrency: number, perSite: number) {
    this.#running = new Slots(concurrency);
    this.#sites = new KeyedSlots(perSite);
  }

  /** Waits until there is memory and a running slot for one request, and says for how many there are. */
  async room(): Promise<number> {
    const freeBytes = await this.#memory.whenFree(LEAST_BYTES);
    return Math.min(await this.#running.whenFree(), Math.floor(freeBytes / LEAST_BYTES));
  }

  async reserve(requestBytes: number): Promise<Reservation> {
    const releases: Release[] = [await this.#memory.acquire(undefined, Math.max(requestBytes, LEAST_BYTES))];
    let stopRunning = await this.#running.acquire();
    return {
      hasNoRoomToWait: (site) => this.#sites.isFull(site) && this.#memory.free < KEPT_FOR_RUNNING_BYTES,
      waitForSite: async (site, signal) => {
        if (!this.#sites.isFull(site)) {
          releases.push(await this.#sites.acquire(site));
          return;
        }
        stopRunning();
        releases.push(await this.#sites.acquire(site, signal));
        stopRunning = await this.#running.acquire();
      },
      release() {
        for (const release of [stopRunning, ...releases]) release();
      },
    };
  }
}
