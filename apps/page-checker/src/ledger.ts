import { setTimeout as delay } from 'node:timers/promises';
import { encodeResult } from '@gotalt/check-runner';
import { CheckQueue, HEADER_BYTES } from '@gotalt/client/check-queue';
import { inMessageSpan } from '@gotalt/client/message-span';
import { CLAIM_STREAM, claimSubject, isApiError } from '@gotalt/client/streams';
import { resultSubject, type CheckResult, type Queue } from '@gotalt/contracts';
import { injectTrace } from '@gotalt/service-kit/nats-trace';
import { jetstream, JetStreamApiCodes, type JetStreamClient } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';

/** NATS's default. Results stay within it even where a server takes more, so that every caller can read them. */
const MAX_MESSAGE_BYTES = 1024 * 1024;
const RETRY_MS = 500;

/** What JetStream knows about one queue's request ids. Every call waits out an outage of NATS. */
export class Ledger {
  readonly #jetstream: JetStreamClient;
  readonly #results: CheckQueue;

  constructor(
    private readonly nats: NatsConnection,
    private readonly queue: Queue,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#jetstream = jetstream(nats);
    this.#results = new CheckQueue(nats, queue);
  }

  async hasResult(requestId: string): Promise<boolean> {
    return (await this.insist(() => this.#results.storedResult(requestId))) !== undefined;
  }

  /** False if another message is running this id. That one stays queued until the id has its result. */
  claim(requestId: string, sequence: number): Promise<boolean> {
    const subject = claimSubject(this.queue, requestId);
    return this.insist(async () => {
      if (await this.#publishFirst(subject, Buffer.from(String(sequence)))) return true;
      const { streams } = await this.#jetstream.jetstreamManager(false);
      const claim = await streams.getMessage(CLAIM_STREAM, { last_by_subj: subject });
      return !claim || claim.string() === String(sequence);
    });
  }

  /** Stores the result, unless its id has one already. */
  async store(result: CheckResult): Promise<void> {
    const { requestId } = result;
    const maxBytes = Math.min(this.nats.info?.max_payload ?? Infinity, MAX_MESSAGE_BYTES) - HEADER_BYTES;
    const payload = encodeResult(result, maxBytes);
    await inMessageSpan({ operation: 'send', destination: resultSubject(this.queue, '{id}'), requestId }, () =>
      this.insist(() => this.#publishFirst(resultSubject(this.queue, requestId), payload)),
    );
  }

  async #publishFirst(subject: string, payload: Uint8Array): Promise<boolean> {
    try {
      await this.#jetstream.publish(subject, payload, { headers: injectTrace(), expect: { lastSubjectSequence: 0 } });
      return true;
    } catch (error) {
      if (isApiError(error, JetStreamApiCodes.StreamWrongLastSequence)) return false;
      throw error;
    }
  }

  /** Repeats a call until NATS answers it. */
  async insist<T>(call: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await call();
      } catch (error) {
        if (this.nats.isClosed()) throw error;
        this.onError(error);
        await delay(RETRY_MS);
      }
    }
  }
}
