import { traceWait } from '@gotalt/tracing';
import { HOUR_MS } from '@gotalt/crawl-policy';
import type { AiFailure } from './failure';
import type { Reply, Setback } from './reply';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/** So that one absurd Retry-After does not end all reviews until a restart. */
const LONGEST_RETRY_AFTER_MS = HOUR_MS;

/** A pause is longer by up to this part, so that replicas do not come back at once. */
const JITTER = 0.25;

/** A busy server gets to us in the end. One that keeps failing is down, or fails on this very image. */
const attemptsAfter = ({ reason }: AiFailure): number => (reason === 'busy' ? 10 : 4);

interface Waiter {
  deadline: number;
  /** With a failure, the waiter is turned away. */
  wake(failure?: AiFailure): void;
}

/**
 * Retries for all the reviews of a process as one. A setback pauses them all and halves the number of requests in
 * flight, and each answer adds one again. So a server in trouble sees as few requests from many checks as from one.
 */
export class Pacer {
  readonly #waiters = new Set<Waiter>();
  #window: number;
  #inFlight = 0;
  /** Counts pauses. Requests that were sent together fail together, which is one setback and not many. */
  #round = 0;
  #failedRounds = 0;
  #pause: { until: number; cause: AiFailure; timer: NodeJS.Timeout } | undefined;

  constructor(private readonly concurrency: number) {
    this.#window = concurrency;
  }

  /** Repeats `request` while that can help before `deadline`, a time of `performance.now()`. */
  async send(request: () => Promise<Reply>, deadline: number, signal: AbortSignal): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      const failure = await traceWait("the model's slot", this.#turn(deadline, signal));
      if (failure) return { kind: 'final', failure };
      const round = this.#round;
      try {
        const reply = await request();
        if (reply.kind !== 'setback') {
          this.#speedUp(round);
          return reply;
        }
        this.#slowDown(reply, round);
        if (attempt >= attemptsAfter(reply.failure) || this.#isDown(reply.failure)) return reply;
      } finally {
        this.#inFlight--;
        this.#wakeWaiters();
      }
    }
  }

  #turn(deadline: number, signal: AbortSignal): Promise<AiFailure | undefined> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => {
        this.#waiters.delete(waiter);
        reject(signal.reason as Error);
        this.#wakeWaiters();
      };
      const waiter: Waiter = {
        deadline,
        wake: (failure) => {
          this.#waiters.delete(waiter);
          signal.removeEventListener('abort', giveUp);
          if (!failure) this.#inFlight++;
          resolve(failure);
        },
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.#waiters.add(waiter);
      this.#wakeWaiters();
    });
  }

  #wakeWaiters(): void {
    const pause = this.#pause;
    for (const waiter of this.#waiters) {
      if (pause && pause.until >= waiter.deadline) waiter.wake(pause.cause);
      else if (!pause && this.#inFlight < this.#window) waiter.wake();
    }
    // A pause that nobody waits for must not keep a command from ending.
    if (this.#waiters.size > 0) pause?.timer.ref();
    else pause?.timer.unref();
  }

  #speedUp(round: number): void {
    this.#failedRounds = 0;
    // An answer to a request from before the last setback does not show that there is room again.
    if (round === this.#round) this.#window = Math.min(this.#window + 1, this.concurrency);
  }

  #slowDown({ failure, retryAfterMs }: Setback, round: number): void {
    let pauseMs = Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS);
    if (round === this.#round) {
      pauseMs = Math.max(pauseMs, Math.min(FIRST_PAUSE_MS * 2 ** this.#failedRounds, LONGEST_PAUSE_MS));
      this.#round++;
      this.#failedRounds++;
      this.#window = Math.ceil(this.#window / 2);
    }
    if (pauseMs > 0) this.#pauseFor(pauseMs + Math.min(pauseMs, LONGEST_PAUSE_MS) * JITTER * Math.random(), failure);
    if (this.#isDown(failure)) for (const waiter of this.#waiters) waiter.wake(failure);
  }

  #isDown(failure: AiFailure): boolean {
    return this.#failedRounds >= attemptsAfter(failure);
  }

  #pauseFor(ms: number, cause: AiFailure): void {
    const until = performance.now() + ms;
    if (this.#pause && this.#pause.until >= until) return;
    clearTimeout(this.#pause?.timer);
    const resume = (): void => {
      this.#pause = undefined;
      this.#wakeWaiters();
    };
    this.#pause = { until, cause, timer: setTimeout(resume, ms) };
  }
}
