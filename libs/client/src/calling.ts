// How the typed clients call our gRPC services.
import type { Cancellable } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { retry } from '@gotalt/flow-control';
import { isOutage } from '@gotalt/service-kit';

const CALL_LIMIT_MS = MINUTE_MS / 2;

/** How long work that has begun waits for the service to come back. */
const OUTAGE_PATIENCE_MS = 2 * MINUTE_MS;

export interface LimitedCall extends Cancellable {
  /** The part of `signal` that is ours, and not the caller's. */
  timeLimit: AbortSignal;
}

export function limited(signal?: AbortSignal, limitMs = CALL_LIMIT_MS): LimitedCall {
  const timeLimit = AbortSignal.timeout(limitMs);
  return { timeLimit, signal: signal ? AbortSignal.any([signal, timeLimit]) : timeLimit };
}

/** Repeats a call through an outage. Only for calls that are harmless to repeat. */
export function patiently<T>(attempt: (call: Cancellable) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const giveUpAt = Date.now() + OUTAGE_PATIENCE_MS;
  return retry(() => attempt(limited(signal)), {
    firstDelayMs: 100,
    longestDelayMs: 500,
    ifError: (error) => isOutage(error) && Date.now() < giveUpAt,
  });
}

/** Every part of a list. A service that is down from the first is reported at once. */
export async function* pages<Page extends { nextPageToken: string }>(
  read: (pageToken: string, call: Cancellable) => Promise<Page>,
): AsyncGenerator<Page> {
  let page = await read('', limited());
  yield page;
  while (page.nextPageToken !== '') {
    const { nextPageToken } = page;
    yield (page = await patiently((call) => read(nextPageToken, call)));
  }
}
