import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { ATTRIBUTES, METRICS, type CheckContext, type FetchCalls, type RobotsCopy } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { unlessAborted } from '@gotalt/flow-control';
import { metrics, trace } from '@opentelemetry/api';
import { LRUCache } from 'lru-cache';
import { Judge } from './decide';
import { copyOf, isTheSitesAnswer, isWorthKeeping } from './read-copy';
import type { SharedCopies } from './shared-copies';

const MEMORY_BYTES = 96 * 1024 * 1024;
const REFRESH_INTERVAL_MS = MINUTE_MS;
const LEASE_POLL_MS = 50;

export interface RobotsCacheOptions {
  gateway: Pick<FetchCalls, 'fetchRobots'>;
  /** Absent in one process, where there is nobody to share with. */
  shared?: SharedCopies;
  now?: () => number;
}

export interface Lookup {
  origin: string;
  check: CheckContext | undefined;
  refresh?: boolean;
  signal: AbortSignal;
}

/** Finds an origin's robots.txt: in memory, in Redis, or from the site, which concurrent callers ask only once. */
export class RobotsCache {
  // Indexed rules take several times the room of their text.
  readonly #memory = new LRUCache<string, Judge>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ copy }) => 2048 + 16 * copy.body.length,
  });
  readonly #readings = new Map<string, Promise<Judge>>();
  readonly #lookups = metrics.getMeter('robots-cache').createCounter(METRICS.robotsLookups.name, METRICS.robotsLookups);
  readonly #closing = new AbortController();
  readonly #now: () => number;

  constructor(private readonly options: RobotsCacheOptions) {
    this.#now = options.now ?? Date.now;
    setMaxListeners(0, this.#closing.signal);
  }

  /** The unexpired copy, if any. Redis is asked even when memory has one, so that a refresh reaches every replica. */
  async kept(origin: string): Promise<Judge | undefined> {
    const newer = await this.options.shared?.newerThan(origin, this.#memory.peek(origin)?.copy.readAt);
    const judge = newer ? this.#remember(newer) : this.#memory.get(origin);
    return judge && this.#timeLeftMs(judge.copy) > 0 ? judge : undefined;
  }

  async find(lookup: Lookup): Promise<Judge> {
    const { origin, signal } = lookup;
    for (;;) {
      signal.throwIfAborted();
      const kept = await this.#keptFor(lookup);
      if (kept) return this.#counted(kept, 'hit');

      const others = this.#readings.get(origin);
      const judge = await unlessAborted(others ?? this.#startReading(lookup), signal);
      // Another check's deadline is no answer for this one, and a reading can outlast its own copy.
      const usable = (!others || isTheSitesAnswer(judge.copy)) && this.#timeLeftMs(judge.copy) > 0;
      if (usable) return this.#counted(judge, others ? 'joined' : 'miss');
    }
  }

  close(): void {
    this.#closing.abort();
  }

  async #keptFor({ origin, refresh }: Lookup): Promise<Judge | undefined> {
    const judge = await this.kept(origin);
    if (!judge || !refresh) return judge;
    const ageMs = this.#now() - Date.parse(judge.copy.readAt ?? '');
    return judge.copy.refreshed && ageMs < REFRESH_INTERVAL_MS ? judge : undefined;
  }

  /** It runs to its end even if the caller leaves, because others may have joined it. */
  #startReading(lookup: Lookup): Promise<Judge> {
    const reading = this.#readUnderLease(lookup).finally(() => this.#readings.delete(lookup.origin));
    this.#readings.set(lookup.origin, reading);
    return reading;
  }

  async #readUnderLease(lookup: Lookup): Promise<Judge> {
    const { shared } = this.options;
    if (!shared) return this.#read(lookup);
    for (;;) {
      const lease = await shared.lease(lookup.origin);
      try {
        // Also with the lease in hand: its last holder may only just have finished.
        const kept = await this.#keptFor(lookup);
        if (kept) return kept;
        if (lease) return await this.#read(lookup);
      } finally {
        await lease?.release();
      }
      await delay(LEASE_POLL_MS, undefined, { signal: this.#closing.signal });
    }
  }

  async #read({ origin, check, refresh = false }: Lookup): Promise<Judge> {
    const readAtMs = this.#now();
    const answer = await this.options.gateway.fetchRobots({ origin, check }, { signal: this.#closing.signal });
    const copy = { ...copyOf(origin, answer, readAtMs), refreshed: refresh };
    if (!isWorthKeeping(copy)) return new Judge(copy);

    await this.options.shared?.keep(copy, this.#timeLeftMs(copy));
    return this.#remember(copy);
  }

  #remember(copy: RobotsCopy): Judge {
    const known = this.#memory.get(copy.origin);
    if (known && (known.copy.readAt ?? '') > (copy.readAt ?? '')) return known;
    // A decoded body is a view of a whole network buffer, which it would keep alive.
    const judge = new Judge({ ...copy, body: new Uint8Array(copy.body) });
    this.#memory.set(copy.origin, judge);
    return judge;
  }

  #timeLeftMs(copy: RobotsCopy): number {
    return Date.parse(copy.expiresAt ?? '') - this.#now();
  }

  #counted(judge: Judge, result: 'hit' | 'joined' | 'miss'): Judge {
    this.#lookups.add(1, { [ATTRIBUTES.cacheResult]: result });
    trace.getActiveSpan()?.setAttribute(ATTRIBUTES.cacheResult, result);
    return judge;
  }
}
