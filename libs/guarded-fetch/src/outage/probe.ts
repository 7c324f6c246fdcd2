import { setTimeout as delay } from 'node:timers/promises';

/** A probe that has failed repeats itself at this interval, so that recovery is noticed with no traffic. */
const RECHECK_MS = 2000;

export interface ProbeOptions {
  /** Says what is wrong, if anything is. It never throws. */
  ask(signal: AbortSignal): Promise<string | undefined>;
  /** The least time between two questions, however many callers there are. */
  gapMs: number;
  /** Called after each answer. */
  onAnswer(): void;
  closing: AbortSignal;
}

/** Tests one part of our own way out. Concurrent callers share a question. Times are `performance.now()`. */
export class Probe {
  #problem: string | undefined;
  #recoveredAt = -Infinity;
  #askedAt = -Infinity;
  #running: Promise<void> = Promise.resolve();
  #queued: Promise<void> | undefined;
  #recheck: NodeJS.Timeout | undefined;

  constructor(private readonly options: ProbeOptions) {}

  /** What the last answer said is wrong. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** True only if it has not been failing at any moment since `time`, and a question asked after this call passes. */
  async vouchesSince(time: number): Promise<boolean> {
    const isClean = (): boolean => this.#problem === undefined && this.#recoveredAt < time;
    if (isClean()) await this.#running;
    if (isClean()) await this.#askAgain();
    return isClean();
  }

  /** Makes sure that there is a question from after `time`, and does not wait for its answer. */
  askUnlessAskedSince(time: number): void {
    if (this.#askedAt < time && this.#problem === undefined) void this.#askAgain();
  }

  #askAgain(): Promise<void> {
    return (this.#queued ??= this.#askWhenDue());
  }

  async #askWhenDue(): Promise<void> {
    await this.#running;
    const waitMs = this.#askedAt + this.options.gapMs - performance.now();
    if (waitMs > 0) await delay(waitMs);
    this.#queued = undefined;
    this.#askedAt = performance.now();
    await (this.#running = this.#ask());
  }

  async #ask(): Promise<void> {
    const { options } = this;
    const problem = options.closing.aborted ? 'The gateway is closing.' : await options.ask(options.closing);
    if (this.#problem !== undefined && problem === undefined) this.#recoveredAt = performance.now();
    this.#problem = problem;
    clearTimeout(this.#recheck);
    if (options.closing.aborted) return;
    if (problem !== undefined) this.#recheck = setTimeout(() => void this.#askAgain(), RECHECK_MS).unref();
    options.onAnswer();
  }
}
