import { SECOND_MS } from '@gotalt/crawl-policy';

/** Verifiers refuse a signature from the future, and their clocks may be behind ours. */
const CLOCK_SKEW_MS = 5 * SECOND_MS;

export function validFor(lifetimeMs: number): { created: Date; expires: Date } {
  const now = Date.now();
  return { created: new Date(now - CLOCK_SKEW_MS), expires: new Date(now + lifetimeMs) };
}
