import { z } from 'zod';

const count = z.coerce.number().int().positive();
const sizeLimit = count.min(1024 * 1024).optional();

/** Every service that creates a stream reads this one. */
export const replicaSettings = {
  GOTALT_STREAM_REPLICAS: count.max(5).default(1).describe('Copies of each JetStream stream: 3 on a NATS cluster'),
};

export const queueSettings = {
  ...replicaSettings,
  GOTALT_RESULT_RETENTION_MS: count.min(1000).default(86_400_000).describe('How long a result is stored'),
  GOTALT_RESULT_MAX_BYTES: sizeLimit.describe(
    "Size at which each queue's results drop their oldest. By default 1 GiB, or less if NATS cannot reserve that",
  ),
  GOTALT_EVENT_MAX_BYTES: sizeLimit.describe("The same for monitoring's events. By default 256 MiB"),
  GOTALT_QUEUE_MAX_REQUESTS: count.default(100_000).describe('Waiting requests at which a queue refuses more'),
  GOTALT_QUEUE_MAX_BYTES: count.default(256 * 1024 * 1024).describe('Waiting bytes at which a queue refuses more'),
};

export type QueueSettings = z.output<z.ZodObject<typeof queueSettings>>;
