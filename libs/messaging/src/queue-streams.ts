import { QUEUES, requestSubject, resultSubject, type Queue } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { DiscardPolicy, RetentionPolicy, StorageType, type StreamConfig } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import type { StreamDefinition } from './provisioned';
import type { QueueSettings } from './settings';

/** Says which message is running a request id, so that a repeat that arrives meanwhile fetches nothing. */
export const CLAIM_STREAM = 'GOTALT_CLAIMS';

export const claimSubject = (queue: string, requestId: string): string => `gotalt.internal.claim.${queue}.${requestId}`;

const CLAIM_MS = 5 * MINUTE_MS;
const DUPLICATE_WINDOW_MS = 2 * MINUTE_MS;

export function queueStreams(queue: Queue, settings: QueueSettings): StreamDefinition[] {
  const common = { storage: StorageType.File, num_replicas: settings.GOTALT_STREAM_REPLICAS };
  const keptFor = (ms: number): Partial<StreamConfig> => ({
    max_age: nanos(ms),
    duplicate_window: nanos(Math.min(ms, DUPLICATE_WINDOW_MS)),
  });
  return [
    {
      ...common,
      name: QUEUES[queue].requestStream,
      subjects: [requestSubject(queue)],
      retention: RetentionPolicy.Workqueue,
      // By default a full stream drops its oldest request, silently.
      discard: DiscardPolicy.New,
      max_msgs: settings.GOTALT_QUEUE_MAX_REQUESTS,
      max_bytes: settings.GOTALT_QUEUE_MAX_BYTES,
    },
    {
      ...common,
      name: QUEUES[queue].resultStream,
      subjects: [resultSubject(queue, '*')],
      ...keptFor(settings.GOTALT_RESULT_RETENTION_MS),
    },
    // A claim must not outlive its result, or a later request with that id would get none.
    {
      ...common,
      name: CLAIM_STREAM,
      subjects: [claimSubject('*', '*')],
      ...keptFor(Math.min(CLAIM_MS, settings.GOTALT_RESULT_RETENTION_MS)),
    },
  ];
}
