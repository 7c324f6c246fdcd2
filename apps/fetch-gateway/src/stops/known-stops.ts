import { setTimeout as delay } from 'node:timers/promises';
import { isInForce, type OperatorPause, type PauseScope } from '@gotalt/contracts';
import type { Holds } from '@gotalt/guarded-fetch';
import { Entries, holdOf, holdSubject, pauseIn, type Entry, type GatewayCalls, type Streams } from '@gotalt/messaging';
import { outageLog, type Logger, type OutageLog, type RedisClient } from '@gotalt/service-kit';
import { NatsCopy } from './nats-copy';
import { RedisCopy } from './redis-copy';

/** Asking, unlike listening, also proves that nothing has been missed. */
const POLL_MS = 500;

/** An operator is waiting, and a Redis that hangs must not make the gateway seem absent. */
const RECEIPT_WAIT_MS = 2000;

export interface KnownStopsOptions {
  stream: Streams;
  /** Without it, the stops outlive the loss of NATS's data only in a gateway that keeps running. */
  redis: RedisClient | undefined;
  logger: Logger;
  maxAgeMs: number;
  /** A clock that never steps. */
  elapsedMs?: () => number;
}

/**
 * This gateway's copy of the holds and pauses, so that no request waits for NATS. Only a later entry takes one out of
 * it, so no loss of data can, and whatever NATS or Redis lacks is written back.
 */
export class KnownStops implements Holds, GatewayCalls {
  readonly #known = new Entries();
  readonly #nats: NatsCopy;
  readonly #redis: RedisCopy | undefined;
  readonly #logs: Record<'read' | 'restore', OutageLog>;
  readonly #elapsedMs: () => number;
  #confirmedAtMs = -Infinity;

  constructor(private readonly options: KnownStopsOptions) {
    const { stream, redis, logger } = options;
    const log = (what: string): OutageLog =>
      outageLog(logger, {
        failed: `Holds and pauses cannot be ${what}`,
        recovered: `Holds and pauses can be ${what} again`,
      });
    this.#nats = new NatsCopy(stream, this.#known);
    this.#redis = redis && new RedisCopy(redis, this.#known, log('copied to Redis'));
    this.#logs = { read: log('read'), restore: log('copied to NATS') };
    this.#elapsedMs = options.elapsedMs ?? (() => performance.now());
  }

  /** A gateway that is cut off from NATS cannot tell whether a hold or a pause has been placed since. */
  get isCurrent(): boolean {
    return this.#elapsedMs() - this.#confirmedAtMs <= this.options.maxAgeMs;
  }

  isHeld(site: string): boolean | undefined {
    const entry = this.#known.get(holdSubject(site));
    if (entry && isInForce(holdOf(entry), Date.now())) return true;
    return this.isCurrent ? false : undefined;
  }

  pauseOf(scope: PauseScope): OperatorPause | undefined {
    return pauseIn(this.#known, scope);
  }

  async take(entry: Entry): Promise<{ inRedis: boolean }> {
    this.#known.merge(entry);
    return {
      inRedis: await Promise.race([this.#redis?.sync() ?? false, delay(RECEIPT_WAIT_MS, false, { ref: false })]),
    };
  }

  unstored(): Entry[] {
    return this.#nats.unstored();
  }

  /** Resolves once the stops are known, however long that takes. */
  async load(signal: AbortSignal): Promise<void> {
    while (!(await this.refresh())) await delay(POLL_MS, undefined, { signal });
  }

  /** Each server at its own pace, so that a Redis that hangs cannot make the stops too old to go by. */
  async follow(signal: AbortSignal): Promise<void> {
    const repeat = async (step: () => unknown): Promise<void> => {
      while (await delay(POLL_MS, true, { signal }).catch(() => false)) await step();
    };
    await Promise.all([repeat(() => this.refresh()), repeat(() => this.#redis?.sync())]);
  }

  /** False if the stops could not be confirmed. */
  async refresh(): Promise<boolean> {
    const { read, restore } = this.#logs;
    try {
      const isComplete = await this.#confirm();
      read.recovered();
      await this.#restore(isComplete).then(restore.recovered, restore.failed);
      return true;
    } catch (error) {
      read.failed(error);
      return false;
    }
  }

  /** Says whether NATS's stream is marked as complete. */
  async #confirm(): Promise<boolean> {
    const beganAtMs = this.#elapsedMs();
    const { isAnew, isComplete } = await this.#nats.read();
    const hasAllBefore = this.#confirmedAtMs > -Infinity || (this.#redis?.hasBeenRead ?? true);
    // A stream that is new to us may be empty, or an old backup.
    if (isAnew || !(isComplete || hasAllBefore)) await this.#redis?.sync();
    if (!isComplete && !hasAllBefore && !this.#redis?.hasBeenRead) {
      throw new Error('NATS is new or has lost its data, and Redis, which has the other copy, does not answer');
    }
    this.#confirmedAtMs = beganAtMs;
    return isComplete;
  }

  async #restore(isComplete: boolean): Promise<void> {
    const entries = await this.#nats.restore();
    if (entries > 0) this.options.logger.info({ entries }, 'Copied holds and pauses that NATS lacked');
    else if (!isComplete) await this.#nats.markComplete();
  }
}
