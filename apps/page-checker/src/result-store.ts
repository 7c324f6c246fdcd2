import { encodeResult } from '@gotalt/check-runner';
import { resultSubject, type CheckResult, type Queue } from '@gotalt/contracts';
import { retry } from '@gotalt/flow-control';
import {
  CheckQueue,
  CLAIM_STREAM,
  claimSubject,
  HEADER_BYTES,
  injectTrace,
  inMessageSpan,
  isApiError,
  NATS_BACKOFF,
  type Streams,
} from '@gotalt/messaging';
import { JetStreamApiCodes, type JetStreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';

/** NATS's default. Results stay within it even where a server takes more, so that every caller can read them. */
const MAX_MESSAGE_BYTES = 1024 * 1024;

export interface ResultStoreOptions {
  nats: NatsConnection;
  streams: Streams;
  onError: (error: unknown) => void;
}

/** One queue's results, and the claims on ids that have none yet. Every call waits out an outage of NATS. */
export class ResultStore {
  readonly #queue: CheckQueue;

  constructor(
    queue: Queue,
    private readonly options: ResultStoreOptions,
  ) {
    this.#queue = new CheckQueue(options.nats, queue);
  }

  /** Returns once the queue's streams exist. */
  prepare(): Promise<void> {
    return this.#untilAnswered(() => Promise.resolve());
  }

  async hasResult(requestId: string): Promise<boolean> {
    return (await this.#untilAnswered(() => this.#queue.storedResult(requestId))) !== undefined;
  }

  /** False if another message is running this id. That one stays queued until the id has its result. */
  claim(requestId: string, sequence: number): Promise<boolean> {
    const subject = claimSubject(this.#queue.queue, requestId);
    return this.#untilAnswered(async (manager) => {
      if (await publishFirst(manager, subject, Buffer.from(String(sequence)))) return true;
      const claim = await manager.streams.getMessage(CLAIM_STREAM, { last_by_subj: subject });
      return !claim || claim.string() === String(sequence);
    });
  }

  /** Stores the result, unless its id has one already. */
  async store(result: CheckResult): Promise<void> {
    const { requestId } = result;
    const { queue } = this.#queue;
    const maxBytes = Math.min(this.options.nats.info?.max_payload ?? Infinity, MAX_MESSAGE_BYTES) - HEADER_BYTES;
    const payload = encodeResult(result, maxBytes);
    await inMessageSpan({ operation: 'send', destination: resultSubject(queue, '{id}'), requestId }, () =>
      this.#untilAnswered((manager) => publishFirst(manager, resultSubject(queue, requestId), payload)),
    );
  }

  #untilAnswered<T>(call: (manager: JetStreamManager) => Promise<T>): Promise<T> {
    const { nats, streams, onError } = this.options;
    return retry(() => streams.use(call), {
      ...NATS_BACKOFF,
      ifError(error) {
        onError(error);
        return !nats.isClosed();
      },
    });
  }
}

/** False if the subject has a message already. */
async function publishFirst(manager: JetStreamManager, subject: string, payload: Uint8Array): Promise<boolean> {
  try {
    await manager.jetstream().publish(subject, payload, { headers: injectTrace(), expect: { lastSubjectSequence: 0 } });
    return true;
  } catch (error) {
    if (isApiError(error, JetStreamApiCodes.StreamWrongLastSequence)) return false;
    throw error;
  }
}
