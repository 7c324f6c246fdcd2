import type { Check } from '@gotalt/check-runner';
import { failure, type Failure } from '@gotalt/contracts';
import { queueOf } from '@gotalt/crawl-policy';

const MAX_PUBLIC_RUNS = 3;

/** The delivery rules: why this delivery of a request, counted from 1, must end without fetching anything. */
export function reasonNotToRun(check: Check, delivery: number, nowMs: number): Failure | undefined {
  // Before the deadline, because "expired" tells an issuer that nothing was sent.
  if (delivery > 1 && queueOf(check.kind).atMostOnce) {
    return failure('interrupted', 'The worker that had this check stopped, and it may already have asked the site.');
  }
  if (delivery > MAX_PUBLIC_RUNS) {
    return failure('internal', `This check was started ${MAX_PUBLIC_RUNS} times, and its worker stopped each time.`);
  }
  if (nowMs >= Date.parse(check.deadline)) {
    return failure('expired', "The check's deadline passed while it was queued, so nothing was fetched.");
  }
  return undefined;
}
