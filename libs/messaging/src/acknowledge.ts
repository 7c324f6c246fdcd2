import { JetStreamApiCodes, jetstreamManager, type JsMsg } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from './api-error';

/** Too short for a stream to be lost, made again and filled. */
const MOMENT_MS = 200;

/**
 * An acknowledgement names its message by sequence number alone. If NATS has come back empty since the delivery, it
 * would remove whichever new message has that number.
 */
export async function acknowledge(nats: NatsConnection, message: JsMsg, heldMs: number): Promise<void> {
  if (heldMs < MOMENT_MS || (await isStillStored(nats, message))) message.ack();
}

/** False if the stream has lost the message, even if another has its sequence number now. */
export async function isStillStored(nats: NatsConnection, message: JsMsg): Promise<boolean> {
  const { streams } = await jetstreamManager(nats, { checkAPI: false });
  try {
    const stored = await streams.getMessage(message.info.stream, { seq: message.seq });
    // The client rounds the two times differently.
    return stored !== null && Math.abs(stored.time.getTime() - message.time.getTime()) <= 1;
  } catch (error) {
    if (isApiError(error, JetStreamApiCodes.StreamNotFound)) return false;
    throw error;
  }
}
