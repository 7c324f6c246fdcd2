import { PROMISES, siteToken } from '@gotalt/crawl-policy';
import { LRUCache } from 'lru-cache';
import type { BestEffortRedis } from './best-effort-redis';
import noteThrottle from './note-throttle.lua';
import passCap from './pass-cap.lua';

const { capMs, checkSpacingMs } = PROMISES.afterThrottle;

/** With a margin for clocks, and for the connection that a check still has to make once it is let through. */
const SPACING_MS = checkSpacingMs + 250;

const MAX_SITES_IN_MEMORY = 10_000;

interface Cap {
  endsAt: number;
  /** The last check that was let through. Its redirects and further pages pass too. */
  requestId: string;
  nextAt: number;
}

/**
 * Keeps people's checks few at a site that has just asked us to slow down. Redis holds the cap for all replicas.
 * While it is down, each goes by the throttles that it has been told of itself.
 */
export class ThrottleCaps {
  readonly #own = new LRUCache<string, Cap>({ max: MAX_SITES_IN_MEMORY });

  constructor(
    private readonly redis: BestEffortRedis | undefined,
    private readonly now: () => number = Date.now,
  ) {}

  /** `requestId` is empty unless it was a person's check that the site answered. */
  async note(site: string, requestId: string): Promise<void> {
    const now = this.now();
    const last = requestId === '' ? this.#own.get(site) : { requestId, nextAt: now + SPACING_MS };
    this.#own.set(site, { requestId: '', nextAt: 0, ...last, endsAt: now + capMs });
    await this.redis?.attempt((redis) => redis.eval(noteThrottle, 1, keyOf(site), now, capMs, SPACING_MS, requestId));
  }

  async passes(site: string, requestId: string): Promise<boolean> {
    const now = this.now();
    const shared = await this.redis?.attempt((redis) =>
      redis.eval(passCap, 1, keyOf(site), now, SPACING_MS, requestId),
    );
    return shared === undefined ? this.#passesOwn(site, requestId, now) : shared === 'passed';
  }

  #passesOwn(site: string, requestId: string, now: number): boolean {
    const cap = this.#own.get(site);
    if (!cap || now >= cap.endsAt || cap.requestId === requestId) return true;
    if (now < cap.nextAt) return false;
    this.#own.set(site, { ...cap, requestId, nextAt: now + SPACING_MS });
    return true;
  }
}

function keyOf(site: string): string {
  return `gotalt:robots:v1:cap:${siteToken(site)}`;
}
