import { PROMISES, SECOND_MS } from './promises';

const { firstPauseMs, maxDoubledPauseMs, maxRetryAfterMs } = PROMISES.monitoring;

/** How long monitoring leaves a site alone that has asked us to slow down `timesInARow` times, counted from 1. */
export function pauseMs(timesInARow: number, retryAfterSeconds: number): number {
  const doubled = Math.min(firstPauseMs * 2 ** (timesInARow - 1), maxDoubledPauseMs);
  return Math.max(doubled, Math.min(retryAfterSeconds * SECOND_MS, maxRetryAfterMs));
}
