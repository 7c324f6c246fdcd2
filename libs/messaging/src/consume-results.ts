import { CheckResult, QUEUES, resultSubject, type Queue } from '@gotalt/contracts';
import { Slots } from '@gotalt/flow-control';
import { JetStreamApiCodes } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from './api-error';
import { inMessageSpan } from './message-span';
import { pull, STUCK_MS, type Pull } from './pull';

const CONCURRENCY = 16;

export interface ResultConsumer extends Pick<Pull, 'durable' | 'onError' | 'stopping' | 'watchdog'> {
  queue: Queue;
  /** Called at least once for each result, in the result's trace. If it throws, the result comes again later. */
  handle: (result: CheckResult) => Promise<void>;
}

/** For a queue's issuer. It waits for the stream if page-checker has not made it yet. */
export function consumeResults(
  nats: NatsConnection,
  { queue, handle, onError, ...options }: ResultConsumer,
): Promise<void> {
  const slots = new Slots(CONCURRENCY);
  return pull(nats, {
    ...options,
    stream: QUEUES[queue].resultStream,
    onError(error) {
      if (!isApiError(error, JetStreamApiCodes.StreamNotFound)) onError(error);
    },
    room: () => slots.whenFree(),
    async handle(message) {
      const release = await slots.acquire();
      try {
        const result = CheckResult.fromJSON(message.json());
        const { requestId } = result;
        const destination = resultSubject(queue, '{id}');
        await inMessageSpan({ operation: 'process', destination, requestId, headers: message.headers }, () =>
          options.watchdog.watch('taking in a result', STUCK_MS, () => handle(result)),
        );
      } finally {
        release();
      }
    },
  });
}
