// What the scheduler and its callers agree on, beside the proto.
import { MINUTE_MS } from '@gotalt/crawl-policy';

export const MONITORING_LIMITS = {
  accountLength: 200,
  /** Addresses or records in one call, and pages in one part of a list. */
  perCall: 1000,
  /** A batch ends once it has passed this size, well within a gRPC message. */
  batchBytes: 4 * 1024 * 1024,
  /** Of one account. It is about what fits into a week, six seconds apart. */
  pagesPerSite: 100_000,
  /** How long the scheduler waits for a sitemap discovery. */
  discoveryMs: 4 * MINUTE_MS,
} as const;

/** The version of an export's records. */
export const EXPORT_FORMAT = 1;

export const EVENT_STREAM = 'GOTALT_MONITOR_EVENTS';

export const EVENT_SUBJECTS = {
  pageChanged: 'gotalt.v1.monitor.page-changed',
  sitePaused: 'gotalt.v1.monitor.site-paused',
} as const;

/** Groups items so that each group fits one call or one answer. */
export async function* inBatches<T>(
  items: Iterable<T> | AsyncIterable<T>,
  bytesOf: (item: T) => number,
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  let bytes = 0;
  for await (const item of items) {
    batch.push(item);
    bytes += bytesOf(item);
    if (batch.length < MONITORING_LIMITS.perCall && bytes < MONITORING_LIMITS.batchBytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
