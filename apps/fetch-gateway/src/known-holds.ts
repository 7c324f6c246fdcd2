import { setTimeout as delay } from 'node:timers/promises';
import type { SiteHold } from '@gotalt/contracts';
import type { Holds } from '@gotalt/guarded-fetch';
import { HOLD_STREAM, holdSubject, isInForce, SiteHolds, type Streams } from '@gotalt/messaging';
import type { OutageLog } from '@gotalt/service-kit';
import type { JetStreamManager } from '@nats-io/jetstream';

/** Asking, unlike listening, also proves that nothing has been missed. */
const POLL_MS = 500;

export interface KnownHoldsOptions {
  stream: Streams;
  log: OutageLog;
  maxAgeMs: number;
  /** A clock that never steps. */
  elapsedMs?: () => number;
}

interface Copy {
  /** When the stream was made, which tells it from one that has replaced it. */
  created: string;
  sequence: number;
  bySubject: Map<string, SiteHold>;
}

/** This gateway's copy of the holds, so that no request waits for NATS. */
export class KnownHolds implements Holds {
  readonly #elapsedMs: () => number;
  #copy: Copy = { created: '', sequence: 0, bySubject: new Map() };
  #confirmedAtMs = -Infinity;

  constructor(private readonly options: KnownHoldsOptions) {
    this.#elapsedMs = options.elapsedMs ?? (() => performance.now());
  }

  /** A gateway that is cut off from NATS cannot tell whether support has placed a hold since. */
  get isCurrent(): boolean {
    return this.#elapsedMs() - this.#confirmedAtMs <= this.options.maxAgeMs;
  }

  isHeld(site: string): boolean | undefined {
    if (isInForce(this.#copy.bySubject.get(holdSubject(site)), Date.now())) return true;
    return this.isCurrent ? false : undefined;
  }

  /** Resolves once the holds have been read, however long that takes. */
  async load(signal: AbortSignal): Promise<void> {
    while (!(await this.refresh())) await delay(POLL_MS, undefined, { signal });
  }

  async follow(signal: AbortSignal): Promise<void> {
    while (await delay(POLL_MS, true, { signal }).catch(() => false)) await this.refresh();
  }

  /** False if NATS did not answer. */
  async refresh(): Promise<boolean> {
    const { stream, log } = this.options;
    try {
      const beganAtMs = this.#elapsedMs();
      this.#copy = await stream.use((manager) => this.#caughtUp(manager));
      this.#confirmedAtMs = beganAtMs;
      log.recovered();
      return true;
    } catch (error) {
      log.failed(error);
      return false;
    }
  }

  async #caughtUp(manager: JetStreamManager): Promise<Copy> {
    const { created, state } = await manager.streams.info(HOLD_STREAM);
    const known = this.#copy;
    // The stream differs from the copy in more than new messages once it has been replaced, restored or purged.
    const continues =
      created === known.created &&
      (state.last_seq === known.sequence ? state.messages === known.bySubject.size : state.last_seq > known.sequence);
    const copy: Copy = continues ? known : { created, sequence: 0, bySubject: new Map() };
    if (copy.sequence === state.last_seq) return copy;

    const holds = new SiteHolds(manager);
    // To the very end, because a hold that is rewritten meanwhile moves there.
    for (let next; (next = await holds.after(copy.sequence)); copy.sequence = next.sequence) {
      copy.bySubject.set(next.subject, next.hold);
    }
    copy.sequence = Math.max(copy.sequence, state.last_seq);
    return copy;
  }
}
