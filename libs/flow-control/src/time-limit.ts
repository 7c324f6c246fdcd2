const TICK_MS = 500;
const SHORTEST_TICK_MS = 10;

/** A longer gap between two ticks means that this process was frozen or starved, which is not the other side's fault. */
const LONGEST_COUNTED_GAP_MS = 2 * TICK_MS;

/** A limit on the time that someone else takes. Time that we lose ourselves does not count. */
export class TimeLimit {
  readonly #controller = new AbortController();
  #remainingMs: number;
  #countedUntil = performance.now();
  #pauses = 0;
  #exceeded = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly limitMs: number,
    private readonly parent?: AbortSignal,
  ) {
    this.#remainingMs = limitMs;
    if (parent?.aborted) {
      this.#followParent();
    } else {
      parent?.addEventListener('abort', this.#followParent, { once: true });
      this.#tick();
    }
  }

  /** Aborted when the time is up, or when the parent signal is. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get remainingMs(): number {
    return Math.max(0, Math.floor(this.#remainingMs));
  }

  get exceeded(): boolean {
    return this.#exceeded;
  }

  /** Stops the clock until the returned function is called. */
  pause(): () => void {
    this.#count();
    this.#pauses++;
    return () => {
      this.#count();
      this.#pauses--;
    };
  }

  /** Waits for something that is our own doing, with the clock stopped. */
  excluding<T>(work: Promise<T>): Promise<T> {
    return work.finally(this.pause());
  }

  /** Gives back time that turned out to be our own loss. */
  refund(ms: number): void {
    this.#count();
    this.#remainingMs = Math.min(this.#remainingMs + ms, this.limitMs);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.parent?.removeEventListener('abort', this.#followParent);
  }

  #count(): void {
    const now = performance.now();
    if (this.#pauses === 0) this.#remainingMs -= Math.min(now - this.#countedUntil, LONGEST_COUNTED_GAP_MS);
    this.#countedUntil = now;
  }

  readonly #tick = (): void => {
    this.#count();
    if (this.#remainingMs > 0) {
      this.#timer = setTimeout(this.#tick, Math.max(Math.min(this.#remainingMs, TICK_MS), SHORTEST_TICK_MS));
      return;
    }
    this.#exceeded = true;
    this.clear();
    this.#controller.abort(new Error(`The time limit of ${this.limitMs} ms has passed.`));
  };

  readonly #followParent = (): void => {
    this.clear();
    this.#controller.abort(this.parent?.reason);
  };
}
