import { JetStreamApiCodes, jetstreamManager, type JetStreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from './api-error';
import { storedMessages } from './stored-messages';

/** Results can be large, and a batch is held in memory. */
const BATCH_SIZE = 100;

export interface Search {
  stream: string;
  /** The last sequence that has been searched, or 0. */
  after: number;
  /** Messages that hold these bytes are erased. */
  text: string;
  /** Ends the search early, but never before its first message. */
  signal: AbortSignal;
}

export interface Searched {
  /** The `after` of a search that is to carry on from this one. */
  last: number;
  more: boolean;
}

/** No subject names an account, so the whole stream is read. */
export async function searchAndErase(nats: NatsConnection, { stream, after, text, signal }: Search): Promise<Searched> {
  const manager = await jetstreamManager(nats, { checkAPI: false });
  let last = after;
  try {
    const messages = storedMessages(nats, stream, { opt_start_seq: after + 1, batchSize: BATCH_SIZE });
    for await (const { data, seq } of messages) {
      if (Buffer.from(data.buffer, data.byteOffset, data.length).includes(text)) await erase(manager, stream, seq);
      last = seq;
      if (signal.aborted) return { last, more: true };
    }
  } catch (error) {
    if (!isApiError(error, JetStreamApiCodes.StreamNotFound)) throw error;
  }
  return { last, more: false };
}

/** Overwrites a stored message. One that has gone already is no failure. */
export async function erase({ streams }: JetStreamManager, stream: string, seq: number): Promise<void> {
  try {
    await streams.deleteMessage(stream, seq, true);
  } catch (error) {
    if (await streams.getMessage(stream, { seq })) throw error;
  }
}
