/** Gives back what was taken. Calling it again does nothing. */
export type Release = () => void;

interface Waiter {
  amount: number;
  admit(): void;
}

/** A first-come, first-served semaphore whose waiters can give up. */
export class Slots {
  #free: number;
  readonly #waiters = new Set<Waiter>();

  constructor(readonly capacity: number) {
    this.#free = capacity;
  }

  get free(): number {
    return this.#free;
  }

  get idle(): boolean {
    return this.#free === this.capacity && this.#waiters.size === 0;
  }

  /** Waits until `amount` could be taken, without taking it, and says how much is free. */
  async whenFree(amount = 1): Promise<number> {
    while (this.#free < amount) (await this.acquire(undefined, amount))();
    return this.#free;
  }

  /** An amount above the capacity waits for all of it, rather than for ever. */
  acquire(signal?: AbortSignal, wanted = 1): Promise<Release> {
    const amount = Math.min(wanted, this.capacity);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => {
        this.#waiters.delete(waiter);
        reject(signal?.reason as Error);
        this.#admitWaiters();
      };
      const waiter: Waiter = {
        amount,
        admit: () => {
          signal?.removeEventListener('abort', giveUp);
          resolve(this.#take(amount));
        },
      };
      this.#waiters.add(waiter);
      this.#admitWaiters();
      if (this.#waiters.has(waiter)) signal?.addEventListener('abort', giveUp, { once: true });
    });
  }

  #take(amount: number): Release {
    let held = amount;
    this.#free -= amount;
    return () => {
      this.#free += held;
      held = 0;
      this.#admitWaiters();
    };
  }

  #admitWaiters(): void {
    for (const waiter of this.#waiters) {
      if (waiter.amount > this.#free) return;
      this.#waiters.delete(waiter);
      waiter.admit();
    }
  }
}

/** The same number of slots for each key. A key that nobody uses takes no memory. */
export class KeyedSlots {
  readonly #byKey = new Map<string, Slots>();

  constructor(private readonly capacity: number) {}

  isInUse(key: string): boolean {
    return this.#byKey.has(key);
  }

  isFull(key: string): boolean {
    return this.#byKey.get(key)?.free === 0;
  }

  async acquire(key: string, signal?: AbortSignal): Promise<Release> {
    signal?.throwIfAborted();
    const slots = this.#byKey.get(key) ?? new Slots(this.capacity);
    this.#byKey.set(key, slots);
    const release = await slots.acquire(signal);
    return () => {
      release();
      if (slots.idle && this.#byKey.get(key) === slots) this.#byKey.delete(key);
    };
  }
}

/** Takes each in turn, and keeps none if one fails. Put the narrowest first, so that its waiters hold nothing wider. */
export async function acquireAll(...steps: (false | (() => Promise<Release>))[]): Promise<Release> {
  const releases: Release[] = [];
  const releaseAll = (): void => releases.forEach((release) => release());
  try {
    for (const acquire of steps) if (acquire) releases.push(await acquire());
    return releaseAll;
  } catch (error) {
    releaseAll();
    throw error;
  }
}
