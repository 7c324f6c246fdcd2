import { requestSubject, resultSubject, type Queue } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import {
  DiscardPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  RetentionPolicy,
  StorageType,
  type JetStreamManager,
  type StreamConfig,
} from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { z } from 'zod';

const count = z.coerce.number().int().positive();

/** Every service that creates a stream reads this one. */
export const replicaSettings = {
  GOTALT_STREAM_REPLICAS: count.max(5).default(1).describe('Copies of each JetStream stream: 3 on a NATS cluster'),
};

export const queueSettings = {
  ...replicaSettings,
  GOTALT_RESULT_RETENTION_MS: count.min(1000).default(86_400_000).describe('How long a result is stored'),
  GOTALT_QUEUE_MAX_REQUESTS: count.default(100_000).describe('Waiting requests at which a queue refuses more'),
  GOTALT_QUEUE_MAX_BYTES: count.default(256 * 1024 * 1024).describe('Waiting bytes at which a queue refuses more'),
};

export type QueueSettings = z.output<z.ZodObject<typeof queueSettings>>;

export type StreamDefinition = Partial<StreamConfig> & { name: string };

export const requestStream = (queue: Queue): string => `GOTALT_${queue.toUpperCase()}_REQUESTS`;

/** One for each queue, so that NATS permissions can give a caller public results and no others. */
export const resultStream = (queue: Queue): string => `GOTALT_${queue.toUpperCase()}_RESULTS`;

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
      name: requestStream(queue),
      subjects: [requestSubject(queue)],
      retention: RetentionPolicy.Workqueue,
      // By default a full stream drops its oldest request, silently.
      discard: DiscardPolicy.New,
      max_msgs: settings.GOTALT_QUEUE_MAX_REQUESTS,
      max_bytes: settings.GOTALT_QUEUE_MAX_BYTES,
    },
    {
      ...common,
      name: resultStream(queue),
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

/** Creates a stream, or brings its limits up to date. What it holds is kept. */
export async function ensureStream(manager: JetStreamManager, definition: StreamDefinition): Promise<void> {
  try {
    const { config } = await manager.streams.info(definition.name);
    const isCurrent = JSON.stringify({ ...config, ...definition }) === JSON.stringify(config);
    if (!isCurrent) await manager.streams.update(definition.name, definition);
  } catch (error) {
    if (!isApiError(error, JetStreamApiCodes.StreamNotFound)) throw error;
    await manager.streams.add(definition);
  }
}

export function isApiError(error: unknown, code: number): boolean {
  return error instanceof JetStreamApiError && error.code === code;
}
