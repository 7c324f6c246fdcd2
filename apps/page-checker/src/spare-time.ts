import { performance } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';

/** The share of its time for which the event loop may be at work. Waiting for a crowded processor counts as work. */
const BUSY = 0.2;
const LOOK_MS = 10;

/** However busy visitors keep us, background work goes on slowly. */
const LONGEST_WAIT_MS = 1000;

/** Resolves once the event loop has been mostly idle since the call, or after the longest wait. */
export async function spareTime(): Promise<void> {
  const since = performance.eventLoopUtilization();
  for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS; waitedMs += LOOK_MS) {
    await delay(LOOK_MS);
    if (performance.eventLoopUtilization(since).utilization < BUSY) return;
  }
}
