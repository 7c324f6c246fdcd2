// How the typed clients call our gRPC services.
import { setTimeout as delay } from 'node:timers/promises';
import type { Cancellable } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { isOutage } from '@gotalt/service-kit/is-outage';

const CALL_LIMIT_MS = MINUTE_MS / 2;
const RETRY_MS = 250;

/** How long work that has begun waits for the service to come back. */
const OUTAGE_PATIENCE_MS = 2 * MINUTE_MS;

export function limited(signal?: AbortSignal, limitMs = CALL_LIMIT_MS): Cancellable {
  const timeout = AbortSignal.timeout(limitMs);
  return { signal: signal ? AbortSignal.any([signal, timeout]) : timeout };
}

/** Repeats a call through an outage. Only for calls that are harmless to repeat. */
export async function patiently<T>(attempt: (call: Cancellable) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const giveUpAt = Date.now() + OUTAGE_PATIENCE_MS;
  for (;;) {
    try {
      return await attempt(limited(signal));
    } catch (error) {
      if (!isOutage(error) || Date.now() >= giveUpAt) throw error;
    }
    await delay(RETRY_MS, undefined, { signal });
  }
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
