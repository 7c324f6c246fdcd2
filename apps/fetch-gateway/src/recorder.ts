import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { recordMessage } from '@gotalt/client/request-record';
import type { RequestRecord } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import type { StreamAccess } from './stream-access';

const MAX_WAITING_BYTES = 16 * 1024 * 1024;
const BATCH_SIZE = 500;
const RETRY_MS = 500;

/** So that a record that can never be written is counted on a quiet gateway too. */
const MAX_WAIT_MS = 10 * MINUTE_MS;

export interface RecorderOptions {
  stream: StreamAccess;
  onUnwritten: (count: number) => void;
  maxWaitingBytes?: number;
  /** A clock that never steps. */
  elapsedMs?: () => number;
}

interface Entry {
  id: string;
  subject: string;
  payload: string;
  bytes: number;
  addedAtMs: number;
}

/** Writes the request record in the background. Records wait out a short outage of NATS in memory. */
export class Recorder {
  /** Oldest first. */
  readonly #waiting = new Set<Entry>();
  readonly #elapsedMs: () => number;
  #waitingBytes = 0;
  #writing: Promise<void> | undefined;
  #closing = false;

  constructor(private readonly options: RecorderOptions) {
    this.#elapsedMs = options.elapsedMs ?? (() => performance.now());
  }

  /** Creates the stream, or brings its limits up to date. If NATS refuses, the first record tries again. */
  async open(): Promise<void> {
    await this.#writeBatch([]);
  }

  add(record: RequestRecord): void {
    const { maxWaitingBytes = MAX_WAITING_BYTES, onUnwritten } = this.options;
    const message = recordMessage(record);
    const bytes = Buffer.byteLength(message.payload);
    if (this.#waitingBytes + bytes > maxWaitingBytes) {
      onUnwritten(1);
      return;
    }
    this.#waiting.add({ ...message, id: randomUUID(), bytes, addedAtMs: this.#elapsedMs() });
    this.#waitingBytes += bytes;
    // The writing outlives this request, and is no part of its trace.
    this.#writing ??= context.with(ROOT_CONTEXT, () => this.#writeAll());
  }

  /** Writes what is waiting, and gives up at the first failure. Returns how many records that lost. */
  async close(): Promise<number> {
    this.#closing = true;
    await this.#writing;
    return this.#giveUp(() => true);
  }

  async #writeAll(): Promise<void> {
    do {
      if (await this.#writeBatch(this.#oldest())) continue;
      if (this.#closing) break;
      this.#giveUp(({ addedAtMs }) => this.#elapsedMs() - addedAtMs > MAX_WAIT_MS);
      await delay(RETRY_MS);
    } while (this.#waiting.size > 0);
    this.#writing = undefined;
  }

  #oldest(): Entry[] {
    const batch: Entry[] = [];
    for (const entry of this.#waiting) if (batch.push(entry) === BATCH_SIZE) break;
    return batch;
  }

  #writeBatch(batch: Entry[]): Promise<boolean> {
    return this.options.stream.attempt(async (manager) => {
      const client = manager.jetstream();
      await Promise.all(
        batch.map(async (entry) => {
          await client.publish(entry.subject, entry.payload, { msgID: entry.id });
          this.#remove(entry);
        }),
      );
    });
  }

  #giveUp(isLost: (entry: Entry) => boolean): number {
    const lost = [...this.#waiting].filter(isLost);
    for (const entry of lost) this.#remove(entry);
    if (lost.length > 0) this.options.onUnwritten(lost.length);
    return lost.length;
  }

  #remove(entry: Entry): void {
    if (this.#waiting.delete(entry)) this.#waitingBytes -= entry.bytes;
  }
}
