import { Slots } from '@gotalt/flow-control';
import { JetStreamApiCodes } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from './api-error';
import { pull, type Pull } from './pull';

export interface Consumption extends Omit<Pull, 'streams' | 'room'> {
  concurrency: number;
}

/** Reads a stream that another service makes, and waits for it if that has not happened yet. */
export function consume(
  nats: NatsConnection,
  { concurrency, handle, onError, ...options }: Consumption,
): Promise<void> {
  const slots = new Slots(concurrency);
  return pull(nats, {
    ...options,
    onError(error) {
      if (!isApiError(error, JetStreamApiCodes.StreamNotFound)) onError(error);
    },
    room: () => slots.whenFree(),
    async handle(message) {
      const release = await slots.acquire();
      try {
        await handle(message);
      } finally {
        release();
      }
    },
  });
}
