import { performance } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { MINUTE_MS } from '@gotalt/crawl-policy';

/** The share of its time for which the event loop may be at work. Waiting for a crowded processor counts as work. */
const BUSY = { withVisitors: 0.2, alone: 0.5 };
const VISITORS_STAY_MS = MINUTE_MS;
const LOOK_MS = 10;

/** However busy visitors keep us, background work goes on slowly. */
const LONGEST_WAIT_MS = 1000;

/** Says when a replica may take a background request. It leaves more room while people's checks are coming in. */
export class SpareTime {
  #visitedAtMs = -Infinity;

  noteVisitor(): void {
    this.#visitedAtMs = performance.now();
  }

  /** Resolves once the event loop has been idle enough since the call, or after the longest wait. */
  async wait(): Promise<void> {
    const since = performance.eventLoopUtilization();
    for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS;) {
      // An average over longer changes more slowly, and each look adds to the work of a busy replica.
      const stepMs = Math.min(Math.max(LOOK_MS, waitedMs / 4), LONGEST_WAIT_MS - waitedMs);
      waitedMs += await delay(stepMs, stepMs);
      const busy = performance.now() - this.#visitedAtMs < VISITORS_STAY_MS ? BUSY.withVisitors : BUSY.alone;
      if (performance.eventLoopUtilization(since).utilization < busy) return;
    }
  }
}
